"""What pandas and polars know beyond the values: names, types and the order of categories.

Neither library is imported. Whatever is not a frame or a column passes through unchanged.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def _is_frame(X: object) -> bool:
    return hasattr(type(X), "columns") and hasattr(type(X), "dtypes") and hasattr(X, "shape")


def is_column(X: object) -> bool:
    return hasattr(type(X), "to_frame")  # of the type, or a column of that name would count


def column_names(X: Any) -> tuple[Any, ...] | None:
    if is_column(X):
        return None if X.name in (None, "") else (X.name,)
    return tuple(X.columns) if _is_frame(X) else None


def row_names(X: Any) -> Any:
    """The index of a pandas frame or column, unless it just counts from 0."""
    if not hasattr(X, "iloc"):
        return None
    counts = X.index.dtype.kind in "iu" and np.array_equal(X.index, np.arange(len(X)))
    return None if counts else X.index


def row_name(row: int, names: Any) -> str:
    if names is None:
        return f"row {row}"
    (name,) = names[row : row + 1].tolist()
    shown = repr(name) if isinstance(name, str) else str(name)
    return f"row {shown}" if names.is_unique else f"row {shown} (position {row})"


def place(index: Any, source: object) -> str:
    """An entry of ``source``, as a message names it."""
    if is_column(source) or len(index) < 2:
        return row_name(sum(index), row_names(source))  # it may have been read as a row
    row, columns = row_name(index[0], row_names(source)), column_names(source)
    name = columns[index[1]] if columns else index[1]
    return f"{row}, column {index[1]}" + (f" ({name!r})" if name != index[1] else "")


def as_objects(X: Any) -> Any:
    """Each value as it is. A frame's own conversion makes floats of dates, gaps and integers."""
    if not _is_frame(X):
        return X
    return X.astype(object) if hasattr(X, "iloc") else X.rows()


def entries(X: Any) -> Any:
    """A frame's values, by the quick way if every column holds plain numbers."""
    if not _is_frame(X):
        return X
    if hasattr(X, "iloc"):
        plain = all(kind.kind in "biuf" for kind in set(X.dtypes))
        return X.to_numpy(dtype=np.float64, na_value=np.nan) if plain else as_objects(X)
    plain = all(kind.is_integer() or kind.is_float() or str(kind) == "Boolean" for kind in X.dtypes)
    return X if plain else as_objects(X)


def _is_row(X: Any, expected: tuple[Any, ...]) -> bool:
    """pandas has one type for a row and a column. A row has the columns' names as its index."""
    if not (is_column(X) and hasattr(X, "iloc")):
        return False
    if len(X) == len(expected) and set(X.index) == set(expected):
        return True
    return len(expected) > 1 and row_names(X) is not None and X.name not in expected


def with_columns(X: Any, expected: tuple[Any, ...]) -> Any:
    """``X`` with these columns in this order, if it has names."""
    X = X.to_frame().T if _is_row(X, expected) else X
    given = column_names(X)
    if given in (None, expected):
        return X
    if set(given) != set(expected) or len(given) != len(set(given)):
        raise ValueError(f"X has the columns {list(given)}; expected {list(expected)}.")
    return X[list(expected)]


def require_same_rows(X: Any, y: Any) -> None:
    """Labels are paired with rows by position, so refuse them if their index says otherwise."""
    if not (hasattr(X, "iloc") and hasattr(y, "iloc")) or X.index.equals(y.index):
        return
    if (row_names(X) is not None and row_names(y) is not None) or y.index.isin(X.index).all():
        raise ValueError(
            "The index of y differs from that of X, so labels would go to the wrong rows. "
            "Pass y.loc[X.index] to match them by name, or y.to_numpy() to match by position."
        )


def ranks(labels: NDArray[Any], y: Any) -> NDArray[Any]:
    """What to sort labels by: their places in an ordered categorical, or else themselves."""
    kind: Any = next(iter(y.dtypes)) if _is_frame(y) else getattr(y, "dtype", None)
    ordered = getattr(kind, "ordered", type(kind).__name__ == "Enum")
    return np.array([*map(list(kind.categories).index, labels)]) if ordered else labels
