"""What the user passed, as checked float64 arrays. Rows and columns count from 0."""

from __future__ import annotations

import math
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._types import Floats

_NUMBERS = (Real, Decimal, np.bool_)


def column_names(X: object) -> tuple[Any, ...] | None:
    return tuple(X.columns) if hasattr(X, "columns") else None


def row_names(X: Any) -> Any:
    """The index of a pandas table or column, unless it just counts from 0."""
    index = X.index if hasattr(X, "iloc") else None
    return None if index is None or np.array_equal(index, np.arange(len(index))) else index


def row_name(row: int, names: Any) -> str:
    if names is None:
        return f"row {row}"
    (name,) = names[row : row + 1].tolist()
    shown = repr(name) if isinstance(name, str) else str(name)
    return f"row {shown}" if names.is_unique else f"row {shown} (position {row})"


def as_array(values: Any, name: str) -> NDArray[Any]:
    """An array that still shows what each entry was: NumPy would hide masks and make text."""
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix; pass {name}.toarray().")
    listed = isinstance(values, list | tuple)
    if listed and np.ma.MaskedArray in set(map(type, values)):
        values = np.ma.array(values)
    if np.ma.is_masked(values):
        index = np.argwhere(np.ma.getmaskarray(values))[0]
        raise ValueError(f"{name} has a masked (missing) value at {_place(index, None)}.")
    try:
        array = np.asarray(values)
    except ValueError:
        sizes = [np.asarray(row, dtype=object).size for row in values]
        row = next((row for row, size in enumerate(sizes) if size != sizes[0]), None)
        if row is None:
            raise ValueError(f"{name} has a list or an array where a number belongs.") from None
        raise ValueError(
            f"The rows of {name} differ in shape: row {row} has length {sizes[row]}, "
            f"and row 0 has length {sizes[0]}."
        ) from None
    return np.array(values, dtype=object) if listed and array.dtype.kind in "US" else array


def is_missing(value: object) -> bool:
    try:
        return value is None or bool(value != value)
    except TypeError:  # pandas' NA refuses to be true or false
        return True


def _place(index: Any, columns: tuple[Any, ...] | None) -> str:
    if len(index) != 2:
        return f"row {index[0] if len(index) else 0}"
    row, column = index
    name = f" ({columns[column]!r})" if columns and columns[column] != column else ""
    return f"row {row}, column {column}{name}"


def _reads_as_number(text: str | bytes) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _refuse_entries(array: NDArray[Any], name: str, columns: tuple[Any, ...] | None) -> None:
    """Name the entry that is most likely the reason why ``array`` is not all real numbers."""
    harmless = None
    for index, value in np.ndenumerate(array):
        # One "?" or one complex number changes the type of its innocent neighbours.
        innocent = False
        if isinstance(value, str | bytes):
            what, innocent = f"text, {str(value)[:40]!r},", _reads_as_number(value)
        elif isinstance(value, complex | np.complexfloating):
            what, innocent = f"a complex number, {value},", value.imag == 0
        elif isinstance(value, _NUMBERS) and not isinstance(value, np.timedelta64):
            continue
        elif is_missing(value):
            what = "a missing value"
        else:
            what = f"a {type(value).__name__}"
        message = f"{name} has {what} at {_place(index, columns)}; it needs real numbers."
        if isinstance(value, str) and array.ndim == 2 and index[0] == 0:
            message += " If it was read from a file, check the header and the separator."
        if not innocent:
            raise ValueError(message)
        harmless = harmless or message
    if harmless:
        raise ValueError(harmless)


def as_floats(values: Any, name: str) -> Floats:
    """Contiguous float64, copied only if it has to be, and not yet checked for NaN."""
    if column_names(values) and all(getattr(t, "kind", "O") in "biuf" for t in values.dtypes):
        # NumPy would box every entry of a pandas frame that mixes booleans with numbers.
        values = values.to_numpy(dtype=np.float64, na_value=np.nan)
    array = as_array(values, name)
    if array.ndim == 0:
        hint = " Pass its .weights." if hasattr(values, "weights") else ""
        raise ValueError(
            f"{name} must be a list, an array or a data frame, not a {type(values).__name__}.{hint}"
        )
    if array.dtype.kind not in "biuf" and not all(
        issubclass(kind, _NUMBERS) and not issubclass(kind, np.timedelta64)
        for kind in set(map(type, array.flat))
    ):
        _refuse_entries(array, name, column_names(values))
    try:
        with np.errstate(over="raise"):
            return np.require(array, np.float64, ["C", "A"])
    except (OverflowError, FloatingPointError):
        index = np.unravel_index(np.argmax(abs(array)), array.shape)
        raise ValueError(f"{name} overflows float64 at {_place(index, None)}.") from None


def require_finite(array: Floats, name: str, columns: tuple[Any, ...] | None = None) -> Floats:
    finite = np.isfinite(array)
    if not finite.all():
        index = np.unravel_index(np.argmin(finite), array.shape)
        what = "a missing value (NaN)" if np.isnan(array[index]) else "an infinite value (infinity)"
        raise ValueError(f"{name} has {what} at {_place(index, columns)}.") from None
    return array


def as_inputs(X: ArrayLike, n_features: int | None = None, *, check_finite: bool = True) -> Floats:
    """One row per case. A flat list is one feature, or one case of ``n_features`` above 1."""
    inputs = as_floats(X, "X")
    if len(inputs) == 0:
        raise ValueError("X is empty: there are no cases.")
    if inputs.ndim == 1:
        inputs = inputs[None, :] if n_features and n_features > 1 else inputs[:, None]
    if inputs.size == 0:
        raise ValueError(
            f"X has no feature columns: its shape is {inputs.shape}. "
            "If it was read from a file, check the separator."
        )
    if inputs.ndim != 2:
        raise ValueError(
            f"X must have one row per case and one column per feature; its shape is {inputs.shape}."
        )
    if n_features and inputs.shape[1] != n_features:
        raise ValueError(f"X has {inputs.shape[1]} features (columns); expected {n_features}.")
    return require_finite(inputs, "X", column_names(X)) if check_finite else inputs


def as_rows(X: ArrayLike) -> Floats:
    """Like `as_inputs`, for work within a row: here a flat list is one case."""
    inputs = as_inputs(X)
    # The shape goes first because np.ndim would convert a long list a second time.
    return inputs.T if inputs.shape[1] == 1 and np.ndim(X) == 1 else inputs


def flattened(array: NDArray[Any], name: str) -> NDArray[Any]:
    if array.ndim == 0 or array.ndim > 2 or (array.ndim == 2 and 1 not in array.shape):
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
    if not isinstance(value, Real) or not 0 < value < math.inf:
        raise ValueError(f"{name} must be a positive, finite number, not {value!r}.")
    return float(value)


def lengths(vectors: Floats) -> Floats:
    """Euclidean lengths along the last axis, also where the squares overflow or underflow."""
    with np.errstate(over="ignore", under="ignore"):
        plain: Floats = np.sqrt(np.einsum("...j,...j->...", vectors, vectors))
        if plain.size == 0 or 1e-140 < plain.min() <= plain.max() < 1e140:
            return plain
        return np.asarray(np.hypot.reduce(vectors, axis=-1, initial=0.0))
