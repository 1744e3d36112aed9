"""The cone of feasible weights, for two or three weights.

Whether a cone is thin, flat or empty turns on exact zeros, so it is found in whole
numbers, from the inputs' decimals as typed.
"""

import math
from dataclasses import dataclass
from operator import mul
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_tie, lengths
from .._input.cases import as_cases
from .._types import Floats, Ties
from .decimals import whole_multiple

_Vector: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Cone:
    """The result of :func:`feasible_cone`. It is false if it is empty.

    With its boundary, the cone is every sum of non-negative multiples of the
    :attr:`edges` and any multiples of the :attr:`lines`.
    """

    kind: str
    """``"empty"``, ``"origin"``, ``"ray"``, ``"line"``, ``"sector"`` (flat, in 3-D),
    ``"half-plane"`` (flat, in 3-D), ``"plane"`` (in 3-D), ``"wedge"``, ``"pyramid"``,
    ``"half-space"`` or ``"everything"``."""
    edges: Floats
    """Unit vectors along the cone's edges, in order round it."""
    lines: Floats
    """Unit vectors along which the cone runs both ways."""

    def __bool__(self) -> bool:
        return self.kind != "empty"

    @property
    def has_interior(self) -> bool:
        """Whether the cone has room in every direction, so that the data is separable."""
        return self.kind in ("wedge", "pyramid", "half-space", "everything")


def feasible_cone(
    X: ArrayLike, y: ArrayLike, *, bias: bool = True, ties: Ties = "positive"
) -> Cone:
    """All the weights that classify every example correctly, when there are two or three weights.

    ``ties`` decides whether weights on an example's hyperplane count; see :func:`train`.

    Returns
    -------
    :class:`Cone`

    Examples
    --------
    >>> cone = pn.feasible_cone([[1, 0], [0, 1]], [1, 0], bias=False)
    >>> cone.kind, cone.edges.tolist()
    ('wedge', [[1.0, 0.0], [0.0, -1.0]])
    >>> pn.feasible_cone(*pn.datasets.gate("AND")).kind
    'pyramid'
    >>> cone = pn.feasible_cone(*pn.datasets.gate("XNOR"))
    >>> cone.kind, bool(cone)
    ('empty', False)
    """
    cases, tie = as_cases(X, y, bias), as_tie(ties)
    size = cases.n_weights
    if size not in (2, 3):
        raise ValueError(
            f"A cone needs 2 or 3 weights, the bias included; this data has {size}. "
            "separability(X, y) works with any number."
        )
    # In random order most examples cut nothing; sorted data can make every one cut.
    order = np.random.default_rng(0).permutation(len(cases.signs))
    normals = [whole_multiple(normal) for normal in cases.signed(order).tolist()]
    edges: list[_Vector] = []
    lines = [tuple(int(i == j) for j in range(size)) for i in range(size)]
    for normal in normals:
        edges, lines = _cut(edges, lines, normal)

    # An example that is tied in the middle of the cone is tied all over it.
    middle = tuple(map(sum, zip(*edges, strict=True)))
    tied = np.array([_dot(normal, middle) == 0 for normal in normals])
    if (cases.signs[order][tied] != tie).any():
        return Cone("empty", np.empty((0, size)), np.empty((0, size)))
    edges = edges if len(edges) > 2 else sorted(edges, reverse=True)
    return Cone(_kind(len(edges), len(lines), size), _units(edges, size), _units(lines, size))


def _dot(a: _Vector, b: _Vector) -> int:
    return sum(map(mul, a, b))


def _on_plane(inside: _Vector, other: _Vector, normal: _Vector) -> _Vector:
    """``other``, moved along ``inside`` until it lies on the plane."""
    a, b = _dot(normal, inside), _dot(normal, other)
    moved = [a * o - b * i for i, o in zip(inside, other, strict=True)]
    common = math.gcd(*moved)
    return tuple(value // common for value in moved)


def _cut(
    edges: list[_Vector], lines: list[_Vector], normal: _Vector
) -> tuple[list[_Vector], list[_Vector]]:
    for line in lines:
        if height := _dot(normal, line):  # half of this line survives, as a new edge
            half = line if height > 0 else tuple(-value for value in line)
            return (
                [*(_on_plane(half, edge, normal) for edge in edges), half],
                [_on_plane(half, other, normal) for other in lines if other is not line],
            )
    heights = [_dot(normal, edge) for edge in edges]
    if min(heights, default=0) >= 0:
        return edges, lines
    kept = []
    for k, edge in enumerate(edges):
        if heights[k - 1] * heights[k] < 0:
            inside, outside = (edge, edges[k - 1]) if heights[k] > 0 else (edges[k - 1], edge)
            kept.append(_on_plane(inside, outside, normal))
        if heights[k] >= 0:
            kept.append(edge)
    return list(dict.fromkeys(kept)), lines


def _kind(n_edges: int, n_lines: int, size: int) -> str:
    if n_edges + n_lines >= size:
        return ("everything", "half-space", "wedge", "pyramid")[min(n_edges, 3)]
    flat = (("origin", "ray", "sector"), ("line", "half-plane"), ("plane",))
    return flat[n_lines][n_edges]


def _units(vectors: list[_Vector], size: int) -> Floats:
    scaled = np.array([[v / max(map(abs, vector)) for v in vector] for vector in vectors])
    scaled = scaled.reshape(-1, size)
    return np.asarray(scaled / lengths(scaled)[:, None])
