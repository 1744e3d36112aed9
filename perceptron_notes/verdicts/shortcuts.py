"""Guesses that cost less than a search of the hull. Each is weights, or a `Conflict`."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from .._input.cases import Cases
from .._types import Flags, Floats, Integers
from .hull import nearest, scipy_if_installed

NEIGHBOURS = 40


class Conflict(NamedTuple):
    """Rows that seem to hold a witness."""

    rows: Integers


def for_many_features(cases: Cases) -> Iterator[Floats | Conflict]:
    """The hull's time grows as the cube of the features, however plain their structure is."""
    inputs, positive = cases.inputs, cases.signs > 0
    gap = np.where(positive, 1 / positive.sum(), -1 / (~positive).sum()) @ inputs
    if abs(gap).max() <= 1e-12 * abs(inputs[0]).max():  # the classes have the same mean
        yield Conflict(np.arange(len(inputs)))
    if len(inputs) > 50 * cases.n_weights:
        return
    filled = inputs != 0
    is_sparse = np.count_nonzero(filled) < inputs.size / 25
    if is_sparse:
        yield from _among_neighbours(cases, filled)
    if is_sparse and inputs.size > 2e4 and scipy_if_installed():
        yield from _linear_program(cases, np.flatnonzero(filled))
    else:
        yield from _least_squares(cases.signed())


def _among_neighbours(cases: Cases, filled: Flags) -> Iterator[Conflict]:
    """A few examples that share their few features may conflict alone."""
    rows = np.arange(1)
    for _ in range(10):
        used = filled[rows].any(axis=0)
        shared = filled[:, used].sum(axis=1)
        if len(rows := np.flatnonzero(shared)) >= NEIGHBOURS:
            break
    rows = rows[np.argsort(-shared[rows], kind="stable")[:NEIGHBOURS]]
    few = cases.signed(rows)
    few = few[:, few.any(axis=0)]
    if 0 < few.shape[1] < len(rows):
        found = nearest(few / abs(few).max(axis=0), enough=1e-3)
        if found.weights is None:
            yield Conflict(rows[found.rows])


def _least_squares(signed: Floats) -> Iterator[Floats]:
    """Fit s·w·x = 1, and then again on just the examples that fall short of it."""
    short = signed
    with suppress(np.linalg.LinAlgError):
        for _ in range(8):
            wide = len(short) <= short.shape[1]
            products = short @ short.T if wide else short.T @ short
            products[np.diag_indices(len(products))] += 1e-9 * np.median(products.diagonal())
            solved = np.linalg.solve(products, np.ones(len(short)) if wide else short.sum(axis=0))
            yield (weights := solved @ short if wide else solved)
            before, short = len(short), signed[signed @ weights < 1]
            if not 0 < len(short) < 0.9 * before:
                return


def _linear_program(cases: Cases, filled: Integers) -> Iterator[Floats | Conflict]:
    scipy, (n_cases, n_features) = scipy_if_installed(), cases.inputs.shape
    rows, columns = np.divmod(filled, n_features)
    entries = cases.inputs[rows, columns] * cases.signs[rows]
    signed = scipy.sparse.coo_array((entries, (rows, columns)), cases.inputs.shape)
    ones = np.ones((n_cases, 1))
    signed = scipy.sparse.hstack([signed, *[cases.signs[:, None]] * cases.bias, ones]).tocsc()
    if n_cases <= cases.n_weights:
        yield scipy.sparse.linalg.lsqr(signed[:, :-1], ones, iter_lim=50)[0]
    # The least t >= 0 with every s·w·x + t >= 1 is 0, or else the duals are a witness.
    cost = np.append(np.zeros(cases.n_weights), 1)
    bounds = np.column_stack([np.where(cost, 0, -np.inf), cost + np.inf])
    found = scipy.optimize.linprog(cost, -signed, -ones, bounds=bounds)
    if found.success:
        used = np.flatnonzero(found.ineqlin.marginals < -1e-13)
        yield found.x[:-1] if found.fun < 0.5 else Conflict(used)


def repeated_input(cases: Cases) -> Iterator[Integers]:
    """Two rows with the same input and different labels make the plainest witness."""
    mix = np.sqrt(np.arange(2, 2 + cases.schema.n_features) + math.pi)
    keys, positive = np.einsum("ij,j->i", cases.inputs, mix), cases.signs > 0
    for key in np.intersect1d(keys[positive], keys[~positive])[:10]:
        rows = np.array([np.argmax(side & (keys == key)) for side in (positive, ~positive)])
        if not cases.signed(rows).sum(axis=0).any():
            yield rows


def thresholds(cases: Cases) -> Iterator[Floats]:
    """A weight of ±1 on one feature rounds nothing, so it fits the very narrowest gaps."""
    for sign in (1, -1) if cases.bias else ():
        low = (sign * cases.inputs[cases.signs > 0]).min(axis=0, initial=np.inf)
        high = (sign * cases.inputs[cases.signs < 0]).max(axis=0, initial=-np.inf)
        for column in np.flatnonzero(low > high):
            slopes = sign * (np.arange(len(low)) == column)
            yield np.append(slopes, -low[column] / 2 - high[column] / 2)
