"""What pandas and polars know beyond the values: names, types and the order of categories.

Neither library is imported. Whatever is not a frame or a column passes through unchanged.
"""

from typing import Any

import numpy as np


def _is_frame(X: object) -> bool:
    return hasattr(type(X), "columns") and hasattr(type(X), "dtypes")


def is_column(X: object) -> bool:
    return hasattr(type(X), "to_frame")  # of the type, or a column of that name would count


def column_names(X: Any) -> tuple[Any, ...] | None:
    if is_column(X):
        return None if X.name in (None, "") else (X.name,)
    return tuple(X.columns) if _is_frame(X) else None


def row_names(X: Any) -> Any:
    """The index of a pandas frame or column, unless it just counts from 0."""
    named = hasattr(X, "iloc") and not np.array_equal(X.index, np.arange(len(X)))
    return X.index if named else None


def row_name(row: int, names: Any) -> str:
    if names is None:
        return f"row {row}"
    (name,) = names[row : row + 1].tolist()
    shown = repr(name) if isinstance(name, str) else str(name)
    return f"row {shown}" if names.is_unique else f"row {shown} (position {row})"


def place(index: Any, source: object) -> str:
    """An entry of ``source``, as a message names it."""
    row, columns = row_name(index[0] if len(index) else 0, row_names(source)), column_names(source)
    if len(index) != 2:
        return row
    name = columns[index[1]] if columns else index[1]
    return f"{row}, column {index[1]}" + (f" ({name!r})" if name != index[1] else "")


def entries(X: Any) -> Any:
    """A frame's values. Its own conversion would turn dates, and gaps in categories, to numbers."""
    if not _is_frame(X):
        return X
    if hasattr(X, "iloc"):
        plain = all(kind.kind in "biuf" for kind in set(X.dtypes))
        return X.to_numpy(dtype=np.float64, na_value=np.nan) if plain else X.astype(object)
    return X if all(kind.to_python() in (bool, int, float) for kind in X.dtypes) else X.rows()


def with_columns(X: Any, expected: tuple[Any, ...]) -> Any:
    """``X`` with these columns in this order, if it has names. One row of a frame has, too."""
    if is_column(X) and (len(expected) > 1 or tuple(getattr(X, "index", [])[:2]) == expected):
        X = X.to_numpy() if row_names(X) is None else X.to_frame().T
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


def ranks(labels: Any, y: Any) -> Any:
    """What to sort labels by: their places in an ordered categorical, or else themselves."""
    kind: Any = next(iter(y.dtypes)) if _is_frame(y) else getattr(y, "dtype", None)
    ordered = getattr(kind, "ordered", type(kind).__name__ == "Enum")
    return [list(kind.categories).index(label) for label in labels] if ordered else labels
