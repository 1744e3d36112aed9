"""The point nearest the origin in the convex hull of the signed cases, quickly, in float64.

If that point is the origin, its shares are a witness. If not, it points along the
weights with the widest margin, and its length is that margin. Only a few cases hold
it up, so it is sought among a small working set that the worst violators join.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.linalg import lstsq
from scipy.optimize import lsq_linear, nnls

from .._text import Progress
from .._types import Floats, Integers

MAX_ROUNDS = 200


@dataclass(frozen=True)
class Nearest:
    """A solver's claim, not yet checked."""

    rows: Integers
    shares: Floats
    weights: Floats | None  # None if the point seems to be the origin


def nearest(signed: Floats, *, enough: float) -> Nearest:
    """Stop once every case has ``enough`` of the working set's margin. Entries are at most 1."""
    n_cases, size = signed.shape
    batch = 2 * size + 20
    rows = np.arange(0, n_cases, max(1, n_cases // (2 * batch)))
    distance = np.inf
    with Progress() as progress:
        for done in range(MAX_ROUNDS):
            progress.show(f"round {done + 1}: solving on {len(rows):,} of {n_cases:,} cases")
            shares = _shares(signed[rows])
            rows, shares = rows[shares > 0], shares[shares > 0]
            before, distance = distance, float(np.linalg.norm(shares @ signed[rows]))
            if distance < 1e-14:
                return Nearest(rows, shares, None)
            # The point is a difference of far larger numbers; these equations keep more digits.
            weights = lstsq(signed[rows], np.ones(len(rows)), cond=1e-17, lapack_driver="gelsy")[0]
            agreements = signed @ weights
            agreements[rows] = np.inf
            violators = np.flatnonzero(agreements < enough)
            if len(violators) == 0 or distance >= before:
                break
            if len(violators) > batch:
                violators = violators[np.argpartition(agreements[violators], batch)[:batch]]
            rows = np.concatenate([rows, violators])
    return Nearest(rows, shares, weights)


def _shares(points: Floats) -> Floats:
    """Shares summing to 1 whose weighted sum of the points is shortest."""
    system = np.vstack([points.T, np.ones(len(points))])
    goal = np.append(np.zeros(points.shape[1]), 1.0)
    try:
        amounts = nnls(system, goal, maxiter=30 * len(points))[0]
        slopes = (system @ amounts - goal) @ system
        solved = slopes.min() > -1e-9 and abs(slopes @ amounts) < 1e-9
    except (RuntimeError, np.linalg.LinAlgError):
        solved = False
    if not solved:  # nnls can be wrong on symmetric data, such as the corners of a cube
        amounts = lsq_linear(system, goal, (0, np.inf), method="bvls", tol=1e-14).x
    amounts[amounts < 1e-13 * amounts.max()] = 0
    return np.asarray(amounts / amounts.sum())
