"""The point nearest the origin in the convex hull of the signed examples, quickly, in float64.

If that point is the origin, its shares are a witness. If not, it points along the
weights with the widest margin, and its length is that margin. Only a few examples hold
it up, so it is sought among a small working set that the worst violators join.
"""

from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from .._text import Progress
from .._types import Floats
from .descent import Example, Nearest, descend
from .evidence import left_inverse

MAX_ROUNDS = 200


@cache
def scipy_if_installed() -> Any:
    """SciPy only makes things faster. It is slow to import, and training does not need it."""
    try:
        import scipy.optimize
    except ImportError:
        return None
    return scipy


def nearest(signed: Floats, *, enough: float) -> Nearest:
    """Stop once every example has ``enough`` of the working set's margin. Entries are at most 1."""
    n_cases, size = signed.shape
    batch = 2 * size + 20
    rows = np.arange(0, n_cases, max(1, n_cases // (2 * batch)))
    distance = np.inf
    with Progress() as progress:
        for done in range(MAX_ROUNDS):
            progress.show(f"round {done + 1}: solving on {len(rows):,} of {n_cases:,} examples")
            amounts = _amounts(signed[rows])
            used = amounts > 1e-13 * amounts.max()
            rows, shares = rows[used], amounts[used] / amounts[used].sum()
            before, distance = distance, float(np.linalg.norm(shares @ signed[rows]))
            if distance < 1e-14 or len(rows) > size:
                return Nearest(rows, shares, None)
            # The point is a difference of far larger numbers; these equations keep more digits.
            weights = left_inverse(signed[rows].T).sum(axis=0)
            agreements = signed @ weights
            agreements[rows] = np.inf
            violators = np.flatnonzero(agreements < enough)
            if len(violators) == 0 or distance >= before:
                break
            if len(violators) > batch:
                violators = violators[np.argpartition(agreements[violators], batch)[:batch]]
            rows = np.concatenate([rows, violators])
    return Nearest(rows[: len(shares)], shares, weights)


def _amounts(points: Floats) -> Floats:
    """Amounts, in proportion to the shares whose weighted sum of the points is shortest."""
    system = np.vstack([points.T, np.ones(len(points))])
    goal = np.append(np.zeros(points.shape[1]), 1.0)
    if scipy := scipy_if_installed():
        with suppress(RuntimeError, np.linalg.LinAlgError):
            amounts: Floats = scipy.optimize.nnls(system, goal, maxiter=30 * len(points))[0]
            slopes = (system @ amounts - goal) @ system
            # nnls can be wrong on symmetric data, such as the corners of a cube.
            if slopes.min() > -1e-9 and abs(slopes @ amounts) < 1e-9:
                return amounts

    def violator(direction: Floats, distance: float) -> Example | None:
        row = int(np.argmin(points @ direction))
        return (row, points[row]) if points[row] @ direction < distance * (1 - 1e-9) else None

    rows = descend((0, points[0]), violator, 1e-9, len(points))[0].rows
    amounts = np.zeros(len(points))
    amounts[rows] = np.linalg.lstsq(system[:, rows], goal, rcond=None)[0]  # for the last digits
    return amounts
