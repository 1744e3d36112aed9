"""Training examples: checked inputs, a sign for each, and the way back to the caller's labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._types import Floats, Integers, Signs
from . import frames
from .arrays import as_array, as_inputs, flattened, is_missing


@dataclass(frozen=True, eq=False)
class Schema:
    """What a trained model remembers of its data, to read new inputs and to name its outputs."""

    labels: NDArray[Any]  # negative, positive
    n_features: int
    columns: tuple[Any, ...] | None

    def read(self, X: Any, *, check_finite: bool = True) -> Floats:
        X = frames.with_columns(X, self.columns) if self.columns else X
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
        """Each example's s·x, with the constant 1 if there is a bias."""
        inputs, signs = self.inputs[rows], self.signs[rows]
        signed = np.empty((len(signs), self.n_weights))
        np.multiply(inputs, signs[:, None], out=signed[:, : self.schema.n_features])
        if self.bias:
            signed[:, -1] = signs
        return signed

    def copy(self) -> Self:
        """For results that keep their cases: the caller may change X later."""
        return replace(self, inputs=self.inputs.copy())

    def rescaled(self) -> tuple[Self, Callable[[Floats], Floats]]:
        """The cases with each column of size 1, and centred if there is a bias to make up for it.

        The function turns weights for those cases into weights for these.
        """
        low, high = self.inputs.min(axis=0), self.inputs.max(axis=0)
        centre = np.where(low == high, low, low / 2 + high / 2) * self.bias  # halves: no overflow
        scale = np.maximum(high - centre, centre - low)
        scale[scale == 0] = 1
        moved = self.inputs - centre
        moved /= scale

        def restore(weights: Floats) -> Floats:
            with np.errstate(all="ignore"):
                slopes = weights[: len(scale)] / scale
                return np.append(slopes, weights[len(scale) :] - slopes @ centre)

        return replace(self, inputs=moved), restore

    def for_every_row(self, rows: Integers, amounts: Floats) -> Floats:
        """The total of the amounts that go to each example."""
        return np.bincount(rows, amounts, len(self.signs)).astype(float)

    def row_name(self, row: int) -> str:
        """The row at this position, as a message names it: "row 2", "row 71" or "row 'Ada'"."""
        return frames.row_name(row, self.row_names)

    def label(self, row: int) -> Any:
        return self.schema.labels.tolist()[int(self.signs[row] > 0)]


def as_cases(X: ArrayLike, y: ArrayLike, bias: bool, *, check_finite: bool = True) -> Cases:
    if not isinstance(bias, bool | np.bool_):
        raise ValueError(f"bias must be True or False, not {bias!r}.")
    given = as_array(y, "y")
    one_flat_row = given.size == 1 and as_array(X, "X").ndim == 1
    inputs = as_inputs(X, np.size(X) if one_flat_row else None, check_finite=check_finite)
    given = flattened(given, "y")
    if len(given) != len(inputs):
        raise ValueError(f"X has {len(inputs)} rows (examples) but y has {len(given)} labels.")
    frames.require_same_rows(X, y)
    labels = _two_labels(given, y)
    signs = (given == labels[1]).view(np.int8) * np.int8(2) - np.int8(1)
    named = None if one_flat_row else X
    schema = Schema(labels, inputs.shape[1], frames.column_names(named))
    inputs = inputs if inputs.flags.c_contiguous and inputs.flags.aligned else inputs.copy()
    return Cases(inputs, signs, bool(bias), schema, frames.row_names(named))


def _two_labels(given: NDArray[Any], y: object) -> NDArray[Any]:
    found = _distinct(given)
    if any(map(_is_unusable, found.tolist())):
        row = list(map(_is_unusable, given.tolist())).index(True)
        where = f"{frames.place([row], y)}: {str(given[row])!r}"
        raise ValueError(f"y has a missing (NaN), infinite or complex label at {where}.")
    try:
        labels = found[frames.ranks(found, y).argsort()]
    except TypeError:
        raise ValueError(f"y mixes labels that cannot be ordered: {found[:10].tolist()}.") from None
    if len(labels) > 2:
        shown = ", ".join(map(repr, labels[:10].tolist())) + (", ..." if len(labels) > 10 else "")
        raise ValueError(
            f"y has {len(labels)} different labels ({shown}); a perceptron tells two apart. "
            "Check their spelling, or pass y == label for one class against the rest."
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


def _distinct(given: NDArray[Any]) -> NDArray[Any]:
    if given.dtype.kind == "O":
        return np.array(list(dict.fromkeys(given)), dtype=object)
    # Two comparisons settle the usual case, where np.unique would sort.
    is_first = given == given[0]
    other = is_first.argmin()
    if (is_first | (given == given[other])).all():
        return given.take([0, int(other)] if other else [0])
    return np.unique(given)


def _is_unusable(label: Any) -> bool:
    blank = is_missing(label) or not str(label).strip()
    return blank or label in (np.inf, -np.inf) or isinstance(label, complex | np.complexfloating)
