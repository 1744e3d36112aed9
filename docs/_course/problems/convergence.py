"""Chapter 3: margins, and why the rule stops."""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from math import gcd, hypot
from random import Random

from expected import left_behind_by, number, vector
from translation import _

from .drawing import Drawing
from .posing import (
    Example,
    Part,
    Problem,
    Vector,
    added,
    data_table,
    dot,
    named,
    nonzero,
    paragraphs,
    products,
    scaled,
    shuffled_labels,
    squares,
    table,
)


def _of_length_five(rng: Random) -> Vector:
    return tuple(rng.choice((-1, 1)) * entry for entry in rng.sample([3, 4], 2))


def _labelled_by(w: Vector, bias: int, rng: Random, size: int, most: int) -> list[Example]:
    """Different examples of both labels, each strictly on its correct side."""
    labels = shuffled_labels(rng, size)
    X: list[Vector] = []
    while len(X) < size:
        x = nonzero(rng, 2, most)
        if x not in X and (2 * labels[len(X)] - 1) * (dot(w, x) + bias) > 0:
            X.append(x)
    return named(X, labels)


def _has_one_least(values: list[int]) -> bool:
    return values.count(min(values)) == 1


def moves_away(rng: Random) -> Problem | None:
    """The weights left behind fill a strip that is wide enough to draw."""
    w, example = nonzero(rng, 2, 4), Example("", nonzero(rng, 2, 5), rng.randrange(2))
    x, step = example.x, example.signed
    after, halfway = added(w, step), dot(w, step) + dot(x, x) / 2
    if dot(w, step) >= 0 or halfway < hypot(*x) or gcd(*x) > 1 or max(map(abs, after)) > 5:
        return None
    in_strip = [v for v in product(range(-3, 4), repeat=2) if 0 < dot(v, step) < halfway]
    fixed = min(in_strip, key=lambda v: (abs(2 * dot(v, step) - halfway), dot(v, v)))
    gaps = [added(v, fixed, -1) for v in (w, after)]

    drawing = Drawing("w")
    grid = drawing.svg(_("An empty grid of weight space."))
    drawing.shade([(step, 0), (scaled(-1, step), halfway)], "reference")
    drawing.example_line(example)
    drawing.line(step, -halfway, "guide")
    drawing.arrow(w, after, "weights")
    drawing.dot(w, "weights", "w")
    drawing.label(after, "weights", "w′")
    drawing.dot(fixed, "reference", "w*")

    statement = _(
        "A perceptron with no bias has the weights $\\w = {w}$. It misclassifies the example "
        "$\\x = {x}$, whose label is {label}. Make the update. Then find weights $\\w^*$ that "
        "classify this example correctly, but are further from the new weights than from the old."
    )
    strip = _(
        "Draw the example’s line, and the parallel line halfway between $\\w$ and $\\w'$. The "
        "points between these two lines are feasible, and are closer to $\\w$ than to $\\w'$."
    )
    check = _(
        "One of them is $\\w^* = {fixed}$. Its activation is ${activation}$, which gives the "
        "output {label}. Its squared distance is ${before}$ from $\\w$, and ${after}$ from $\\w'$."
    )
    return Problem(
        _("An update that moves away"),
        statement.format(w=w, x=x, label=example.label),
        [
            Part(_("The new weights"), vector(after), str(after)),
            Part(_("Any such $\\w^*$"), left_behind_by(w, x, example.label), str(fixed)),
        ],
        paragraphs(
            _("The new weights are ${update}$.").format(
                update=rf"\w' = {w} {'+' if example.label else '-'} {x} = {after}"
            ),
            strip,
            check.format(
                fixed=fixed,
                activation=f"{products(fixed, x)} = {dot(fixed, x)}",
                label=example.label,
                before=f"{squares(gaps[0])} = {dot(gaps[0], gaps[0])}",
                after=f"{squares(gaps[1])} = {dot(gaps[1], gaps[1])}",
            ),
        ),
        grid,
        drawing.svg(_("The update crosses a shaded strip of weights that it moves away from.")),
    )


def make_generous(rng: Random) -> Problem | None:
    """One example decides the factor, which is a whole number."""
    w = nonzero(rng, 2, 3)
    examples = _labelled_by(w, 0, rng, size=3, most=4)
    has = [dot(w, example.signed) for example in examples]
    needs = [dot(example.x, example.x) for example in examples]
    ratios = list(map(Fraction, needs, has))
    factor = max(ratios)
    if factor.denominator > 1 or not 2 <= factor <= 10 or ratios.count(factor) > 1:
        return None
    statement = _(
        "With no bias, the weights $\\w = {w}$ classify these examples correctly. Find the "
        "smallest number $c$ for which $c \\w$ is generously feasible."
    )
    method = _(
        "Generously feasible weights have $s \\, \\w \\cdot \\x \\ge \\lVert \\x \\rVert^2$ for "
        "every example, where $s$ is $+1$ for label 1 and $-1$ for label 0. Multiplying $\\w$ by "
        "$c$ multiplies the left side by $c$."
    )
    conclusion = _("{name} needs the largest factor. So $c = {factor}$, and $c \\w = {generous}$.")
    too_small = _("Not yet. That is enough for {name}, but not for every example.")
    slips = [
        (ratio, too_small.format(name=example.name))
        for example, ratio in zip(examples, ratios, strict=True)
        if ratio < factor
    ]
    return Problem(
        _("Make the weights generously feasible"),
        paragraphs(statement.format(w=w), data_table(examples)),
        [Part(_("The smallest $c$"), number(factor, slips), str(factor))],
        paragraphs(
            method,
            table(
                examples,
                (r"$s \, \w \cdot \x$", has),
                (r"$\lVert \x \rVert^2$", needs),
                (_("Factor needed"), ratios),
            ),
            conclusion.format(
                name=examples[ratios.index(factor)].name,
                factor=factor,
                generous=scaled(int(factor), w),
            ),
        ),
    )


def geometric_margin(rng: Random) -> Problem | None:
    w, (bias,) = _of_length_five(rng), nonzero(rng, 1, 6)
    examples = _labelled_by(w, bias, rng, size=4, most=4)
    activations = [dot(w, example.x) + bias for example in examples]
    sizes = list(map(abs, activations))
    least = min(sizes)
    if not _has_one_least(sizes) or least not in (4, 6, 7, 8, 9):
        return None
    nearest, margin = examples[sizes.index(least)], least / 5

    drawing = Drawing("x")
    drawing.line(w, bias, "weights")
    foot = [x - nearest.sign * margin * entry / 5 for x, entry in zip(nearest.x, w, strict=True)]
    drawing.segment(nearest.x, foot, "feasible")
    for example in examples:
        drawing.example(example)

    statement = _(
        "The weights $(w_1, w_2, b) = {w}$ classify these examples correctly. Find their geometric "
        "margin: the distance from the decision boundary to the nearest example."
    )
    method = _(
        "An example’s distance from the boundary is the size of its activation, divided by the "
        "length of $(w_1, w_2)$. The bias is not part of that length, which is ${length}$."
    )
    slips = [
        (least, _("Not yet. That is the size of an activation. Divide it by a length.")),
        (least / (25 + bias**2) ** 0.5, _("Not yet. Leave the bias out of the length.")),
    ]
    return Problem(
        _("Find the geometric margin"),
        paragraphs(statement.format(w=(*w, bias)), data_table(examples)),
        [Part(_("The geometric margin"), number(margin, slips), str(margin))],
        paragraphs(
            method.format(length=rf"\sqrt{{{squares(w)}}} = 5"),
            table(
                examples, (_("Activation"), activations), (_("Distance"), (a / 5 for a in sizes))
            ),
            _("{name} is nearest, so the geometric margin is ${margin}$.").format(
                name=nearest.name, margin=margin
            ),
        ),
        drawing=drawing.svg(_("The examples, the boundary, and the shortest way between them.")),
    )


def bound_mistakes(rng: Random) -> Problem | None:
    """The margin is 2 or 3, and the bound must be rounded down."""
    w = _of_length_five(rng)
    examples = _labelled_by(w, 0, rng, size=4, most=6)
    has = [dot(w, example.signed) for example in examples]
    lengths = [dot(example.x, example.x) for example in examples]
    if min(has) not in (10, 15) or not _has_one_least(has):
        return None
    longest, margin = max(lengths), min(has) // 5
    bound, remainder = divmod(longest, margin**2)
    if not remainder or bound < 2:
        return None
    statement = _(
        "With no bias, the weights $\\w^* = {w}$ classify these examples correctly. Let $\\gamma$ "
        "be their margin, and $R$ the length of the longest example. The rule starts from zero "
        "weights. Use the convergence theorem to bound its number of mistakes."
    )
    measures = _(
        "So $R^2 = {longest}$. The length of $\\w^*$ is ${length}$, so its margin is "
        "$\\gamma = {least} / 5 = {margin}$."
    )
    conclusion = _(
        "The number of mistakes is at most $R^2 / \\gamma^2 = {ratio}$. It is a whole number, so "
        "it is at most ${bound}$. Weights with a larger margin could give a smaller bound."
    )
    not_squared = [(longest**0.5, _("Not yet. That is the length. Give its square."))]
    not_divided = [(min(has), _("Not yet. Divide by the length of the weights."))]
    not_whole = [(longest / margin**2, _("That is close. Round it down to a whole number."))]
    return Problem(
        _("Bound the mistakes"),
        paragraphs(statement.format(w=w), data_table(examples)),
        [
            Part(_("The squared length $R^2$"), number(longest, not_squared), str(longest)),
            Part(_("The margin $\\gamma$"), number(margin, not_divided), str(margin)),
            Part(_("The bound, as a whole number"), number(bound, not_whole), str(bound)),
        ],
        paragraphs(
            _("The sign $s$ is $+1$ for label 1, and $-1$ for label 0."),
            table(examples, (r"$\lVert \x \rVert^2$", lengths), (r"$s \, \w^* \cdot \x$", has)),
            measures.format(
                longest=longest, length=rf"\sqrt{{{squares(w)}}} = 5", least=min(has), margin=margin
            ),
            conclusion.format(ratio=f"{longest} / {margin**2}", bound=bound),
        ),
    )
