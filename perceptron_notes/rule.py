"""The perceptron rule. This is the only copy: the notes print it, and every run uses it.

Machine code swaps one part, the sum in `dot`, for the vector form in learning/instructions.py.
"""

from ._input.overflow import finite
from ._types import Flags, Floats, Order, Signs


def dot(w: Floats, x: Floats) -> float:
    total = 0.0
    for j in range(len(x)):
        total += w[j] * x[j]
    return total


def activation(w: Floats, x: Floats) -> float:
    """The bias, if there is one, is the last weight. Its input is always 1, so x leaves it out."""
    a = dot(w, x)
    if len(w) > len(x):
        a += w[-1]
    return finite(a)  # refuses a number that is too large to store


def is_mistake(a: float, s: int, tie: int) -> bool:
    """An activation of 0 counts as the sign ``tie``: +1, -1, or 0 to make every tie a mistake."""
    return s * a <= 0 and (a != 0 or s != tie)


def add(w: Floats, s: int, x: Floats) -> None:
    """The update: add s times x to w."""
    for j in range(len(x)):
        w[j] += s * x[j]
    if len(w) > len(x):
        w[-1] += s


def one_epoch(w: Floats, X: Floats, signs: Signs, order: Order, tie: int, missed: Flags) -> int:
    """Visit each example once, and update after each mistake."""
    mistakes = 0
    for i in order:
        x, s = X[i], signs[i]
        if is_mistake(activation(w, x), s, tie):
            add(w, s, x)
            missed[i] = True
            mistakes += 1
    return mistakes
