"""Each case's plane in weight space, and how far weights are from it."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_vector, lengths
from .._input.cases import as_cases
from .._types import Floats


def inward_normals(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Floats:
    """Each case's s·x: the normal of its plane in weight space that points to the right side.

    Returns
    -------
    shape (n_cases, n_features + bias)

    Examples
    --------
    >>> pn.geometry.inward_normals([[2], [3]], [1, 0])
    array([[ 2.,  1.],
           [-3., -1.]])
    """
    return as_cases(X, y, bias).signed() + 0.0


def _distances_and_lengths(
    weights: ArrayLike, X: ArrayLike, y: ArrayLike, bias: bool
) -> tuple[Floats, Floats]:
    normals = inward_normals(X, y, bias=bias)
    w = as_vector(weights, "weights", normals.shape[1])
    sizes = lengths(normals)
    # Scaling by a power of two is exact, so a point on a plane stays exactly on it.
    mantissas, exponents = np.frexp(sizes)
    with np.errstate(over="ignore", invalid="ignore"):
        distances = np.ldexp(normals, -exponents[:, None]) @ w / np.where(sizes, mantissas, 1)
    if not (np.isfinite(distances).all() and np.isfinite(sizes).all()):
        raise ValueError("The distances overflow float64. Scale down the weights or X.")
    return distances, sizes


def plane_distances(weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Floats:
    """How far the weights are from each case's plane: positive on the right side.

    This is s·w·x / ‖x‖, and 0 for a case whose x is all zeros.

    Examples
    --------
    >>> pn.geometry.plane_distances([1, 3], [[0, 2], [5, 0]], [1, 0], bias=False)
    array([ 3., -1.])
    """
    return _distances_and_lengths(weights, X, y, bias)[0]


def generous_scale(weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> float:
    """The smallest factor that makes strictly feasible weights generously feasible.

    Raises
    ------
    ValueError
        If some case is not strictly right, so that no factor will do.

    Examples
    --------
    >>> pn.geometry.generous_scale([1, 0.1], [[0, 2]], [1], bias=False)
    20.0
    """
    distances, sizes = _distances_and_lengths(weights, X, y, bias)
    if distances.min() <= 0:
        raise ValueError(
            f"The weights are not strictly feasible: they are not strictly on the right side of "
            f"row {np.argmin(distances)}, and scaling cannot change that."
        )
    with np.errstate(over="ignore"):
        scale = float((sizes / distances).max())
    if scale == np.inf:
        raise ValueError("The scale overflows float64. Scale up the weights.")
    return scale


def is_generously_feasible(
    weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True
) -> bool:
    """Whether the weights are at least ‖x‖ from every case's plane, on the right side.

    A shortfall of one part in 10¹² is put down to rounding. A case whose x is all
    zeros has no right side to be on.

    Examples
    --------
    >>> pn.geometry.is_generously_feasible([1, 0.1], [[0, 2]], [1], bias=False)
    False
    >>> pn.geometry.is_generously_feasible([20, 2], [[0, 2]], [1], bias=False)
    True
    """
    distances, sizes = _distances_and_lengths(weights, X, y, bias)
    return bool(((distances > 0) & (distances >= sizes * (1 - 1e-12))).all())
