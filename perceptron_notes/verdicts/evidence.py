"""The checks that weights and margins must pass. They trust no solver."""

import math
from fractions import Fraction

import numpy as np

from .._input.arrays import lengths
from .._input.cases import Cases
from .._types import Floats

ROUNDING = 2.0**-53
LARGEST_SAFE_WHOLE = 2**53
MARGIN_TOLERANCE = 1e-7

_fractions = np.vectorize(Fraction, otypes=[object])


def left_inverse(matrix: Floats) -> Floats:
    """A guess at the least-squares inverse. The rows may differ hugely in size."""
    try:
        if len(matrix) == matrix.shape[1]:
            return np.asarray(np.linalg.inv(matrix.T).T)
        order = np.argsort(-lengths(matrix))  # large rows first, or QR loses the small
        q, r = np.linalg.qr(matrix[order])
        return np.asarray(np.linalg.inv(r) @ q[np.argsort(order)].T)
    except np.linalg.LinAlgError:
        return np.zeros(matrix.shape[::-1])


@np.errstate(all="ignore")
def separates(weights: Floats, cases: Cases) -> bool:
    """Whether every s·w·x is positive: in float64, and exactly for all that rounds to x."""
    slopes, bias = np.split(weights, [cases.schema.n_features])
    agreements = cases.signs * (cases.inputs @ slopes + bias.sum())
    if not (np.isfinite(weights).all() and (agreements > 0).all()):
        return False
    sizes = abs(cases.inputs) @ abs(slopes) + abs(bias).sum()
    error = (cases.n_weights + 2) * (ROUNDING * sizes + math.ulp(0) * (1 + abs(slopes).sum()))
    doubtful = cases.signed(~(agreements > error)).tolist()
    return all(sum(map(_least_product, weights.tolist(), row)) > 0 for row in doubtful)


def _least_product(weight: float, value: float) -> Fraction:
    was_rounded = not value.is_integer() or abs(value) >= LARGEST_SAFE_WHOLE
    doubt = Fraction(math.ulp(value)) / 2 * was_rounded
    return Fraction(weight) * Fraction(value) - abs(Fraction(weight)) * doubt


def certified_margin(weights: Floats, support: Floats, shares: Floats, signed: Floats) -> float:
    """The margin of these weights of length 1 if it is provably the widest, else 0.

    No margin is wider than the distance to a point of the hull, here ``shares @ support``.
    """
    agreements = signed @ weights
    margin = float(agreements.min())
    lower = (agreements - (len(weights) + 2) * ROUNDING * (abs(signed) @ abs(weights))).min()
    limit = lower / (1 - MARGIN_TOLERANCE)
    error = (len(shares) + 2) * ROUNDING * (shares @ abs(support))
    if lengths(abs(shares @ support) + error) < limit:
        return margin
    if not limit > margin > 0:
        return 0.0

    # Large columns cancel only for shares with more digits than float64 has.
    large = error > lower * MARGIN_TOLERANCE / 100
    mix, inverse = _fractions(shares), left_inverse(support.T)
    for _ in range(4):
        point = mix.astype(float) @ support
        point[large] = mix @ _fractions(support[:, large])
        if mix.min() >= 0 and lengths(abs(point) + 2 * error * ~large) < limit * mix.sum():
            return margin
        mix += _fractions(np.nan_to_num(inverse @ (margin * weights - point)))
    return 0.0
