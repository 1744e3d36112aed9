"""Numbers as they were typed: 0.1 is one tenth, and not the float64 nearest to it."""

import math
from decimal import Decimal


def as_typed(value: float) -> Decimal:
    """The shortest decimal that is read as this number."""
    return Decimal(str(value))


def whole_multiple(values: list[float]) -> tuple[int, ...]:
    """The values as typed, times the least whole number that makes them all whole."""
    ratios = [as_typed(value).as_integer_ratio() for value in values]
    common = math.lcm(*(denominator for _, denominator in ratios))
    return tuple(numerator * (common // denominator) for numerator, denominator in ratios)
