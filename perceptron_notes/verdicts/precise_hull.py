"""The nearest point of the hull again, slowly, in as many digits as the data needs.

For data that float64 cannot settle: margins far thinner than the inputs are long.
The method is Lawson and Hanson's. It minimises ‖Σ uᵢzᵢ‖² + (1 - Σ uᵢ)² over uᵢ >= 0,
adding one violated case zᵢ at a time. Divided by their sum, the uᵢ are the shares.
"""

from __future__ import annotations

import decimal
from contextlib import suppress
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._text import Progress
from .._types import Floats, Integers
from .evidence import ROUNDING
from .hull import Nearest

Decimals: TypeAlias = NDArray[Any]


class _Support:
    """The cases in use, their amounts, and the inverse of the matrix of zᵢ·zⱼ + 1."""

    def __init__(self, size: int) -> None:
        self.rows = np.empty(0, dtype=np.int64)
        self.points: Decimals = np.empty((0, size), dtype=object)
        self.amounts: Decimals = np.empty(0, dtype=object)
        self.inverse: Decimals = np.empty((0, 0), dtype=object)

    def add(self, row: int, point: Decimals) -> None:
        products = self.points @ point + 1
        mix = self.inverse @ products
        border = np.array([*mix, Decimal(-1)])
        grown = np.outer(border, border / (point @ point + 1 - products @ mix))
        grown[:-1, :-1] += self.inverse
        self.rows, self.points = np.append(self.rows, row), np.vstack([self.points, point])
        self.amounts, self.inverse = np.array([*self.amounts, Decimal(0)]), grown
        # Walk toward the best amounts for these cases, dropping each case that reaches 0.
        while (blocked := np.flatnonzero((best := self.inverse.sum(axis=1)) < 0)).size:
            steps = self.amounts[blocked] / (self.amounts - best)[blocked]
            self.amounts += steps.min() * (best - self.amounts)
            self._drop(int(blocked[np.argmin(steps)]))
        self.amounts = best

    def _drop(self, k: int) -> None:
        keep = np.arange(len(self.rows)) != k
        column = self.inverse[keep, k]
        self.inverse = self.inverse[keep][:, keep] - np.outer(column, column / self.inverse[k, k])
        self.rows, self.amounts = self.rows[keep], self.amounts[keep]
        self.points = self.points[keep]


def nearest(
    signed: Floats, likely: Integers, *, enough: float, wobble: float = 0.0
) -> tuple[Nearest, float]:
    """The nearest point, with weights of length 1, and its distance. ``likely`` rows go first.

    Each entry counts as anything within ``wobble`` times its size. Then the weights
    survive that much rounding, or the witness cancels to within it.
    """
    sizes = abs(signed)
    exponents = np.log10(np.append(sizes[sizes > 0], 1.0))
    span = int(exponents.max() - exponents.min()) + 20  # in powers of ten, with room for thin gaps
    for digits in (2 * span + 15, 4 * span + 30, 8 * span + 60):
        with decimal.localcontext(decimal.Context(prec=digits)), suppress(decimal.DecimalException):
            negligible = Decimal(10) ** (int(exponents.max()) - span)
            if found := _descend(signed, likely, Decimal(enough), wobble, negligible):
                return found
    raise ArithmeticError(f"The answer could not be verified, even in {digits} digits.")


def _descend(
    signed: Floats, likely: Integers, enough: Decimal, wobble: float, negligible: Decimal
) -> tuple[Nearest, float] | None:
    """None if the distance fails to fall, which means that there are too few digits."""
    support, distance = _Support(signed.shape[1]), Decimal("Infinity")
    pools = [(rows, signed[rows], abs(signed[rows])) for rows in (likely, np.arange(len(signed)))]
    violator: tuple[int, Decimals] | None = int(likely[0]), _decimals(signed[likely[0]])
    with Progress() as progress:
        while violator is not None:
            support.add(*violator)
            shares = support.amounts / support.amounts.sum()
            point = shares @ support.points
            before, distance = distance, (point @ point).sqrt()
            if distance < negligible:
                return Nearest(support.rows, shares.astype(float), None), 0.0
            if distance >= before:
                return None
            progress.show(f"the margin is under {distance:.3g}")
            direction = point / distance
            found = (_violator(*pool, direction, distance * enough, wobble) for pool in pools)
            violator = next(filter(None, found), None)
    return Nearest(support.rows, shares.astype(float), direction.astype(float)), float(distance)


def _decimals(values: Floats) -> Decimals:
    return np.array([+Decimal(value) for value in values.tolist()], dtype=object)


def _violator(
    rows: Integers,
    signed: Floats,
    sizes: Floats,
    direction: Decimals,
    margin: Decimal,
    wobble: float,
) -> tuple[int, Decimals] | None:
    """A case inside the margin, wobbled for the worse. Floats rule out the clear cases first."""
    weights = direction.astype(float)
    agreements = signed @ weights
    error = (wobble + (len(weights) + 2) * ROUNDING) * (sizes @ abs(weights))
    suspects = np.flatnonzero(agreements - error <= float(margin))
    nudge = np.sign(direction) * Decimal(wobble)
    for row in suspects[np.argsort(agreements[suspects])]:
        point = _decimals(signed[row])
        point -= nudge * abs(point)
        if point @ direction < margin:
            return int(rows[row]), point
    return None
