"""A verdict's evidence in plain sentences."""

from __future__ import annotations

import numpy as np

from .._input.cases import Cases
from .._text import MAX_SHOWN_ENTRIES, counted, number, vector
from .._types import Floats
from .evidence import separates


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


def clash(witness: Floats, cases: Cases) -> str:
    """Which rows clash, and in what shares."""
    rows = np.flatnonzero(witness)
    rows = rows[np.argsort(-witness[rows].round(12), kind="stable")]
    if len(rows) == 1:
        return f"Not separable without a bias: row {rows[0]} is all zeros, so its activation is 0."
    lines = [f"Not separable: {len(rows):,} cases clash (rows count from 0)."]
    # With a bias each class holds half of the shares; doubled, they make an average.
    shares = witness * (2 if cases.bias else 1)
    sides = [side for sign in (1, -1) if len(side := rows[cases.signs[rows] == sign])]
    for side in sides:
        terms = [f"{number(shares[row], 4)} of row {row}" for row in side[:8]]
        if len(side) > 8:
            terms.append(f"{counted(len(side) - 8, 'more row')} (see .witness)")
        lines.append(f"Label {cases.label(side[0])!r}: {' + '.join(terms)}.")
    inputs = cases.inputs[sides[0]]
    point = shares[sides[0]] @ inputs
    point[abs(point) < 1e-13 * abs(inputs).max(axis=0)] = 0
    if len(sides) == 1:
        lines.append("That sum is zero, so without a bias these cannot all be strictly right.")
    else:
        lines.append(
            f"Both {'averages' if cases.bias else 'sums'} are the point {vector(point)}, "
            "which cannot be on both sides of a boundary."
        )
    inputs = cases.inputs[rows]
    sizes, spreads = abs(inputs).max(axis=0), np.ptp(inputs / 2, axis=0)
    if ((spreads < 1e-11 * sizes) & ((spreads > 0) | (sizes > 2**53))).any():
        lines.append(
            "That holds to 13 digits, and these rows may differ only in later ones. "
            "Subtract the large offset before the values are rounded, and ask again."
        )
    return "\n".join(lines)
