"""Proofs that some examples hold a witness exactly, for the numbers as they were typed."""

import decimal
import math
from collections.abc import Iterator
from contextlib import suppress
from numbers import Integral
from typing import Any

import numpy as np

from .._input.cases import Cases
from .._input.frames import as_objects
from .._types import Floats, Integers, Signs
from ..geometry.decimals import as_typed, whole_multiple
from . import hull
from .descent import Numbers, bordered
from .evidence import LARGEST_SAFE_WHOLE, ROUNDING, left_inverse

BITS_PER_STEP = 26
SMALL_WHOLE = 2**16  # below this, sums of products fit in int64

_decimals = np.vectorize(as_typed, otypes=[object])


def exact_witness(X: Any, cases: Cases, rows: Integers) -> Floats | None:
    """A share for every example, if these rows lead to a witness that is proved."""
    for used, shares in _attempts(X, cases, rows):
        if shares is not None:
            return cases.for_every_row(used, shares)
    return None


def _attempts(X: Any, cases: Cases, rows: Integers) -> Iterator[tuple[Integers, Floats | None]]:
    if len(rows) <= cases.n_weights + 1:
        yield rows, _shares_with_room(cases.signed(rows))
    # On few rows, or on small whole numbers, the last attempt is the quicker.
    if len(rows) - 1 <= cases.n_weights < 2 * len(rows) - 2 and not _is_whole(cases.inputs[rows]):
        yield rows, _shares_with_room(_independent(X, cases, rows))
        found = _search_with_rounding_magnified(X, cases, rows)
        yield found, _shares_with_room(_independent(X, cases, found))
    yield rows, _shares_in_whole_numbers(_as_given(X, cases, rows), cases.signs[rows], cases.bias)


def _shares_with_room(points: Floats) -> Floats | None:
    """The shares of a simplex round the origin, if no rounding could bring one down to 0."""
    system = np.vstack([points.T[points.any(axis=0)], np.ones(len(points))])
    if len(system) != len(points):
        return None
    inverse = left_inverse(system.T).T
    shares: Floats = inverse[:, -1]
    rounding = abs(inverse) @ ((len(system) + 3) * ROUNDING * abs(system) + math.ulp(0))
    doubt = (abs(np.eye(len(system)) - inverse @ system) + rounding).sum(axis=1).max()
    # The true shares are within doubt / (1 - doubt) times the largest of these.
    return shares if shares.min() > 4 * doubt * abs(shares).max() else None


def _search_with_rounding_magnified(X: Any, cases: Cases, rows: Integers) -> Integers:
    """A computed column's rounding is one more feature, so a witness needs one more row."""
    everything = np.arange(len(cases.signs))
    sample = np.union1d(rows, everything[:: len(everything) // (3 * len(rows)) or 1])
    for pool in (sample, everything):
        points = _independent(X, cases, pool)
        if (found := hull.nearest(points / abs(points).max(axis=0), enough=1e-3)).weights is None:
            return pool[found.rows]
    return rows


def _independent(X: Any, cases: Cases, rows: Integers) -> Floats:
    """Each s·x, after taking from every column the part that the earlier columns explain.

    That changes no witness. It is done exactly, and only the result is rounded.
    """
    inputs, signs = _as_given(X, cases, rows), cases.signs[rows]
    if cases.bias:  # any two values can then be written as 0 and 1
        highest = inputs == inputs.max(axis=0)
        is_binary = (highest | (inputs == inputs.min(axis=0))).all(axis=0)
        inputs = np.column_stack([abs(signs), np.where(is_binary, 1 * highest, inputs)])
    inputs = inputs[:, (inputs != 0).any(axis=0)]
    points = inputs.astype(float)
    sizes = abs(points).max(axis=0)
    padded = np.vstack([points / sizes, 1e-13 * np.eye(len(sizes))])  # so that QR finds them all
    is_free = abs(np.diagonal(np.linalg.qr(padded, mode="r"))) > 1e-7
    free = np.flatnonzero(is_free)
    inverse = left_inverse(points[:, free] / sizes[free]) / sizes[free, None]
    for column in np.flatnonzero(~is_free):
        fitted = np.nan_to_num(inverse @ points[:, column])
        factors = np.array([*map(_simplest, fitted, 1e-10 * sizes[column] / sizes[free])])
        terms = _decimals(inputs[:, np.append(free[factors != 0], column)])
        with decimal.localcontext(decimal.Context(prec=decimal.MAX_PREC)):
            rest = terms @ _decimals(np.append(-factors[factors != 0], 1))
            # Scaled by a power of ten, so that what is left cannot all round to 0.
            points[:, column] = rest * decimal.Decimal(1).scaleb(-abs(rest).max().adjusted())
    return np.asarray(points[:, points.any(axis=0)] * signs[:, None])


def _simplest(value: float, noise: float) -> float:
    """A factor such as 0, 1 or 2.54 is what was meant, and may leave exactly nothing."""
    return next(v for v in (0.0, float(f"{value:.5g}"), value) if not abs(v - value) > noise)


def _shares_in_whole_numbers(inputs: Numbers, signs: Signs, bias: bool) -> Floats | None:
    whole = _whole_columns(inputs)
    sides = whole[signs > 0], whole[signs < 0]
    if all(map(len, sides)):
        totals = [side.sum(axis=0).astype(object) for side in sides]
        if (totals[0] * len(sides[1]) == totals[1] * len(sides[0])).all():  # equal means
            return np.asarray(0.5 / np.where(signs > 0, *map(len, sides)))
    moved = whole - whole[0] * bias  # with a bias, moving all the inputs changes nothing
    # Times a witness, these give 0 for each column, 0 for the bias, and then 1.
    system = np.vstack([moved.T[(moved != 0).any(axis=0)] * signs, *[signs] * bias, abs(signs)])
    if len(signs) > len(system):
        return None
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
    given = np.array(as_objects(X), dtype=object).reshape(cases.inputs.shape)[rows]
    choose = np.frompyfunc(lambda old, new: int(old) if isinstance(old, Integral) else new, 2, 1)
    return np.asarray(choose(given, inputs))


def _is_whole(inputs: Numbers) -> bool:
    """Whether these are whole numbers, and small enough for int64."""
    small = max(inputs.max(), -inputs.min()) < SMALL_WHOLE
    return bool(small and (inputs.astype(np.int32) == inputs).all())


def _whole_columns(inputs: Numbers) -> Numbers:
    """Each column in a unit that makes it whole. No unit changes a witness."""
    if _is_whole(inputs):
        return inputs.astype(np.int64)
    distinct = (np.unique(column, return_inverse=True) for column in inputs.T)
    return np.array([np.array(whole_multiple(v.tolist()), dtype=object)[k] for v, k in distinct]).T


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
