"""The part of a region or a line that lies in a view."""

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_floats, as_vector, require_finite
from .._types import Floats


def clip(polygon: ArrayLike, normals: ArrayLike, offsets: ArrayLike = 0.0) -> Floats:
    """The part of a convex polygon, or of a segment, where ``normal · point >= offset``.

    Parameters
    ----------
    polygon : shape (n_vertices, n_dimensions)
        The vertices in order round the polygon.
    normals : shape (n_planes, n_dimensions)
    offsets : a number, or shape (n_planes,)

    Returns
    -------
    shape (n_left, n_dimensions)
        No rows if nothing is left.

    Examples
    --------
    >>> pn.geometry.clip([[-1, -1], [1, -1], [1, 1], [-1, 1]], [[1, 0], [0, 1]])
    array([[1., 0.],
           [1., 1.],
           [0., 1.],
           [0., 0.]])
    """
    vertices = require_finite(as_floats(polygon, "polygon"), "polygon")
    planes = np.atleast_2d(require_finite(as_floats(normals, "normals"), "normals"))
    levels = np.full(len(planes), as_vector(np.atleast_1d(offsets), "offsets"))
    while len(vertices) and len(planes):
        heights = planes @ vertices.T - levels[:, None]
        # A plane that misses the polygon now misses all that is left of it later.
        cutting = np.flatnonzero(heights.min(axis=1) < 0)
        if len(cutting) == 0:
            break
        middle, rest = cutting[len(cutting) // 2], np.delete(cutting, len(cutting) // 2)
        vertices, planes, levels = _cut(vertices, heights[middle]), planes[rest], levels[rest]
    return vertices


def _cut(vertices: Floats, heights: Floats, *, only_level: bool = False) -> Floats:
    """The vertices above height 0, or only those at it, and where the sides cross it."""
    after, heights_after = np.roll(vertices, -1, axis=0), np.roll(heights, -1)
    crosses = np.sign(heights) * np.sign(heights_after) < 0
    if len(vertices) == 2:  # a segment has one side, not two
        crosses[1] = False
    share = heights / np.where(crosses, heights - heights_after, np.inf)
    points = np.stack([vertices, vertices + share[:, None] * (after - vertices)], axis=1)
    kept: Floats = points[np.stack([heights == 0 if only_level else heights >= 0, crosses], axis=1)]
    return kept


def line_in(polygon: ArrayLike, normal: ArrayLike, offset: float = 0.0) -> Floats:
    """The two ends of the part of a convex polygon where ``normal · point == offset``.

    There are no rows if the line misses the polygon or the normal is zero.

    Examples
    --------
    >>> pn.geometry.line_in([[0, 0], [4, 0], [4, 2], [0, 2]], [1, 0], 3)
    array([[3., 0.],
           [3., 2.]])
    """
    vertices = require_finite(as_floats(polygon, "polygon"), "polygon")
    direction = as_vector(normal, "normal", vertices.shape[1])
    ends = _cut(vertices, vertices @ direction - offset, only_level=True)
    return ends[[0, -1]] if len(ends) > 1 and direction.any() else ends[:0]
