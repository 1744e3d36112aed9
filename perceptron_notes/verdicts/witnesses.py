"""Proofs that some examples hold a witness exactly, for the numbers as they were typed."""

from __future__ import annotations

import decimal
import math
from contextlib import suppress
from numbers import Integral
from typing import Any

import numpy as np

from .._input.cases import Cases
from .._types import Floats, Integers
from ..geometry.decimals import whole_multiple
from .descent import Numbers, bordered
from .evidence import LARGEST_SAFE_WHOLE, ROUNDING, left_inverse

BITS_PER_STEP = 26
SMALL_WHOLE = 2**16  # below this, sums of products fit in int64


def exact_shares(X: Any, cases: Cases, rows: Integers) -> Floats | None:
    """The shares of a witness on these rows, rounded to float64, or None if none is proved."""
    inputs, signs = _as_given(X, cases, rows), cases.signs[rows]
    origin = inputs[0] if cases.bias else 0  # with a bias, moving all the inputs changes nothing
    used = (inputs != origin).any(axis=0)
    n_equations = used.sum() + cases.bias + 1

    def equations(values: Numbers) -> Numbers:
        """Times a witness, these give 0 for each column, 0 for the bias, and then 1."""
        return np.vstack([values[:, used].T * signs, *[signs] * cases.bias, abs(signs)])

    if len(rows) == n_equations:
        shares = _shares_with_room(equations(cases.inputs[rows]))
        if shares is not None:
            return shares
    whole = _whole_columns(inputs)
    sides = whole[signs > 0], whole[signs < 0]
    if all(map(len, sides)):
        totals = [side.sum(axis=0).astype(object) for side in sides]
        if (totals[0] * len(sides[1]) == totals[1] * len(sides[0])).all():  # equal means
            return np.asarray(0.5 / np.where(signs > 0, *map(len, sides)))
    if len(rows) > n_equations:
        return None
    system = equations(whole - whole[0] * cases.bias)
    with suppress(ArithmeticError, ValueError):
        sizes = abs(system).max(axis=1).astype(float)
        return _refined_shares(system, left_inverse(system.astype(float) / sizes[:, None]) / sizes)
    digits = 40 + 4 * int(math.log10(abs(system).max()))
    with decimal.localcontext(decimal.Context(prec=digits)), suppress(ArithmeticError):
        return _refined_shares(system, _precise_left_inverse(system))
    return None


def _as_given(X: Any, cases: Cases, rows: Integers) -> Numbers:
    """The inputs, with the caller's own whole numbers where float64 may have rounded them."""
    inputs = cases.inputs[rows]
    if max(inputs.max(), -inputs.min()) < LARGEST_SAFE_WHOLE:
        return inputs
    if hasattr(X, "astype"):  # as an array, a frame of pandas or polars would be all floats
        X = X.astype(object)
    elif hasattr(X, "rows"):
        X = X.rows()
    given = np.array(X, dtype=object).reshape(cases.inputs.shape)[rows]
    choose = np.frompyfunc(lambda old, new: int(old) if isinstance(old, Integral) else new, 2, 1)
    return np.asarray(choose(given, inputs))


def _whole_columns(inputs: Numbers) -> Numbers:
    """Each column in a unit that makes it whole. No unit changes a witness."""
    if max(inputs.max(), -inputs.min()) < SMALL_WHOLE:
        whole = inputs.astype(np.int64)
        if (whole == inputs).all():
            return whole
    distinct = (np.unique(column, return_inverse=True) for column in inputs.T)
    return np.array([np.array(whole_multiple(v.tolist()), dtype=object)[k] for v, k in distinct]).T


def _shares_with_room(system: Floats) -> Floats | None:
    """The solution of square equations, if no rounding of them could bring a share down to 0."""
    inverse = left_inverse(system.T).T
    shares: Floats = inverse[:, -1]
    rounding = abs(inverse) @ ((len(system) + 3) * ROUNDING * abs(system) + math.ulp(0))
    doubt = (abs(np.eye(len(system)) - inverse @ system) + rounding).sum(axis=1).max()
    # The true shares are within doubt / (1 - doubt) times the largest of these.
    return shares if shares.min() > 4 * doubt * abs(shares).max() else None


def _refined_shares(system: Numbers, inverse: Numbers) -> Floats:
    """Add digits to the shares until they miss by so little that a witness must exist.

    If a hull of whole points misses the origin, it misses by at least 1 / √det(AᵀA), where
    A holds some columns of the system. Hadamard's inequality bounds that determinant.
    """
    n_equations, n_shares = system.shape
    sizes = abs(system).sum(axis=1)
    squares = sorted((system * system).sum(axis=1).tolist())[-n_shares:]
    bound = math.isqrt(math.prod(n_equations * square for square in squares)) + 1
    amounts, missing = np.zeros(n_shares, dtype=object), np.zeros(n_equations, dtype=system.dtype)
    missing[-1] = 1
    bits = (8 * bound * int(sizes.sum())).bit_length() + 53  # and enough to fill a float64
    for _ in range(bits // BITS_PER_STEP + 1):
        missing <<= BITS_PER_STEP
        step = np.frompyfunc(round, 1, 1)(inverse @ missing.astype(inverse.dtype))
        amounts = (amounts << BITS_PER_STEP) + step
        missing -= system @ step.astype(system.dtype)
        if (abs(missing) > sizes).any() or not missing.any():
            break
    amounts[amounts <= 1] = 0
    if abs(system[:-1] @ amounts).sum() * bound >= amounts.sum():
        raise ArithmeticError("The shares do not cancel.")
    return np.asarray(amounts / amounts.sum(), dtype=float)


def _precise_left_inverse(system: Numbers) -> Numbers:
    columns = system.T.astype(object) * decimal.Decimal(1)
    inverse: Numbers = np.empty((0, 0), dtype=object)
    for k, column in enumerate(columns):
        inverse = bordered(inverse, columns[:k] @ column, column @ column)
    return np.asarray(inverse @ columns)
