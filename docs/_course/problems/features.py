"""Chapter 5: features."""

from __future__ import annotations

from random import Random

from expected import centre_for
from translation import _

from .posing import Part, Problem, columns, data_table, linear, named, paragraphs, table


def design_feature(rng: Random) -> Problem | None:
    """One class lies between the examples of the other, and no centre of 0 will do."""
    xs = sorted(rng.sample(range(-9, 10), 5))
    left, inner_label = rng.randint(1, 2), rng.randrange(2)
    inner, outer = xs[left : left + 2], xs[:left] + xs[left + 2 :]
    centre, is_odd = divmod(sum(inner), 2)
    if (
        is_odd
        or max(abs(x - centre) for x in xs) > 7
        or max(map(abs, inner)) < min(map(abs, outer))
    ):
        return None
    examples = named(
        [(x,) for x in xs], [inner_label if x in inner else 1 - inner_label for x in xs]
    )
    inside, outside = (inner[0] - centre) ** 2, min((x - centre) ** 2 for x in outer)
    threshold = (inside + outside) // 2
    w, b = (-1, threshold) if inner_label else (1, -threshold)
    zs = [(x - centre) ** 2 for x in xs]

    statement = _(
        "These examples have one input, and are not linearly separable. Design a feature "
        "$z = (x - c)^2$ by choosing $c$. Then find a weight $w$ and a bias $b$, so that the "
        "activation $w z + b$ classifies every example correctly."
    )
    method = _(
        "The examples with label {label} lie between the others. Put $c$ halfway between them, at "
        "${centre}$, so that they have the smallest $z$."
    )
    conclusion = _(
        "Now a threshold between ${inside}$ and ${outside}$ separates the classes. With "
        "${threshold}$, the activation is ${activation}$, so $(c, w, b) = {answer}$."
    )
    answer = (centre, w, b)
    return Problem(
        _("Design a feature"),
        paragraphs(statement, data_table(examples)),
        [Part(_("Any $(c, w, b)$ that works"), centre_for(*columns(examples)), str(answer))],
        paragraphs(
            method.format(label=inner_label, centre=centre),
            table(examples, ("$z$", zs), (_("Label"), columns(examples)[1])),
            conclusion.format(
                inside=inside,
                outside=outside,
                threshold=threshold,
                activation=linear((w, b), ["z", ""]),
                answer=answer,
            ),
        ),
    )
