"""Training cases: checked inputs, a sign for each, and the way back to the caller's labels."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._types import Floats, Signs
from .arrays import as_array, as_inputs, column_names, flattened, is_missing, row_name, row_names


@dataclass(frozen=True, eq=False)
class Schema:
    """What a trained model remembers of its data, to read new inputs and to name its outputs."""

    labels: NDArray[Any]  # negative, positive
    n_features: int
    columns: tuple[Any, ...] | None

    def read(self, X: Any, *, check_finite: bool = True) -> Floats:
        if (
            getattr(X, "ndim", 0) == 1
            and hasattr(X, "keys")
            and set(X.keys()) == set(self.columns or ())
        ):
            X = X[list(self.columns or ())].to_numpy()  # one row of a data frame
        given = column_names(X)
        if given and self.columns and given != self.columns:
            if set(given) != set(self.columns) or len(given) != len(set(given)):
                raise ValueError(f"X has the columns {list(given)}; expected {list(self.columns)}.")
            X = X[list(self.columns)]
        return as_inputs(X, self.n_features, check_finite=check_finite)


@dataclass(frozen=True, eq=False)
class Cases:
    inputs: Floats  # without the constant 1, and possibly the caller's own memory
    signs: Signs
    bias: bool
    schema: Schema
    row_names: Any = None  # a data frame's index, unless it just counts from 0

    @property
    def n_weights(self) -> int:
        return self.schema.n_features + self.bias

    def signed(self, rows: Any = slice(None)) -> Floats:
        """Each case's s·x, with the constant 1 if there is a bias."""
        inputs, signs = self.inputs[rows], self.signs[rows]
        signed = np.empty((len(signs), self.n_weights))
        np.multiply(inputs, signs[:, None], out=signed[:, : self.schema.n_features])
        if self.bias:
            signed[:, -1] = signs
        return signed

    def copy(self) -> Cases:
        """For results that keep their cases: the caller may change X later."""
        return replace(self, inputs=self.inputs.copy())

    def rescaled(self, rows: Any = slice(None)) -> tuple[Cases, Callable[[Floats], Floats]]:
        """Some rows with each column of size 1, and centred if there is a bias to make up for it.

        The function turns weights for those cases into weights for these.
        """
        inputs = self.inputs[rows]
        low, high = inputs.min(axis=0), inputs.max(axis=0)
        centre = np.where(low == high, low, low / 2 + high / 2) * self.bias  # halves: no overflow
        scale = np.maximum(high - centre, centre - low)
        scale[scale == 0] = 1
        moved = inputs - centre
        moved /= scale

        def restore(weights: Floats) -> Floats:
            with np.errstate(all="ignore"):
                slopes = weights[: len(scale)] / scale
                return np.append(slopes, weights[len(scale) :] - slopes @ centre)

        return replace(self, inputs=moved, signs=self.signs[rows], row_names=None), restore

    def row_name(self, row: int) -> str:
        """The row at this position, as a message names it: "row 2", "row 71" or "row 'Ada'"."""
        return row_name(row, self.row_names)

    def label(self, row: int) -> Any:
        return self.schema.labels.tolist()[int(self.signs[row] > 0)]


def as_cases(X: ArrayLike, y: ArrayLike, bias: bool, *, check_finite: bool = True) -> Cases:
    if not isinstance(bias, bool | np.bool_):
        raise ValueError(f"bias must be True or False, not {bias!r}.")
    targets = as_array(y, "y")
    one_flat_case = targets.size == 1 and as_array(X, "X").ndim == 1
    inputs = as_inputs(X, np.size(X) if one_flat_case else None, check_finite=check_finite)
    targets = flattened(targets, "y")
    if len(targets) != len(inputs):
        raise ValueError(
            f"X has {len(inputs)} rows (cases) but y has {len(targets)} labels; "
            f"the shape of X is {inputs.shape}."
        )
    labels = _two_labels(targets)
    signs = (targets == labels[1]).view(np.int8) * np.int8(2) - np.int8(1)
    schema = Schema(labels, inputs.shape[1], column_names(X))
    return Cases(inputs, signs, bool(bias), schema, None if one_flat_case else row_names(X))


def _two_labels(targets: NDArray[Any]) -> NDArray[Any]:
    found = _distinct(targets)
    if any(map(_is_unusable, found)):
        row = next(row for row, label in enumerate(targets) if _is_unusable(label))
        raise ValueError(
            f"y has a missing (NaN), infinite or complex label at row {row}: {str(targets[row])!r}."
        )
    try:
        labels = np.sort(found)
    except TypeError:
        raise ValueError(f"y mixes labels that cannot be ordered: {found[:10].tolist()}.") from None
    if len(labels) > 2:
        shown = ", ".join(map(repr, labels[:10].tolist())) + (", ..." if len(labels) > 10 else "")
        raise ValueError(
            f"y has {len(labels)} different labels ({shown}); a perceptron tells two apart. "
            "For one class against the rest, pass y == label."
        )
    if len(labels) == 2:
        return labels
    (only,) = labels.tolist()
    if only not in (0, 1, -1):
        raise ValueError(
            f"y has only one label, {only!r}, which could be the positive or the negative class. "
            "Write it as 1 or 0."
        )
    return np.array([-1 if only == -1 else 0, 1], dtype=np.asarray(labels[0]).dtype)


def _distinct(targets: NDArray[Any]) -> NDArray[Any]:
    if targets.dtype.kind == "O":
        return np.array(list(dict.fromkeys(targets)), dtype=object)
    # Two comparisons settle the usual case, where np.unique would sort.
    is_first = targets == targets[0]
    other = np.argmin(is_first)
    if (is_first | (targets == targets[other])).all():
        return targets.take([0, int(other)] if other else [0])
    return np.unique(targets)


def _is_unusable(label: Any) -> bool:
    return (
        is_missing(label)
        or isinstance(label, complex | np.complexfloating)
        or (isinstance(label, str) and not label.strip())
        or (isinstance(label, float | np.floating) and bool(np.isinf(label)))
    )
