"""The checks that a verdict must pass. They trust no solver."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

import numpy as np

from .._input.cases import Cases
from .._types import Floats, Integers

ROUNDING = 2.0**-53
WITNESS_TOLERANCE = 1e-13
MARGIN_TOLERANCE = 1e-7


def _agreements(weights: Floats, cases: Cases) -> Floats:
    """Each case's s·w·x."""
    n = cases.schema.n_features
    return np.asarray(cases.signs * (cases.inputs @ weights[:n] + weights[n:].sum()))


def _least_agreements(weights: Floats, cases: Cases) -> Floats:
    """Lower bounds on s·w·x, whatever the order of summing, and for the decimals as typed too."""
    n = cases.schema.n_features
    with np.errstate(all="ignore"):
        sizes = abs(cases.inputs) @ abs(weights[:n]) + abs(weights[n:]).sum()
        error = (cases.n_weights + 2) * (ROUNDING * sizes + math.ulp(0))
        return np.asarray(_agreements(weights, cases) - error)


def separates(weights: Floats, cases: Cases) -> bool:
    if not np.isfinite(weights).all():
        return False
    doubtful = np.flatnonzero(~(_least_agreements(weights, cases) > 0))
    if len(doubtful) == 0:
        return True
    # Whole numbers were not rounded when typed, so exact arithmetic can settle them.
    signed = cases.signed(doubtful)
    with np.errstate(all="ignore"):
        if (
            (signed % 1).any()
            or abs(signed).max() > 2**53
            or _agreements(weights, cases).min() <= 0
        ):
            return False
    exact = [Fraction(weight) for weight in weights]
    return all(sum(w * int(z) for w, z in zip(exact, row, strict=True)) > 0 for row in signed)


def cancels(shares: Floats, signed: Floats, *, wary: bool = False) -> bool:
    """Whether the shares of these signed cases sum to zero, beside each column's size in them."""
    if not ((shares >= 0).all() and abs(math.fsum(shares) - 1) < 1e-14):
        return False
    mantissas, exponents = np.frexp(abs(signed).max(axis=0))
    terms = shares[:, None] * np.ldexp(signed, -exponents)
    totals = np.array([math.fsum(column) for column in terms.T.tolist()])
    allowed = (WITNESS_TOLERANCE - 2 * ROUNDING) * mantissas
    if wary:  # a huge case with a tiny share must not excuse the others from cancelling
        allowed = np.minimum(allowed, 1e-9 * abs(terms).sum(axis=0))
    return bool((abs(totals) <= allowed).all())


def certified_margin(weights: Floats, rows: Integers, shares: Floats, signed: Floats) -> float:
    """The margin of these unit weights if it is provably the widest, else 0.

    No margin is wider than the distance to any point of the hull.
    """
    kind: Any
    for kind in (np.float64, np.longdouble):  # the second is slower, and often has more digits
        Z, w, mix = (np.asarray(part, dtype=kind) for part in (signed, weights, shares))
        rounding = np.finfo(kind).eps / 2
        agreements = Z @ w
        lower = (agreements - (len(w) + 2) * rounding * (abs(Z) @ abs(w))).min()
        point = abs(mix @ Z[rows]) + (len(rows) + 2) * rounding * (mix @ abs(Z[rows]))
        if lower > np.hypot.reduce(point) * (1 - MARGIN_TOLERANCE):
            return float(agreements.min())
    return 0.0


def contradiction(cases: Cases) -> Integers | None:
    """Two rows with the same input and different targets, if there are any."""
    mix = np.sqrt(np.arange(2, 2 + cases.schema.n_features) + math.pi)
    with np.errstate(all="ignore"):
        keys = np.einsum("ij,j->i", cases.inputs, mix)
    positive = cases.signs > 0
    for key in np.intersect1d(keys[positive], keys[~positive])[:10]:
        rows = np.array([np.argmax(side & (keys == key)) for side in (positive, ~positive)])
        if not cases.signed(rows).sum(axis=0).any():
            return rows
    return None
