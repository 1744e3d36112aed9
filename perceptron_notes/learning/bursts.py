"""Which form of `many_epochs` runs next, machine code or plain Python, and for how long."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from .._types import Floats
from .epochs import uncompiled

# Code for just one width is a little faster, but takes a moment to compile on each computer.
WIDEST_WITH_OWN_CODE, MOST_WIDTHS_WITH_OWN_CODE = 128, 16
VISITS_PER_BURST = 250_000
PRODUCTS_PER_BURST = 50_000_000
UNCOMPILED_SLOWDOWN = 200
VISITS_BEFORE_COMPILING = 500


@cache
def fastest(width: int) -> Callable[..., Any]:
    """`many_epochs` for rows of this width, in the fastest form that this computer has."""
    try:
        from .compiling import compiled
    except ImportError:
        return uncompiled
    has_room = compiled.cache_info().currsize < MOST_WIDTHS_WITH_OWN_CODE
    return compiled(width if has_room and width <= WIDEST_WITH_OWN_CODE else 0)


def next_burst(inputs: Floats, epochs_made: int = 0) -> tuple[Callable[..., Any], int]:
    """The form of `many_epochs` to go on with, and the most epochs to ask of it at once."""
    n_examples, width = inputs.shape
    # A tiny run is over before Numba could load. Both forms sum up to three products
    # from left to right, so they make the same run.
    spare = VISITS_BEFORE_COMPILING // n_examples - epochs_made
    tiny = width <= 3 and spare > 0 and "numba" not in sys.modules
    form = uncompiled if tiny else fastest(width)
    most = min(VISITS_PER_BURST // n_examples, PRODUCTS_PER_BURST // inputs.size)
    most //= UNCOMPILED_SLOWDOWN if form is uncompiled else 1
    return form, max(1, min(most, spare) if tiny else most)
