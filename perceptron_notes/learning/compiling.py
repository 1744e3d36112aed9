"""The rule as machine code. It is imported late, as Numba takes half a second to load."""

import inspect
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numba.extending

from .. import rule
from .._input.overflow import finite
from . import epochs, instructions
from .epochs import many_epochs

# The arguments of `many_epochs`. X may be read-only.
SIGNATURE = "f8[::1], Array(f8, 2, 'C', True), i1[::1], i8[:, ::1], i8, b1[:, ::1], f8[:, ::1], i8"
# Nothing here allocates, and counting references to rows would take ten times as long.
# `_nrt` is not public, so pyproject.toml caps Numba, which refuses options it does not know.
OPTIONS: Any = {"_nrt": False, "no_cfunc_wrapper": True}
INLINED: Any = OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
NUMBERS_AHEAD, MOST_NUMBERS_UNFETCHED, CACHE_LINE_BYTES = 2048, 200_000, 64

jitable: Any = numba.extending.register_jitable
for helper in (finite, rule.activation, rule.is_mistake, rule.add, rule.one_epoch, many_epochs):
    jitable(**INLINED)(helper)


def fetching_ahead(w: Any, X: Any, signs: Any, order: Any, tie: int, missed: Any) -> int:
    """`epoch` for Numba: one example at a time, while later ones are on their way from memory."""

    def row(k: int) -> Any:
        return numba.uint64(order[k] if len(order) else k)

    width, mistakes = X.shape[1], 0
    ahead = NUMBERS_AHEAD // width
    last = len(X) - ahead if X.size > MOST_NUMBERS_UNFETCHED else 0
    for k in range(len(X)):
        if 16 <= width <= 256 and k < last:  # with other widths the processor keeps up by itself
            for byte in range(0, X.itemsize * width, CACHE_LINE_BYTES):
                instructions.prefetch(X[row(k + ahead)].ctypes.data + byte)
        just_this: Any = (row(k),)
        mistakes += rule.one_epoch(w, X, signs, just_this, tie, missed)
    return mistakes


overload = partial(numba.extending.overload, jit_options=INLINED, strict=False)
overload(epochs.epoch)(lambda *_: fetching_ahead)
# If the compiler chose the order of summing, its copies of the loop could round differently.
overload(rule.dot)(lambda *_: lambda w, x: instructions.dot(w, x))


@cache
def compiled(width: int) -> Callable[..., Any]:
    """Machine code for rows of just this width, which needs no inner loops; or, if 0, of any."""

    def run(w: Any, X: Any, s: Any, orders: Any, tie: int, missed: Any, seen: Any, n: int) -> Any:
        if width and X.shape[1] != width:  # past this line, the compiler knows the width
            raise AssertionError
        return many_epochs(w, X, s, orders, tie, missed, seen, n)

    # Numba keeps machine code under the function's name, and notices edits to this file only.
    source = "".join(map(inspect.getsource, (rule, epochs, instructions)))
    run.__qualname__ = f"width_{width}_{zlib.crc32(source.encode())}"
    try:
        return numba.njit(SIGNATURE, cache=True, nogil=True, **OPTIONS)(run)
    except Exception:  # a damaged or unwritable cache can raise anything
        with suppress(Exception):
            numba.njit(cache=True)(run).recompile()  # empties it for the next process
        return numba.njit(SIGNATURE, nogil=True, **OPTIONS)(run)
