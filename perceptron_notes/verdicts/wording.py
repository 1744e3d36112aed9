"""A verdict's evidence in plain sentences."""

import numpy as np

from .._input.cases import Cases
from .._text import MAX_SHOWN_ENTRIES, counted, number, vector
from .._types import Floats
from .evidence import separates

MAX_SHOWN_ROWS = 8
TOO_CLOSE = """\
The classes are closer than rounding can tell, so neither answer is proved.
If a column has a large offset, such as a year or a time, subtract it first and ask again.
If X was computed, its last digits may be only rounding: ask about the data that it came from."""


def one_class(cases: Cases) -> str:
    """A first line for data with only one label, which is most often a slip."""
    if (cases.signs != cases.signs[0]).any():
        return ""
    return f"Only one class: every example has label {cases.label(0)!r}. Check y.\n"


def working_weights(weights: Floats, cases: Cases) -> str:
    """The weights in few digits, but in enough that they still work as printed."""
    note = ", bias last" if cases.bias else ""
    if len(weights) > MAX_SHOWN_ENTRIES:
        return f"{note}: {vector(weights, 4)}; all {len(weights):,} are in .weights."
    effects = abs(weights) * abs(cases.signed()).max(axis=0)
    tidy = np.where(effects < 1e-12 * effects.max(), 0, weights)  # a solver's dust
    for digits in (4, 6, 9, 12, 15):
        if separates(np.array([float(number(weight, digits)) for weight in tidy]), cases):
            return f"{note}: {vector(tidy, digits)}."
    return f"{note}: {vector(weights, 17)}."


def witness(shares: Floats, exact: bool, cases: Cases) -> str:
    """Which examples make the witness, and in what shares."""
    rows = np.flatnonzero(shares)
    rows = rows[np.argsort(-shares[rows].round(12), kind="stable")]
    opening = "Not separable" if cases.bias else "Not separable without a bias"
    note = " (rows count from 0)" if cases.row_names is None else ""
    if len(rows) == 1:
        return f"{opening}: {cases.row_name(rows[0])} is all zeros, so its activation is always 0."
    if len(rows) == 2 and exact and cases.bias:
        a, b = (f"{cases.row_name(row)} has label {cases.label(row)!r}" for row in rows.tolist())
        shared = vector(cases.inputs[rows[0]])
        return f"{opening}: {a}, and {b}{note}.\nBut both have the input {shared}."
    lines = [f"{opening}: {len(rows):,} examples prove it{note}." if exact else TOO_CLOSE]
    # With a bias each class holds half of the shares; doubled, they make an average.
    shares, mix = (2 * shares, "average") if cases.bias else (shares, "sum")
    sides = [side for sign in (1, -1) if len(side := rows[cases.signs[rows] == sign])]
    for side in sides:
        terms = [f"{number(shares[r], 4)} of {cases.row_name(r)}" for r in side[:MAX_SHOWN_ROWS]]
        if len(side) > MAX_SHOWN_ROWS:
            terms.append(f"{counted(len(side) - MAX_SHOWN_ROWS, 'more row')} (see .witness)")
        label = cases.label(side[0])
        lines.append(f"A weighted {mix} of examples with label {label!r}: {' + '.join(terms)}.")
    inputs = cases.inputs[sides[0]]
    point = shares[sides[0]] @ inputs
    point[abs(point) < 1e-13 * abs(inputs).max(axis=0)] = 0
    if not exact:
        ending = "To about 13 digits, each gives the point {}."
    elif len(sides) == 2:
        ending = "Both are the same point, {}. One point cannot be on both sides of a boundary."
    else:
        ending = "That is the origin, {}. Without a bias, every boundary goes through it."
    return "\n".join([*lines, ending.format(vector(point))])
