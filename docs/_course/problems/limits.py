"""Chapter 4: what a perceptron cannot do."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from expected import witness_for
from translation import _

from .drawing import Drawing
from .posing import Part, Problem, added, columns, data_table, dot, named, nonzero, paragraphs


def find_witness(rng: Random) -> Problem | None:
    """Two segments cross at a grid point: the middle of one, and a third along the other."""
    crossing, u, v = nonzero(rng, 2, 2), nonzero(rng, 2, 3), nonzero(rng, 2, 2)
    halved = rng.randrange(2)
    ends = [
        (added(crossing, u), halved, Fraction(1, 2)),
        (added(crossing, u, -1), halved, Fraction(1, 2)),
        (added(crossing, v), 1 - halved, Fraction(2, 3)),
        (added(crossing, v, -2), 1 - halved, Fraction(1, 3)),
    ]
    rng.shuffle(ends)
    X, y, shares = zip(*ends, strict=True)
    cross_clearly = 2 * dot(u, v) ** 2 <= dot(u, u) * dot(v, v)  # at 45 degrees or more
    if not cross_clearly or max(abs(entry) for x in X for entry in x) > 5:
        return None
    examples = named(X, y)

    drawing = Drawing("x")
    grid = drawing.svg(_("An empty grid of data space."))
    averages = []
    for label, role in ((1, "positive"), (0, "negative")):
        own = [(x, share) for x, its_label, share in ends if its_label == label]
        drawing.segment(own[0][0], own[1][0], role)
        terms = [rf"\tfrac{{{s.numerator}}}{{{s.denominator}}} {x}" for x, s in own]
        averages.append(f"{' + '.join(terms)} = {crossing}")
    for example in examples:
        drawing.example(example)
    drawing.dot(crossing, "clash")

    statement = _(
        "Plot these examples. Show that they are not linearly separable, by finding a witness: "
        "give each example a share, so that the shares of each class add up to 1, and the two "
        "classes have the same weighted average."
    )
    working = _(
        "Join the two examples of each class. The segments cross at ${crossing}$. For label 1 "
        "that point is ${positive}$, and for label 0 it is ${negative}$."
    )
    conclusion = _(
        "Weights that classified every example correctly would give this one point an activation "
        "that is both at least 0 and below 0. So there are no such weights."
    )
    return Problem(
        _("Find a witness"),
        paragraphs(statement, data_table(examples)),
        [
            Part(
                _("The shares of A, B, C and D"),
                witness_for(*columns(examples)),
                f"({', '.join(map(str, shares))})",
            )
        ],
        paragraphs(
            working.format(crossing=crossing, positive=averages[0], negative=averages[1]),
            conclusion,
        ),
        grid,
        drawing.svg(_("A segment joins the two examples of each class. The segments cross.")),
    )
