"""What the user passed, as checked float64 arrays."""

import math
from decimal import Decimal
from itertools import chain
from numbers import Integral, Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._text import kind_of
from .._types import Floats
from .frames import entries, is_column, place

# The sign that an activation of exactly 0 counts as. No example has the sign 0,
# so under "mistake" a tie is always wrong.
TIE_SIGNS = {"positive": 1, "negative": -1, "mistake": 0}


def as_array(values: Any, name: str) -> NDArray[Any]:
    """An array that still shows what each entry was: NumPy would hide masks and make text."""
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix; pass {name}.toarray().")
    listed = isinstance(values, list | tuple)
    if listed and np.ma.MaskedArray in set(map(type, values)):
        values = np.ma.array(values)
    if np.ma.is_masked(values):
        index = np.argwhere(np.ma.getmaskarray(values))[0]
        raise ValueError(f"{name} has a masked (missing) value at {place(index, values)}.")
    try:
        array = np.asarray(values)
    except ValueError:
        sizes = np.array([np.asarray(row, dtype=object).size for row in values])
        row = np.argmax(sizes != sizes[0])
        fault = f"row {row} has length {sizes[row]}, and row 0 has length {sizes[0]}"
        fault = fault if row else "there is a list or an array where a number belongs"
        raise ValueError(f"The rows of {name} differ in shape: {fault}.") from None
    if array.ndim == 0:  # a result may have been passed in place of one of its fields
        field = "history" if name == "history" else "weights"
        hint = f" Pass its .{field}." if hasattr(values, field) else ""
        kind = kind_of(values)
        raise ValueError(f"{name} must be a list, an array or a data frame, not {kind}.{hint}")
    return np.array(values, dtype=object) if listed and array.dtype.kind in "US" else array


def is_missing(value: object) -> bool:
    try:
        return value is None or bool(value != value)
    except TypeError:  # pandas' NA refuses to be true or false
        return True


def _is_real(kind: type) -> bool:
    return issubclass(kind, Real | Decimal | np.bool_) and not issubclass(kind, np.timedelta64)


def _spells_a_real(value: object) -> bool:
    try:
        return complex(str(value)).imag == 0
    except ValueError:
        return False


def _refuse_entries(array: NDArray[Any], name: str, source: object) -> NoReturn:
    """Name the entry that is most likely the reason why ``array`` is not all real numbers."""
    # One "?" or one complex number changes the type of its neighbours, so blame those last.
    suspects = (entry for entry in np.ndenumerate(array) if not _is_real(type(entry[1])))
    first = next(suspects)
    culprits = (entry for entry in chain([first], suspects) if not _spells_a_real(entry[1]))
    index, value = next(culprits, first)
    what = "text" if isinstance(value, str | bytes) else kind_of(value)
    what = "a missing value" if is_missing(value) else f"{what}, {str(value)[:40]!r},"
    from_file = isinstance(value, str) and array.ndim == 2 and index[0] == 0
    hint = " If it was read from a file, check the header and the separator." * from_file
    raise ValueError(f"{name} has {what} at {place(index, source)}; it needs real numbers.{hint}")


def as_floats(values: Any, name: str) -> Floats:
    """Float64, copied only if it has to be, and not yet checked for NaN."""
    array = as_array(entries(values), name)
    if array.dtype == np.float64:
        return array
    if array.dtype.kind not in "biuf" and not all(map(_is_real, set(map(type, array.flat)))):
        _refuse_entries(array, name, values)
    try:
        with np.errstate(over="raise"):
            return np.asarray(array, np.float64)
    except (OverflowError, FloatingPointError):
        index = np.unravel_index(np.argmax(abs(array)), array.shape)
        raise ValueError(f"{name} overflows float64 at {place(index, values)}.") from None


def require_finite(array: Floats, name: str, source: object = None) -> Floats:
    """``source`` is what the caller passed, whose row and column names a message uses."""
    if not (finite := np.isfinite(array)).all():
        index = np.unravel_index(np.argmin(finite), array.shape)
        what = "a missing value (NaN)" if np.isnan(array[index]) else "an infinite value (infinity)"
        raise ValueError(f"{name} has {what} at {place(index, source)}.") from None
    return array


def as_inputs(X: ArrayLike, n_features: int | None = None, *, check_finite: bool = True) -> Floats:
    """One row per example. A flat list is one feature, or one example of ``n_features`` above 1."""
    inputs = as_floats(X, "X")
    if len(inputs) == 0:
        raise ValueError("X is empty: there are no examples.")
    if inputs.ndim == 1:
        inputs = inputs[None, :] if n_features and n_features > 1 else inputs[:, None]
    if inputs.ndim != 2 or inputs.size == 0:
        hint = "" if inputs.size else " If it was read from a file, check the separator."
        raise ValueError(f"X has the shape {inputs.shape}, not (examples, features).{hint}")
    if n_features and inputs.shape[1] != n_features:
        raise ValueError(f"X has {inputs.shape[1]} features (columns); expected {n_features}.")
    return require_finite(inputs, "X", X) if check_finite else inputs


def as_rows(X: ArrayLike) -> Floats:
    """Like `as_inputs`, for work within a row: here a flat list is one example."""
    inputs = as_inputs(X)
    # The shape goes first because np.ndim would convert a long list a second time.
    return inputs.T if inputs.shape[1] == 1 and np.ndim(X) == 1 and not is_column(X) else inputs


def flattened(array: NDArray[Any], name: str) -> NDArray[Any]:
    if array.ndim > 2 or (array.ndim == 2 and 1 not in array.shape):
        raise ValueError(f"{name} must be a flat list or one column; its shape is {array.shape}.")
    return array.ravel()


def as_vector(values: ArrayLike, name: str, length: int | None = None) -> Floats:
    """A fresh flat copy of a list, a row or a column."""
    vector = flattened(as_floats(values, name), name)
    if length is not None and len(vector) != length:
        raise ValueError(
            f"{name} has length {len(vector)}; expected {length}: "
            "one weight per feature, then the bias if there is one."
        )
    return require_finite(vector.copy(), name)


def as_count(value: int, name: str, least: int = 1, most: float = math.inf) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= value <= most:
        span = f"of {least} or more" if most == math.inf else f"from {least} to {most:,}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}.")
    return int(value)


def as_positive(value: float, name: str) -> float:
    if not isinstance(value, Real) or not 1e-200 <= float(value) <= 1e200:
        raise ValueError(f"{name} must be a positive number from 1e-200 to 1e200, not {value!r}.")
    return float(value)


def as_tie(ties: str) -> int:
    if ties not in TIE_SIGNS:
        raise ValueError(f"ties must be 'positive', 'negative' or 'mistake', not {ties!r}.")
    return TIE_SIGNS[ties]


def lengths(vectors: Floats) -> Floats:
    """Euclidean lengths along the last axis, also where the squares overflow or underflow."""
    with np.errstate(over="ignore", under="ignore"):
        plain: Floats = np.sqrt(np.einsum("...j,...j->...", vectors, vectors))
        if plain.size == 0 or 1e-140 < plain.min() <= plain.max() < 1e140:
            return plain
        return np.asarray(np.hypot.reduce(vectors, axis=-1, initial=0.0))
