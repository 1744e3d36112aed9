"""What fixed weights answer: quickly, and exactly as they would during training."""

import numpy as np

from .._input.overflow import without_overflow
from .._types import Flags, Floats
from .bursts import next_burst
from .epochs import IN_TURN

CHECKED_AT_ONCE = 256
NUMBERS_IN_CACHE = 300_000


def activations(weights: Floats, inputs: Floats) -> Floats:
    slopes, bias = weights[: inputs.shape[1]], float(weights[inputs.shape[1] :].sum())
    return without_overflow(lambda: inputs @ slopes + bias, "The activation", by_row=True)


def _products_and_norm(slopes: Floats, inputs: Floats) -> tuple[Floats, float]:
    """Both read every input, so they take turns on blocks that stay in the processor's cache."""
    size = NUMBERS_IN_CACHE // len(slopes) + 1 if inputs.flags.c_contiguous else len(inputs)
    products, squares = np.empty(len(inputs)), 0.0
    for first in range(0, len(inputs), size):
        block = inputs[first : first + size]
        np.dot(block, slopes, out=products[first : first + size])
        squares += float((flat := block.ravel("K")) @ flat)
    return products, squares**0.5


def outputs_one(weights: Floats, inputs: Floats, tie: int) -> Flags:
    """Which inputs the weights answer with 1.

    A matrix product may round differently from the rule. So wherever that could change
    the sign, the answer is put to the very code that trains, as an example's label.
    """
    with np.errstate(all="ignore"):
        found, norm = _products_and_norm(weights[: inputs.shape[1]], inputs)
        found += weights[inputs.shape[1] :].sum()
        largest = (abs(weights).sum() + 1e-290) * (norm + 1)  # no activation is larger
    if not largest < 1e300:
        activations(weights, inputs)  # refuses an overflow or a NaN
    rounding = 2.0**-50 * len(weights) * largest
    ones = found >= 0 if tie > 0 else found > 0
    doubtful = np.flatnonzero(~(np.abs(found, out=found) > rounding))
    while len(rows := doubtful[:CHECKED_AT_ONCE]):
        signs = np.where(ones[rows], 1, -1).astype(np.int8)
        examples, missed = np.ascontiguousarray(inputs[rows]), np.zeros((1, len(rows)), dtype=bool)
        many_epochs, _ = next_burst(examples)
        arguments = examples, signs, IN_TURN, tie or -1, missed, np.empty((0, 0)), 0
        many_epochs(weights.copy(), *arguments)
        # The first mistake changed the weights, so the rows after it are tried again.
        last = int(missed.argmax()) if missed.any() else len(rows) - 1
        ones[rows[last]] ^= missed[0, last]
        doubtful = doubtful[last + 1 :]
    return ones
