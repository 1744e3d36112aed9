"""Can a perceptron learn this data? Each answer carries evidence that has been checked.

Nothing here runs the rule, so verdicts and training can check each other.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import lengths
from .._input.cases import Cases, as_cases
from .._text import Readable, number
from .._types import Floats, Integers
from .evidence import (
    MARGIN_TOLERANCE,
    ROUNDING,
    cancels,
    certified_margin,
    contradiction,
    separates,
)
from .wording import clash, working_weights


@dataclass(frozen=True, eq=False, repr=False)
class Verdict(Readable):
    """The result of :func:`separability`. It is true if the data is separable."""

    weights: Floats | None
    """Weights, bias last, with s·w·x > 0 for every case, or None if there are none."""
    witness: Floats | None
    """A share for each case, none negative, summing to 1, whose weighted sum of s·x is zero
    to within 1e-13 of each column's magnitude. None if the data is separable."""
    cases: Cases

    @property
    def separable(self) -> bool:
        """Whether some weights put every case strictly on its right side."""
        return self.weights is not None

    def __bool__(self) -> bool:
        return self.separable

    def __str__(self) -> str:
        if self.weights is not None:
            return (
                "Separable. These weights get every case strictly right"
                f"{working_weights(self.weights, self.cases)}"
            )
        assert self.witness is not None
        return clash(self.witness, self.cases)


@dataclass(frozen=True, eq=False, repr=False)
class Margin(Readable):
    """The result of :func:`max_margin`. Every length includes the constant 1 if there is a bias."""

    weights: Floats
    """The weights of length 1, bias last, with the widest margin."""
    margin: float
    """γ, the least s·w·x over the cases for the best weights. On data with a huge offset,
    those weights rounded to float64 can fall a little short of it."""
    radius: float
    """R, the length of the longest input."""
    support: Integers
    """Rows that lie on the margin and are enough to fix it."""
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
        return (
            f"The widest margin is {number(self.margin, 4)}, and the longest input has length "
            f"{number(self.radius, 4)}.\n"
            f"From zero weights the rule makes at most {most} mistake{'s' * (most != '1')}.\n"
            f"The weights with that margin{working_weights(self.weights, self.cases)}"
        )


def separability(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Verdict:
    """Find weights that get every case strictly right, or a witness that none do.

    The weights are checked against a bound on all rounding, that of reading decimals
    included, so decimals that are collinear as typed count as collinear. A witness
    uses at most two more cases than there are features. ``X``, ``y`` and ``bias`` are
    as for :func:`train`.

    Returns
    -------
    :class:`Verdict`

    Raises
    ------
    ArithmeticError
        If neither answer passes its check. No answer is ever returned unchecked.

    Examples
    --------
    >>> pn.separability([[1.7e9], [1.7e9 + 1]], [0, 1]).separable
    True
    >>> verdict = pn.separability(*pn.datasets.gate("XNOR"))
    >>> verdict.witness
    array([0.25, 0.25, 0.25, 0.25])
    >>> print(verdict)
    Not separable: 4 cases clash (rows count from 0).
    Label 1: 0.5 of row 0 + 0.5 of row 3.
    Label 0: 0.5 of row 1 + 0.5 of row 2.
    Both averages are the point (0.5, 0.5), which cannot be on both sides of a boundary.
    """
    return _decide(as_cases(X, y, bias).copy())


def _decide(cases: Cases) -> Verdict:
    from . import hull, precise_hull  # SciPy is slow to import, and training does not need it

    def refuted(rows: Integers, shares: Floats) -> Verdict:
        if len(rows) > 2 and cases.bias and (pair := contradiction(cases)) is not None:
            rows, shares = pair, np.array([0.5, 0.5])
        witness = np.zeros(len(cases.signs))
        np.add.at(witness, rows, shares)
        return Verdict(None, witness, cases)

    rescaled, restore = cases.rescaled()
    found = hull.nearest(rescaled.signed(), enough=1e-3)
    if found.weights is not None and separates(weights := restore(found.weights), cases):
        return Verdict(weights, None, cases)

    # Cases can seem to clash only because others are far away, so look at them on their own.
    while found.weights is None:
        rows = found.rows
        closer = hull.nearest(cases.rescaled(rows)[0].signed(), enough=1e-3)
        found = replace(closer, rows=rows[closer.rows])
        if len(found.rows) == len(rows):
            if found.weights is None and cancels(found.shares, cases.signed(found.rows), wary=True):
                return refuted(found.rows, found.shares)
            break

    signed = cases.signed()
    exponents = np.frexp(abs(signed).max(axis=0))[1]
    found, _ = precise_hull.nearest(
        np.ldexp(signed, -exponents), found.rows, enough=0.1, wobble=_wobble(cases)
    )
    if found.weights is not None:
        with np.errstate(over="ignore"):
            weights = np.ldexp(found.weights, -exponents)
        if separates(weights, cases):
            return Verdict(weights, None, cases)
    if cancels(found.shares, signed[found.rows]):
        return refuted(found.rows, found.shares)
    raise ArithmeticError(
        "Neither separating weights nor a witness could be verified in float64. "
        "Centre and rescale the columns of X."
    )


def _wobble(cases: Cases) -> float:
    """More than the rounding that `separates` allows for, and less than a witness may be off."""
    return min((2 * cases.n_weights + 8) * ROUNDING, 9e-14)


def max_margin(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Margin:
    """Find the widest margin γ of a plane through the origin, and with it the mistake bound.

    The bias is a weight like any other and counts in ‖w‖, so this is the γ of the
    convergence theorem and not the margin of a support vector machine. It is held
    between a lower and an upper bound that agree to one part in 10⁷. ``X``, ``y``
    and ``bias`` are as for :func:`train`.

    A margin under about 10⁻⁹ of the longest input is found in extended precision, which
    takes seconds or more if there are hundreds of features. Standardising avoids that.

    Returns
    -------
    :class:`Margin`

    Raises
    ------
    ValueError
        If the data is not separable.
    ArithmeticError
        If the answer cannot be verified in float64.

    Examples
    --------
    >>> print(pn.max_margin(*pn.datasets.gate("AND")))
    The widest margin is 0.2425, and the longest input has length 1.732.
    From zero weights the rule makes at most 51 mistakes.
    The weights with that margin, bias last: (0.4851, 0.4851, -0.7276).
    """
    from . import hull, precise_hull

    cases = as_cases(X, y, bias).copy()
    signed = cases.signed()
    radius = float(lengths(signed).max())
    if not np.isfinite(radius):
        raise ValueError("The length of the longest input overflows float64. Scale down X.")

    scaled = np.ldexp(signed, -np.frexp(radius)[1])
    found = hull.nearest(scaled, enough=1 - MARGIN_TOLERANCE / 100)
    if found.weights is not None and found.weights.any():
        weights = found.weights / lengths(found.weights)
        margin = certified_margin(weights, found.rows, found.shares, signed)
        if margin and separates(weights, cases):
            return Margin(weights, margin, radius, np.sort(found.rows), cases)

    if not (verdict := _decide(cases)):
        raise ValueError(f"The data is not separable, so it has no margin.\n{verdict}")
    likely = hull.nearest(cases.rescaled()[0].signed(), enough=0.99).rows
    found, margin = precise_hull.nearest(signed, likely, enough=1 - MARGIN_TOLERANCE / 100)
    held = found
    if found.weights is not None and not separates(found.weights, cases):
        # Rounded to float64 the very best weights can misplace a case; take the best that cannot.
        held, _ = precise_hull.nearest(
            signed, found.rows, enough=1 - MARGIN_TOLERANCE, wobble=_wobble(cases)
        )
    if held.weights is None or margin == 0 or not separates(held.weights, cases):
        raise ArithmeticError(
            "The data is separable, but its widest margin could not be verified in float64. "
            "Centre and rescale the columns of X."
        )
    return Margin(held.weights, margin, radius, np.sort(found.rows), cases)
