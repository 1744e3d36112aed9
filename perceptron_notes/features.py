"""Hand-made features: new columns, fixed in advance, for a perceptron to weigh.

A flat list is one example; a column of a data frame is many. Each function refuses at once to
make over 100 million numbers (800 MB).
"""

import math
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from ._input.arrays import as_count, as_rows
from ._input.frames import place
from ._input.overflow import without_overflow
from ._types import Floats

MAX_NUMBERS = 100_000_000
MAX_PRODUCTS = 1_000_000


def _refuse_if_large(n_rows: int, n_columns: int, most_columns: int = MAX_NUMBERS) -> None:
    limit = min(MAX_NUMBERS // n_rows, most_columns)
    if n_columns > limit:
        raise ValueError(
            f"That is too many features: the limit for {n_rows:,} examples is {limit:,}."
        )


def products(X: ArrayLike, *, order: int = 2) -> Floats:
    """The inputs, then the product of every two different inputs, and so on up to ``order``.

    For inputs x₁, x₂, x₃ the columns are x₁, x₂, x₃, x₁x₂, x₁x₃, x₂x₃, x₁x₂x₃.
    There may be up to a million.

    Examples
    --------
    >>> pn.features.products([[2, 3, 5]], order=3)
    array([[ 2.,  3.,  5.,  6., 10., 15., 30.]])
    """
    inputs = as_rows(X)
    n_rows, n_inputs = inputs.shape
    sizes = range(1, min(as_count(order, "order"), n_inputs) + 1)
    ends = [0]
    for size in sizes:
        ends.append(ends[-1] + math.comb(n_inputs, size))
        _refuse_if_large(n_rows, ends[-1], MAX_PRODUCTS)
    features = np.ones((n_rows, ends[-1]))
    with np.errstate(over="ignore", invalid="ignore"):
        for size in sizes:
            for factors in np.array(list(combinations(range(n_inputs), size))).T:
                features[:, ends[size - 1] : ends[size]] *= inputs.take(factors, axis=1)
    return without_overflow(lambda: features, "A product", by_row=True)


def neighbour_products(X: ArrayLike, *, wrap: bool = True) -> Floats:
    """The pixels, then the product of each pixel with the next.

    With ``wrap``, the first pixel is next to the last.

    Examples
    --------
    >>> pn.features.neighbour_products([[1, 1, 0, 1]])
    array([[1., 1., 0., 1., 1., 0., 0., 1.]])
    """
    inputs = as_rows(X)
    _refuse_if_large(len(inputs), 2 * inputs.shape[1])
    firsts = inputs if wrap else inputs[:, :-1]
    seconds = np.roll(inputs, -1, axis=1)[:, : firsts.shape[1]]
    return np.hstack([inputs, without_overflow(lambda: firsts * seconds, "A product", by_row=True)])


def lookup_table(X: ArrayLike) -> Floats:
    """One feature for every possible input of zeros and ones, which is 1 for that input alone.

    Column k belongs to the input that spells k in binary, so n bits make 2ⁿ columns.

    Examples
    --------
    >>> pn.features.lookup_table([[0, 0], [1, 0]])
    array([[1., 0., 0., 0.],
           [0., 0., 1., 0.]])
    """
    inputs = as_rows(X)
    n_rows, n_bits = inputs.shape
    _refuse_if_large(n_rows, 2**n_bits)
    if (other := (inputs != 0) & (inputs != 1)).any():
        where, value = place(np.argwhere(other)[0], X), inputs[other][0]
        raise ValueError(f"A look-up table needs zeros and ones; {where} of X is {value:g}.")
    table = np.zeros((n_rows, 2**n_bits))
    table[np.arange(n_rows), (inputs @ 2.0 ** np.arange(n_bits)[::-1]).astype(int)] = 1
    return table
