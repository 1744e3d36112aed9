"""The one guard against arithmetic that leaves the range of float64."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import numpy as np

Result = TypeVar("Result")


def without_overflow(
    compute: Callable[[], Result], what: str, advice: str = "Scale down X.", *, by_row: bool = False
) -> Result:
    """``compute()``, if all of it is finite. With ``by_row``, it has a row for each row of X."""
    # The result is looked at because BLAS and WebAssembly do not report overflow.
    with np.errstate(all="ignore"):
        result = compute()
    finite = np.isfinite(np.asarray(result))
    if not finite.all():
        place = f" at row {np.argwhere(~finite)[0, 0]} of X" if by_row else ""
        raise ValueError(f"{what} overflows float64{place}. {advice}") from None
    return result
