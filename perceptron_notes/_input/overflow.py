"""The guards against arithmetic that leaves the range of float64."""

import math
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from .._types import Floats

Result = TypeVar("Result")


def finite(activation: float) -> float:
    """The guard for the rule's own loop, in a form that Numba can compile."""
    if not math.isfinite(activation):
        raise ValueError("The activation overflows float64. Scale down X.")
    return activation


def refuse_underflow(inputs: Floats) -> None:
    """If every product rounds to 0, every example looks like a tie. One row usually settles it."""
    if abs(inputs[0]).max() < 1e-154 and 0 < max(inputs.max(), -inputs.min()) < 1e-154:
        raise ValueError("The activation underflows float64. Scale up X.")


def without_overflow(
    compute: Callable[[], Result], what: str, advice: str = "Scale down X.", *, by_row: bool = False
) -> Result:
    """``compute()``, if all of it is finite. With ``by_row``, it has a row for each row of X."""
    # The result is looked at because BLAS and WebAssembly do not report overflow.
    with np.errstate(all="ignore"):
        result = compute()
    if not (fits := np.isfinite(np.asarray(result))).all():
        place = f" at row {np.argwhere(~fits)[0, 0]} of X" if by_row else ""
        raise ValueError(f"{what} overflows float64{place}. {advice}") from None
    return result
