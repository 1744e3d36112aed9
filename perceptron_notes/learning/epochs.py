"""Many epochs of the rule in one call: as machine code if Numba is there, else as it stands."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from .. import rule
from .._types import Flags, Floats, Order, Signs

IN_TURN: Order = np.empty((1, 0), dtype=np.int64)  # the orders of a run that does not shuffle
WIDEST_WITH_OWN_CODE = 128  # each width takes a moment to compile, once on each computer
VISITS_PER_BURST = 250_000
PRODUCTS_PER_BURST = 50_000_000
UNCOMPILED_SLOWDOWN = 200
VISITS_BEFORE_COMPILING = 500


def many_epochs(
    w: Floats, X: Floats, signs: Signs, orders: Order, tie: int, missed: Flags, seen: Floats, n: int
) -> tuple[int, int, bool, bool]:
    """After ``n`` earlier epochs, make one for each row of ``missed``, or stop early.

    Returns the epochs and the updates made, whether the last epoch had no mistake, and
    whether it ended on weights in ``seen``. These are the weights after the previous epoch
    and after the last epoch numbered by a power of two, which catches a cycle of any length
    in constant memory. If ``seen`` has no rows, nothing is watched for.
    """
    updates = 0
    for e in range(len(missed)):
        mistakes = rule.one_epoch(w, X, signs, orders[e if len(orders) > 1 else 0], tie, missed[e])
        updates += mistakes
        if mistakes == 0:
            return e + 1, updates, True, False
        for k in range(len(seen)):
            same, replace = True, k == 0 or (n + e + 1) & (n + e) == 0
            for j in range(len(w)):
                same &= seen[k, j] == w[j]
                seen[k, j] = w[j] if replace else seen[k, j]
            if same:
                return e + 1, updates, False, True
    return len(missed), updates, False, False


def uncompiled(w: Floats, X: Floats, signs: Signs, orders: Order, *rest: Any) -> Any:
    """Python is several times faster on its own numbers than on NumPy's."""
    rows = orders.tolist() if orders.size else [range(len(X))]
    native: list[Any] = [w.data, X.tolist(), signs.tolist(), rows, *rest]
    return many_epochs(*native)


@cache
def fastest(width: int) -> Callable[..., Any]:
    """`many_epochs` for rows of this width, in the fastest form that this computer has."""
    try:
        from . import compiling
    except ImportError:
        return uncompiled
    if compiling.SWITCHED_OFF:
        return uncompiled
    return compiling.compiled(many_epochs, width if width <= WIDEST_WITH_OWN_CODE else 0)


def next_burst(inputs: Floats, epochs_made: int = 0) -> tuple[Callable[..., Any], int]:
    """The form of `many_epochs` to go on with, and the most epochs to ask of it at once."""
    n_examples, width = inputs.shape
    # A tiny run is over before Numba could load. Two products have one sum in any order,
    # so with two features both forms make the same run.
    spare = VISITS_BEFORE_COMPILING // n_examples - epochs_made
    if width <= 2 and spare > 0 and "numba" not in sys.modules:
        return uncompiled, spare
    form = fastest(width)
    most = min(VISITS_PER_BURST // n_examples, PRODUCTS_PER_BURST // inputs.size)
    return form, max(1, most // UNCOMPILED_SLOWDOWN if form is uncompiled else most)
