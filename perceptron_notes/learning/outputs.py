"""What fixed weights answer: quickly, and exactly as they would during training."""

import numpy as np
from numpy.linalg import norm

from .._input.overflow import without_overflow
from .._types import Flags, Floats
from . import epochs

CHECKED_AT_ONCE = 256


def activations(weights: Floats, inputs: Floats) -> Floats:
    slopes, bias = weights[: inputs.shape[1]], float(weights[inputs.shape[1] :].sum())
    return without_overflow(lambda: inputs @ slopes + bias, "The activation", by_row=True)


def outputs_one(weights: Floats, inputs: Floats, tie: int) -> Flags:
    """Which inputs the weights answer with 1.

    A matrix product may round differently from the rule. So wherever that could change
    the sign, the answer is put to the very code that trains, as an example's label.
    """
    with np.errstate(all="ignore"):  # the norm is the quickest bound on every entry
        rounding = 2.0**-50 * len(weights) * (abs(weights).sum() + 1e-290) * (norm(inputs) + 1)
    found = activations(weights, inputs)
    ones = found >= 0 if tie > 0 else found > 0
    doubtful = np.flatnonzero(~(np.abs(found, out=found) > rounding))
    while len(rows := doubtful[:CHECKED_AT_ONCE]):
        signs = np.where(ones[rows], 1, -1).astype(np.int8)
        order = np.arange(len(rows), dtype=np.uint32)[None]
        missed = np.zeros(order.shape, dtype=bool)
        arguments = np.ascontiguousarray(inputs[rows]), signs, order, tie or -1, missed
        epochs.fastest()(weights.copy(), *arguments, np.empty((0, 0)), 0)
        # The first mistake changed the weights, so the rows after it are tried again.
        last = int(missed.argmax()) if missed.any() else len(rows) - 1
        ones[rows[last]] ^= missed[0, last]
        doubtful = doubtful[last + 1 :]
    return ones
