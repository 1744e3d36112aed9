"""Small data sets from the lecture. Most functions return ``X, y``, with labels 0 and 1."""

import numpy as np

from ._input.arrays import as_count, as_positive
from ._types import Floats, Integers

PATTERN_A = "0010011001000000"
PATTERN_B = "0011000110000000"

# The outputs on the inputs (0, 0), (0, 1), (1, 0) and (1, 1) spell the position in binary.
GATES = (
    "FALSE", "AND", "X1 AND NOT X2", "X1", "X2 AND NOT X1", "X2", "XOR", "OR",
    "NOR", "XNOR", "NOT X2", "X1 OR NOT X2", "NOT X1", "X2 OR NOT X1", "NAND", "TRUE",
)  # fmt: skip

# The weights that the notes start from, on emails() and on abc().
EMAILS_START = (1, 0, -3)
ABC_START = (-3, -1)

MAX_BITS = 20
MAX_PIXELS = 2000


def emails() -> tuple[Integers, Integers]:
    """The eight made-up emails of chapter 1, with label 1 for spam.

    The inputs are the number of links in the email, and the number of times that you
    have written to its sender. The chapter starts from ``pn.datasets.EMAILS_START``.

    Examples
    --------
    >>> pn.train(*pn.datasets.emails(), initial_weights=pn.datasets.EMAILS_START).weights
    array([ 7., -6., -3.])
    """
    X = np.array([[2, 6], [2, 0], [6, 4], [0, 2], [1, 5], [4, 6], [5, 1], [4, 0]])
    return X, np.array([0, 1, 1, 0, 0, 0, 1, 1])


def abc() -> tuple[Integers, Integers]:
    """The examples A, B and C of chapters 2 and 3, for a neuron with no bias.

    The chapters start from ``pn.datasets.ABC_START``.

    Examples
    --------
    >>> pn.feasible_cone(*pn.datasets.abc(), bias=False).kind
    'wedge'
    """
    return np.array([[2, -1], [1, -2], [1, 2]]), np.array([1, 0, 1])


def corners(n_bits: int) -> Integers:
    """Every input of ``n_bits`` zeros and ones (up to 20), counting up in binary.

    Examples
    --------
    >>> pn.datasets.corners(2).tolist()
    [[0, 0], [0, 1], [1, 0], [1, 1]]
    """
    n_bits = as_count(n_bits, "n_bits", most=MAX_BITS)
    return (np.arange(2**n_bits)[:, None] >> np.arange(n_bits)[::-1]) & 1


def gate(name: str) -> tuple[Integers, Integers]:
    """The truth table of a gate with two inputs, such as ``"AND"``, ``"NAND"`` or ``"XNOR"``.

    ``pn.datasets.GATES`` names all 16.

    Examples
    --------
    >>> X, y = pn.datasets.gate("XNOR")
    >>> y
    array([1, 0, 0, 1])
    """
    if str(name).upper() not in GATES:
        raise ValueError(f"There is no gate {name!r}. The gates are: {', '.join(GATES)}.")
    return corners(2), corners(4)[GATES.index(name.upper())]


def parity(n_bits: int) -> tuple[Integers, Integers]:
    """Every input of ``n_bits`` bits, with label 1 if an odd number are on.

    Examples
    --------
    >>> pn.datasets.parity(3)[1]
    array([0, 1, 1, 0, 1, 0, 0, 1])
    """
    X = corners(n_bits)
    return X, X.sum(axis=1) % 2


def shifted_patterns(
    a: str = PATTERN_A, b: str = PATTERN_B, *, wrap: bool = True, n_pixels: int | None = None
) -> tuple[Integers, Integers]:
    """Two patterns at every position on a strip: all of A with label 1, then all of B.

    Parameters
    ----------
    a, b
        The patterns, as strings of 0 and 1. The defaults are the lecture's.
    wrap
        Pixels that leave one end come back at the other, and row k of a pattern is
        its shift by k to the right. If false, the shape between its first and last 1
        is placed wherever it fits whole, from left to right.
    n_pixels
        The length of the strip, up to 2000. The default is that of the longer pattern.

    Examples
    --------
    >>> X, y = pn.datasets.shifted_patterns("110", "101", wrap=False)
    >>> X.tolist(), y.tolist()
    ([[1, 1, 0], [0, 1, 1], [1, 0, 1]], [1, 1, 0])
    """
    for pattern in (a, b):
        if not isinstance(pattern, str) or set(pattern) - {"0", "1"} or "1" not in pattern:
            raise ValueError(f"A pattern is a string of 0s and at least one 1, not {pattern!r}.")
    longest = max(len(a.strip("0")), len(b.strip("0")))
    n_pixels = max(len(a), len(b)) if n_pixels is None else n_pixels
    n_pixels = as_count(n_pixels, "n_pixels", longest, MAX_PIXELS)
    shifts = []
    for pattern in (a, b):
        shape = pattern if wrap and len(pattern) <= n_pixels else pattern.strip("0")
        strip = np.array(list(shape.ljust(n_pixels, "0")), dtype=np.int64)
        positions = n_pixels if wrap else n_pixels - len(shape) + 1
        shifts.append([np.roll(strip, shift) for shift in range(positions)])
    return np.vstack(shifts), np.repeat([1, 0], [len(shifts[0]), len(shifts[1])])


def clouds(
    n_cases: int = 40, *, n_features: int = 2, margin: float = 0.2, seed: int = 0
) -> tuple[Floats, Integers]:
    """Two random clouds whose widest margin is exactly ``margin``.

    The examples are drawn evenly from the unit ball, and its two halves are pushed apart
    to leave a gap about a plane through the origin. One example of each class is on the
    edge of the gap, facing the other, so no plane does better, with a bias or without.

    Examples
    --------
    >>> X, y = pn.datasets.clouds(100, margin=0.05, seed=1)
    >>> round(pn.max_margin(X, y).margin, 9)
    0.05
    """
    n_cases, n_features = as_count(n_cases, "n_cases", 2), as_count(n_features, "n_features")
    margin = as_positive(margin, "margin")
    rng = np.random.default_rng(as_count(seed, "seed", least=0))
    points = rng.normal(size=(n_cases + 1, n_features))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    across, X = points[0], points[1:] * rng.random((n_cases, 1)) ** (1 / n_features)
    heights = X @ across
    X -= np.outer(heights, across)
    X[1], heights[:2] = X[0], 0
    y = np.arange(n_cases) % 2
    X += np.outer((2 * y - 1) * (abs(heights) + margin), across)
    order = rng.permutation(n_cases)
    return X[order], y[order]
