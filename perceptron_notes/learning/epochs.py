"""Many epochs of the rule in one call: as machine code if Numba is there, else as it stands."""

import inspect
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from .. import rule
from .._input.overflow import finite
from .._types import Flags, Floats, Order, Signs

# The arguments of `many_epochs`, for Numba. X may be read-only.
SIGNATURE = "f8[::1], Array(f8, 2, 'C', True), i1[::1], u4[:, ::1], i8, b1[:, ::1], f8[:, ::1], i8"


def many_epochs(
    w: Floats, X: Floats, signs: Signs, orders: Order, tie: int, missed: Flags, seen: Floats, n: int
) -> tuple[int, bool, bool]:
    """After ``n`` earlier epochs, make one for each row of ``missed``, or stop early.

    Returns the epochs made, whether the last had no mistake, and whether it ended on
    weights in ``seen``. These are the weights after the previous epoch and after the
    last epoch numbered by a power of two, which catches a cycle of any length in
    constant memory. If ``seen`` has no rows, nothing is watched for.
    """
    for e in range(len(missed)):
        if rule.one_epoch(w, X, signs, orders[e if len(orders) > 1 else 0], tie, missed[e]) == 0:
            return e + 1, True, False
        for k in range(len(seen)):
            same, replace = True, k == 0 or (n + e + 1) & (n + e) == 0
            for j in range(len(w)):
                same &= seen[k, j] == w[j]
                seen[k, j] = w[j] if replace else seen[k, j]
            if same:
                return e + 1, False, True
    return len(missed), False, False


def uncompiled(w: Floats, X: Floats, signs: Signs, orders: Order, *rest: Any) -> Any:
    """Python is several times faster on its own numbers than on NumPy's."""
    native: list[Any] = [w.data, X.tolist(), signs.tolist(), orders.tolist(), *rest]
    return many_epochs(*native)


@cache
def fastest() -> Callable[..., Any]:
    """`many_epochs` in the fastest form that this computer has, made at first use."""
    try:
        from numba.extending import register_jitable
    except ImportError:
        return uncompiled
    from numba import njit

    # Nothing here allocates, and counting references to rows would take ten times as long.
    # `_nrt` is not public, so pyproject.toml caps Numba, which refuses options it does not know.
    options: dict[str, Any] = {"_nrt": False, "forceinline": True}
    jitable: Any = register_jitable
    # Only the dot product may be summed in any order, which lets it use vector instructions.
    jitable(fastmath={"reassoc"}, **options)(rule.dot)
    for helper in (finite, rule.activation, rule.is_mistake, rule.add, rule.one_epoch):
        jitable(**options)(helper)
    # Numba keeps machine code under the function's name, and notices edits to this file only.
    many_epochs.__qualname__ += f"_{zlib.crc32(inspect.getsource(rule).encode())}"
    try:
        return njit(SIGNATURE, cache=True, nogil=True, **options)(many_epochs)
    except Exception:  # a damaged or unwritable cache can raise anything
        with suppress(Exception):
            njit(cache=True)(many_epochs).recompile()  # empties it for the next process
        return njit(SIGNATURE, nogil=True, **options)(many_epochs)
