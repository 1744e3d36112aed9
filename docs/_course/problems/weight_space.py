"""Chapter 2: weight space."""

from __future__ import annotations

from itertools import combinations, product
from math import atan2, degrees, hypot
from random import Random

from expected import choice, weights_for
from translation import _

from .drawing import Drawing
from .posing import (
    Part,
    Problem,
    Vector,
    bullets,
    columns,
    data_table,
    dot,
    linear,
    named,
    nonzero,
    paragraphs,
    shuffled_labels,
)


def _turn(u: Vector, v: Vector) -> float:
    """The angle from u to v, anticlockwise in degrees."""
    return degrees(atan2(u[0] * v[1] - u[1] * v[0], dot(u, v)))


def draw_cone(rng: Random) -> Problem | None:
    """Three lines that are easy to tell apart, and a cone of 35 to 80 degrees."""
    examples = named([nonzero(rng, 2, 3) for _i in range(3)], shuffled_labels(rng, 3))
    if not all(25 < abs(_turn(a.signed, b.signed)) < 145 for a, b in combinations(examples, 2)):
        return None
    first, spare, last = sorted(examples, key=lambda each: _turn(examples[0].signed, each.signed))
    if not 100 < _turn(first.signed, spare.signed) + _turn(spare.signed, last.signed) < 145:
        return None

    def room(w: Vector) -> float:
        return min(dot(w, each.signed) / hypot(*each.x) for each in examples)

    w = max(product(range(-3, 4), repeat=2), key=room)
    drawing = Drawing("w")
    grid = drawing.svg(_("An empty grid of weight space."))
    drawing.shade([(example.signed, 0) for example in examples])
    for example in examples:
        drawing.example_line(example)
    drawing.dot(w, "weights", "w")

    sides = {
        1: _("**{name}** has label 1, so it needs ${activation} \\ge 0$."),
        0: _("**{name}** has label 0, so it needs ${activation} < 0$."),
    }
    statement = _(
        "A perceptron has two weights and no bias. In weight space, draw the line of each example "
        "and mark its correct side. Then shade the cone of feasible weights."
    )
    conclusion = _(
        "The cone is on the correct side of all three lines. Its edges are the lines of {first} "
        "and {last}, so removing {spare} does not change it. Any point inside it is feasible, "
        "such as $\\w = {w}$."
    )
    return Problem(
        _("Draw the cone"),
        paragraphs(statement, data_table(examples)),
        [
            Part(
                _("Any feasible weights $(w_1, w_2)$"),
                weights_for(*columns(examples), bias=False),
                str(w),
            ),
            Part(
                _("Which example can you remove without changing the cone?"),
                choice(examples.index(spare)),
                spare.name,
                [example.name for example in examples],
            ),
        ],
        paragraphs(
            _("Each line goes through the origin, at a right angle to its example’s inputs."),
            bullets(
                sides[each.label].format(name=each.name, activation=linear(each.x, ["w_1", "w_2"]))
                for each in examples
            ),
            conclusion.format(first=first.name, last=last.name, spare=spare.name, w=w),
        ),
        grid,
        drawing.svg(_("The three lines, each with an arrow to its correct side, and the cone.")),
    )
