"""Each example's hyperplane in weight space, and how far weights are from it."""

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_vector, lengths
from .._input.cases import Cases, as_cases
from .._input.overflow import without_overflow
from .._types import Floats


def inward_normals(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Floats:
    """Each example's s·x: the normal of its hyperplane in weight space, toward the correct side.

    Returns
    -------
    shape (n_examples, n_features + bias)

    Examples
    --------
    >>> pn.geometry.inward_normals([[2], [3]], [1, 0])
    array([[ 2.,  1.],
           [-3., -1.]])
    """
    return as_cases(X, y, bias).signed() + 0.0


def _distances_and_lengths(weights: ArrayLike, cases: Cases) -> tuple[Floats, Floats]:
    normals, w = cases.signed(), as_vector(weights, "weights", cases.n_weights)
    sizes = without_overflow(lambda: lengths(normals), "An input's length", by_row=True)
    # Scaling by a power of two is exact, so a point on a hyperplane stays exactly on it.
    mantissas, exponents = np.frexp(sizes)
    scaled, divisors = np.ldexp(normals, -exponents[:, None]), np.where(sizes, mantissas, 1)
    advice = "Scale down the weights."
    return without_overflow(lambda: scaled @ w / divisors + 0.0, "A distance", advice), sizes


def plane_distances(weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Floats:
    """How far the weights are from each example's hyperplane: positive on the correct side.

    This is s·w·x / ‖x‖, and 0 for an example whose x is all zeros.

    Examples
    --------
    >>> pn.geometry.plane_distances([1, 3], [[0, 2], [5, 0]], [1, 0], bias=False)
    array([ 3., -1.])
    """
    return _distances_and_lengths(weights, as_cases(X, y, bias))[0]


def generous_scale(weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> float:
    """The smallest factor that makes strictly feasible weights generously feasible.

    Raises
    ------
    ValueError
        If some example is not strictly on its correct side, so that no factor will do.

    Examples
    --------
    >>> pn.geometry.generous_scale([1, 0.1], [[0, 2]], [1], bias=False)
    20.0
    """
    cases = as_cases(X, y, bias)
    distances, sizes = _distances_and_lengths(weights, cases)
    if distances.min() <= 0:
        raise ValueError(
            f"The weights are not strictly feasible: {cases.row_name(int(distances.argmin()))} "
            "is not strictly on its correct side, and scaling cannot change that."
        )
    advice = "Scale up the weights."
    return without_overflow(lambda: float((sizes / distances).max()), "The scale", advice)


def is_generously_feasible(
    weights: ArrayLike, X: ArrayLike, y: ArrayLike, *, bias: bool = True
) -> bool:
    """Whether the weights are at least ‖x‖ from every example's hyperplane, on the correct side.

    A shortfall of one part in 10¹² is put down to rounding. An example whose x is all
    zeros has no correct side to be on.

    Examples
    --------
    >>> pn.geometry.is_generously_feasible([1, 0.1], [[0, 2]], [1], bias=False)
    False
    >>> pn.geometry.is_generously_feasible([20, 2], [[0, 2]], [1], bias=False)
    True
    """
    distances, sizes = _distances_and_lengths(weights, as_cases(X, y, bias))
    return bool(((distances > 0) & (distances >= sizes * (1 - 1e-12))).all())
