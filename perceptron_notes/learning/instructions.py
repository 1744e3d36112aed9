"""Two things that a processor can do and a Python loop cannot say, written for Numba."""

from typing import Any

import numba.extending
from llvmlite import ir
from numba.core import cgutils

BLOCK = 16
LAST_BLOCKS = (8, 4, 1, 1, 1)  # a block of 2 would stall on weights that were just stored singly

intrinsic: Any = numba.extending.intrinsic
variable: Any = cgutils.alloca_once_value


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: Any, address: Any) -> Any:
    """Ask the processor to load an address into its cache, and do not wait for it."""

    def instruction(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        to_read, keep_close, is_data = flag(0), flag(3), flag(1)
        builder.call(hint, [builder.inttoptr(arguments[0], pointer), to_read, keep_close, is_data])

    return numba.void(numba.uintp), instruction


def _folded(builder: Any, sums: Any, size: int) -> Any:
    """Add the second half of a vector to its first half, until it has this size."""
    while (half := sums.type.count // 2) >= size:
        places = ir.VectorType(ir.IntType(32), half)
        halves = (places(list(range(first, first + half))) for first in (0, half))
        sums = builder.fadd(*(builder.shuffle_vector(sums, sums, which) for which in halves))
    return sums


@intrinsic  # type: ignore[untyped-decorator]
def dot(_: Any, w: Any, x: Any) -> Any:
    """`rule.dot` with vector instructions, summed in the same order on every processor.

    Each place in a block has its own running sum. Smaller blocks take up what is left of ``x``.
    """

    def instructions(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        typed = zip(signature.args, arguments, strict=True)
        w, x = (context.make_array(kind)(context, builder, array) for kind, array in typed)
        length, index = builder.extract_value(x.shape, 0), x.nitems.type

        def add_block(sums: Any, start: Any) -> None:
            blocks = (builder.bitcast(builder.gep(a.data, [start]), sums.type) for a in (w, x))
            products = builder.fmul(*(builder.load(block, align=8) for block in blocks))
            builder.store(builder.fadd(builder.load(sums), products), sums)

        zeros = ir.VectorType(ir.DoubleType(), BLOCK)([-0.0] * BLOCK)  # adding to -0 is free
        sums = variable(builder, zeros)
        done = builder.sub(length, builder.urem(length, index(BLOCK)))
        with cgutils.for_range_slice(builder, index(0), done, index(BLOCK)) as (start, _):
            add_block(sums, start)
        for size in LAST_BLOCKS:
            sums = variable(builder, _folded(builder, builder.load(sums), size))
            stop = builder.add(done, index(size))
            with builder.if_then(fits := builder.icmp_signed("<=", stop, length)):
                add_block(sums, done)
            done = builder.select(fits, stop, done)
        return builder.extract_element(builder.load(sums), index(0))

    return numba.float64(w, x), instructions
