"""Many epochs of the rule in one call, written so that Numba can compile them."""

from typing import Any

import numpy as np

from .. import rule
from .._types import Flags, Floats, Order, Signs

IN_TURN: Order = np.empty((1, 0), dtype=np.int64)  # the orders of a run that does not shuffle


def epoch(w: Floats, X: Floats, signs: Signs, order: Order, tie: int, missed: Flags) -> int:
    """One epoch of the rule. An empty order means the examples in turn."""
    rows: Any = order if len(order) else range(len(X))
    return rule.one_epoch(w, X, signs, rows, tie, missed)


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
        mistakes = epoch(w, X, signs, orders[e if len(orders) > 1 else 0], tie, missed[e])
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
    weights = w.view(float).data  # a file's array may name its byte order, which `data` refuses
    native: list[Any] = [weights, X.tolist(), signs.tolist(), orders.tolist(), *rest]
    return many_epochs(*native)
