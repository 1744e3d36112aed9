"""The point of a convex hull that is nearest the origin, in float64 or in any number of digits.

The method is Lawson and Hanson's. It minimises ‖Σ uᵢzᵢ‖² + (1 - Σ uᵢ)² over uᵢ >= 0,
adding one violated example zᵢ at a time. Divided by their sum, the uᵢ are the shares.
"""

import decimal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._text import Progress
from .._types import Floats, Integers
from .evidence import ROUNDING

STEPS_EACH = 30  # for each example and each weight; one or two are usual

Numbers: TypeAlias = NDArray[Any]  # floats, Decimals or whole numbers
Example: TypeAlias = tuple[int, Numbers]  # its row, and its s·x


@dataclass(frozen=True)
class Nearest:
    """A solver's claim, not yet checked."""

    rows: Integers
    shares: Numbers
    weights: Floats | None  # None if the point seems to be the origin
    distance: float = 0.0


def bordered(inverse: Numbers, products: Numbers, square: Any) -> Numbers:
    """The inverse of a matrix of dot products, after one more vector joins."""
    mix = inverse @ products
    border = np.append(mix, -1)
    grown = np.outer(border, border / (square - products @ mix))
    grown[:-1, :-1] += inverse
    return grown


class _Support:
    """The examples in use, their amounts, and the inverse of the matrix of zᵢ·zⱼ + 1."""

    def __init__(self, like: Numbers) -> None:
        self.rows = np.empty(0, dtype=np.int64)
        self.points = np.empty((0, len(like)), like.dtype)
        self.amounts: Numbers = np.empty(0, like.dtype)
        self.inverse: Numbers = np.empty((0, 0), like.dtype)

    def add(self, row: int, point: Numbers) -> None:
        self.inverse = bordered(self.inverse, self.points @ point + 1, point @ point + 1)
        self.rows, self.points = np.append(self.rows, row), np.vstack([self.points, point])
        self.amounts = np.append(self.amounts, 0)
        # Walk toward the best amounts for these examples, dropping each one that reaches 0.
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


def descend(
    first: Example,
    violator: Callable[[Numbers, Any], Example | None],
    negligible: Any,
    n_examples: int,
) -> tuple[Nearest, bool]:
    """Add examples until ``violator(direction, distance)`` finds none inside the margin.

    Also says whether that end was reached. With too few digits the distance stops falling, or
    rounding lowers it a little for ever.
    """
    support, example, before = _Support(first[1]), first, np.inf
    found = Nearest(np.array([first[0]]), np.ones(1), None)
    for _ in range(STEPS_EACH * (n_examples + len(first[1]))):
        support.add(*example)
        shares = support.amounts / support.amounts.sum()
        point = shares @ support.points
        distance = np.sqrt(point @ point)
        if distance < negligible:
            return Nearest(support.rows, shares.astype(float), None), True
        if not distance < before:
            return found, False
        before, direction = distance, point / distance
        found = Nearest(support.rows, shares.astype(float), direction.astype(float), float(before))
        if (following := violator(direction, distance)) is None:
            return found, True
        example = following
    return found, False


def precisely(
    signed: Floats,
    likely: Integers,
    *,
    enough: float,
    wobble: float = 0.0,
    read: Callable[[float], Decimal] = Decimal,
) -> Nearest:
    """Descend in as many digits as the data needs. The ``likely`` rows go first.

    Each entry counts as anything within ``wobble`` times its size. Then the weights
    survive that much rounding, or the shares cancel to within it.
    """
    sizes = abs(signed)
    pools = [(rows, signed[rows], sizes[rows]) for rows in (likely, np.arange(len(signed)))]

    def decimals(row: int) -> Numbers:
        return np.array([+read(value) for value in signed[row].tolist()])

    def violator(direction: Numbers, distance: Decimal) -> Example | None:
        progress.show(f"the margin is under {distance:.3g}")
        weights, margin = direction.astype(float), distance * Decimal(enough)
        nudge = np.sign(direction) * Decimal(wobble)
        for rows, points, magnitudes in pools:
            agreements = points @ weights  # floats rule out the clear examples first
            error = (wobble + (len(weights) + 3) * ROUNDING) * (magnitudes @ abs(weights))
            suspects = np.flatnonzero(~(agreements - error > float(margin)))
            for row in rows[suspects[np.argsort(agreements[suspects])]]:
                point = decimals(row)
                point -= nudge * abs(point)
                if point @ direction < margin:
                    return row, point
        return None

    exponents = np.log10(np.append(sizes[sizes > 0], 1.0))
    span = int(exponents.max() - exponents.min()) + 40  # in powers of ten, with room for thin gaps
    for digits in (span + 35, 3 * span, 8 * span):
        context = decimal.localcontext(decimal.Context(prec=digits))
        with context, suppress(decimal.DecimalException), Progress() as progress:
            negligible = Decimal(10) ** (int(exponents.max()) - span)
            first = likely[0], decimals(likely[0])
            found, ended = descend(first, violator, negligible, len(signed))
            if ended:
                return found
    raise ArithmeticError(f"The answer could not be verified, even in {digits} digits.")
