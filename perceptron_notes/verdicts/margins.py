"""The widest margin, and the mistake bound that follows from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import lengths
from .._input.cases import Cases, as_cases
from .._input.overflow import without_overflow
from .._text import Readable, number
from .._types import Floats, Integers
from . import descent, hull, wording
from .descent import Nearest
from .evidence import MARGIN_TOLERANCE, ROUNDING, certified_margin, left_inverse, separates
from .separating import decide, wobble

ENOUGH = 1 - MARGIN_TOLERANCE / 100


@dataclass(frozen=True, eq=False, repr=False)
class Margin(Readable):
    """The result of :func:`max_margin`. Every length includes the constant 1 if there is a bias."""

    weights: Floats
    """The weights of length 1, bias last, with the widest margin."""
    margin: float
    """γ, the least s·w·x over the examples for the best weights. On data with a huge offset,
    those weights rounded to float64 can fall a little short of it."""
    radius: float
    """R, the length of the longest input."""
    support: Integers
    """The positions, from 0, of examples that lie on the margin and are enough to fix it."""
    cases: Cases

    @property
    def mistake_bound(self) -> float:
        """(R/γ)². From zero weights the rule makes no more updates than this, in any order.

        It is rounded up by one part in 10¹², so that a bound that is tight still holds.
        """
        return (self.radius / self.margin) * (self.radius / self.margin) * (1 + 1e-12)

    def __str__(self) -> str:
        bound = self.mistake_bound
        large = (Decimal(self.radius) / Decimal(self.margin)) ** 2  # can be past float64
        most = f"{int(bound):,}" if bound < 1e9 else f"{large:.3e}"
        return wording.one_class(self.cases) + (
            f"The widest margin is {number(self.margin, 4)}, and the longest input has length "
            f"{number(self.radius, 4)}.\n"
            f"From zero weights the rule makes at most {most} mistake{'s' * (most != '1')}.\n"
            f"The weights with that margin{wording.working_weights(self.weights, self.cases)}"
        )


def max_margin(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Margin:
    """Find the widest margin γ of a hyperplane through the origin, and the mistake bound.

    The bias is a weight like any other and counts in ‖w‖, so this is the γ of the
    convergence theorem and not the margin of a support vector machine. It is held
    between a lower and an upper bound that agree to one part in 10⁷. ``X``, ``y``
    and ``bias`` are as for :func:`train`.

    Columns may have very different scales, or large offsets. With both at once, the search
    can need extra digits and take seconds.

    Returns
    -------
    :class:`Margin`

    Raises
    ------
    ValueError
        If :func:`separability` finds no weights.
    ArithmeticError
        If the answer cannot be verified in float64.

    Examples
    --------
    >>> print(pn.max_margin(*pn.datasets.gate("AND")))
    The widest margin is 0.2425, and the longest input has length 1.732.
    From zero weights the rule makes at most 51 mistakes.
    The weights with that margin, bias last: (0.4851, 0.4851, -0.7276).
    """
    cases = as_cases(X, y, bias).copy()
    signed = cases.signed()
    radius = without_overflow(lambda: float(lengths(signed).max()), "The longest input's length")
    with np.errstate(all="ignore"):  # a guess may overflow; it then fails its check
        points, turned_back, doubt = _turned(cases, signed)
        for found in _guesses(X, cases, points, radius):
            if found.weights is not None:
                weights = found.weights / lengths(found.weights)
                margin = certified_margin(weights, points[found.rows], found.shares, points)
                if margin > doubt and separates(weights := turned_back(weights), cases):
                    return Margin(weights, margin, radius, np.sort(found.rows), cases)

        held = found = descent.precisely(signed, found.rows, enough=ENOUGH)
        if found.weights is not None and not separates(found.weights, cases):
            # Rounded to float64 the best weights can misclassify; take the best that cannot.
            held = descent.precisely(signed, found.rows, enough=ENOUGH, wobble=wobble(cases))
    if held.weights is None or found.distance == 0 or not separates(held.weights, cases):
        raise ArithmeticError(
            "The data is separable, but its widest margin could not be verified in float64. "
            "Centre and rescale the columns of X."
        )
    return Margin(held.weights, found.distance, radius, np.sort(found.rows), cases)


def _turned(cases: Cases, signed: Floats) -> tuple[Floats, Callable[[Floats], Floats], float]:
    """The examples, turned so that a large offset lies in one column. Turning keeps margins.

    Also gives the way back for weights, and the least margin that its rounding leaves sure.
    """
    offset = signed[0] * cases.signs[0]
    distance = lengths(offset)
    for rows in (slice(2), slice(None)):  # two rows show that most data has no such offset
        rest = signed[rows] * cases.signs[rows, None] - offset
        if not distance > 1e4 * (spread := lengths(rest).max()):
            return signed, lambda weights: weights, 0.0
    axis = offset / distance
    along = rest @ axis
    points = np.column_stack([distance + along, rest - np.outer(along, axis)])
    doubt = 100 * (len(axis) + 5) * ROUNDING * spread / MARGIN_TOLERANCE
    return points * cases.signs[:, None], lambda w: w[1:] + (w[0] - w[1:] @ axis) * axis, doubt


def _guesses(X: ArrayLike, cases: Cases, signed: Floats, radius: float) -> Iterator[Nearest]:
    yield hull.nearest(np.ldexp(signed, -np.frexp(radius)[1]), enough=ENOUGH)
    verdict = decide(X, cases)
    if verdict.weights is None:
        reason = "The data is not separable, so it has" if verdict.exact else "There may be"
        raise ValueError(f"{reason} no margin.\n{verdict}")

    # The weight of a huge column adds almost nothing to ‖w‖. So shrinking the column
    # to a size that float64 can search leaves the same examples on the margin.
    sizes = abs(signed).max(axis=0)
    margin = (cases.signed() @ verdict.weights).min() / lengths(verdict.weights)
    for times_the_margin in (1e5, 1e5, 1e6, 1e7):
        scales = np.maximum(sizes, np.fmax(times_the_margin * margin, np.finfo(float).tiny))
        found = hull.nearest(signed / scales, enough=ENOUGH)
        if found.weights is not None:
            weights = found.weights / scales
            margin = np.fmax(margin, (signed @ weights).min() / lengths(weights))
            found = replace(found, weights=left_inverse(signed[found.rows].T).sum(axis=0))
        yield found
