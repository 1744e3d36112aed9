"""Weight space: the weights are a point, and each example is a hyperplane through the origin."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from mpl_toolkits.mplot3d.art3d import Poly3DCollection  # type: ignore[import-untyped]
from numpy.typing import ArrayLike

from .._input.arrays import as_tie, lengths
from .._input.cases import Cases, as_cases
from .._types import Floats, Ties
from ..geometry import Cone, clip, feasible_cone, generous_scale, line_in
from ..learning import Trace
from . import style
from ._marks import arrow, name_line, named_rows

MAX_ARROWS = 60


def weight_space(
    X: ArrayLike,
    y: ArrayLike,
    *,
    bias: bool = True,
    ties: Ties = "positive",
    generous: bool = False,
    names: Sequence[str] = (),
    view: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw each example's hyperplane and the feasible cone, for two weights or three.

    With two, these are lines, solid for label 1 and dashed for label 0. With three, only
    the cone's walls are drawn, on 3-D axes, which take the place of empty flat ones.
    Weights whose features differ greatly in size are drawn to different scales.

    Parameters
    ----------
    generous
        Also hatch the generously feasible region. Two weights only.
    names : one for each example
        Written beside the lines. Two weights only.
    view : (left, right, bottom, top)
        Two weights only. The default is centred on the origin.

    Examples
    --------
    >>> pn.plot.weight_space([[1], [3]], [0, 1]).get_ylabel()
    'bias $b$'
    >>> pn.plot.weight_space(*pn.datasets.gate("AND")).name
    '3d'
    """
    cases, cone = as_cases(X, y, bias), feasible_cone(X, y, bias=bias, ties=ties)
    if cases.n_weights == 3 and (generous or len(names) or view is not None):
        raise ValueError("generous, names and view need two weights, and this data has three.")
    normals, ax = cases.signed(), style.axes_or_new(ax)
    sizes = abs(normals).max(axis=0)
    lopsided = 0 < 20 * sizes.min() < sizes.max()
    reach = 1 / sizes if lopsided else np.ones(len(sizes))
    # Zero weights tie on every example, so the cone's tip is hollow unless every tie is correct.
    tip = style.FEASIBLE if (cases.signs == as_tie(ties)).all() else "white"
    if cases.n_weights == 3:
        _in_three_dimensions(ax := _solid(ax), cases, cone, reach, tip)
        return ax

    if view is None:
        reach = reach * 3 if lopsided else reach * 3 * (sizes.max() or 1)
        if generous and cone.has_interior:
            # Widen the view to hold the generous region, unless that is beyond float64.
            with suppress(ValueError, FloatingPointError), np.errstate(over="raise"):
                middle = cone.edges.sum(axis=0)
                star = middle * generous_scale(middle, X, y, bias=bias)
                reach = reach * max(1, 1.5 * (abs(star) / reach).max())
        view = [-reach[0], reach[0], -reach[1], reach[1]]
    box = style.set_view(ax, view)
    _name_axes(ax, cases)
    ax.axhline(0, color=style.MUTED, linewidth=0.4, zorder=1)
    ax.axvline(0, color=style.MUTED, linewidth=0.4, zorder=1)
    _planes(ax, normals, cases, box)
    for name, rows, color in named_rows(names, cases.signs):
        name_line(ax, name, line_in(box, normals[rows[0]]), color)
    if cone.has_interior:
        style.shade(ax, clip(box, normals), style.FEASIBLE, 0.2)
    if cone.has_interior and generous:
        norms = lengths(normals)
        region = clip(box, normals / np.where(norms, norms, 1)[:, None], norms)
        look = {"fill": False, "hatch": "//", "edgecolor": (style.FEASIBLE, 0.5), "linewidth": 1.2}
        style.shade(ax, region, style.FEASIBLE, 0, **look)
    ends = _to_edge(_directions(cone), box)
    thin = cone.kind == "wedge" and (abs(ends[0] - ends[1]) < 0.05 * abs(box).max(axis=0)).all()
    if cone.kind == "empty":
        _note(ax)
    elif thin or not cone.has_interior:
        for end in ends:
            ax.plot([0, end[0]], [0, end[1]], color=style.FEASIBLE, linewidth=5, alpha=0.6)
        ax.plot(0, 0, "o", color=style.FEASIBLE, markerfacecolor=tip)
    return ax


def _name_axes(ax: Any, cases: Cases) -> None:
    names = [f"$w_{j + 1}$" for j in range(cases.schema.n_features)] + ["bias $b$"] * cases.bias
    ax.set(**dict(zip(("xlabel", "ylabel", "zlabel"), names, strict=False)))


def _note(ax: Any) -> None:
    write = ax.text2D if ax.name == "3d" else ax.text
    write(0.5, 1.01, "no feasible weights", transform=ax.transAxes, ha="center", va="bottom")


def _directions(cone: Cone) -> Floats:
    return np.vstack([cone.edges, cone.lines, -cone.lines])


def _to_edge(directions: Floats, box: Floats) -> Floats:
    """Each direction, stretched to the edge of a view centred on the origin that holds the box."""
    return np.asarray(directions / abs(directions / abs(box).max(axis=0)).max(axis=1)[:, None])


def _planes(ax: Axes, normals: Floats, cases: Cases, box: Floats) -> None:
    faint = max(0.1, min(1.0, 3 / np.sqrt(len(normals))))
    for positive, (color, dashes) in style.LOOKS.items():
        rows = ((cases.signs > 0) == positive) & normals.any(axis=1)
        ends = _to_edge(normals[rows, ::-1] * [1, -1], box)
        segments = list(np.stack([-ends, ends], axis=1))
        lines = LineCollection(segments, colors=color, linestyles=dashes, alpha=faint, lw=1.4)
        ax.add_collection(lines, autolim=False)


def _solid(ax: Any) -> Axes:
    if ax.name == "3d":
        return cast(Axes, ax)
    if ax.has_data():
        raise ValueError("Three weights need 3-D axes or empty ones, and these hold a flat plot.")
    figure, place = ax.figure, ax.get_subplotspec()
    ax.remove()
    return cast(Axes, figure.add_subplot(place, projection="3d"))


def _in_three_dimensions(ax: Any, cases: Cases, cone: Cone, reach: Floats, tip: str) -> None:
    ax.set(proj_type="ortho", xlim=(-reach[0], reach[0]), ylim=(-reach[1], reach[1]))
    ax.set_zlim(-reach[2], reach[2])
    ax.set_box_aspect((1, 1, 1), zoom=0.85)
    ax.locator_params(nbins=2)
    _name_axes(ax, cases)
    if cone.kind == "empty":
        _note(ax)
        return

    # Work where the view is the unit cube.
    normals, directions = cases.signed() * reach, _directions(cone) / reach
    signs, normals = cases.signs[normals.any(axis=1)], normals[normals.any(axis=1)]
    normals, directions = (v / lengths(v)[:, None] for v in (normals, directions))
    touching = (abs(normals @ directions.T) < 1e-9).sum(axis=1)
    walls = np.flatnonzero(touching >= 1)
    walls = walls[np.unique(normals[walls].round(12), axis=0, return_index=True)[1]]
    square, cube = 2.0 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]), [*np.eye(3), *-np.eye(3)]
    for row in walls[touching[walls] >= 2]:
        face = clip(square @ np.linalg.svd(normals[[row]])[2][1:], normals[walls], -1e-12)
        face = clip(face, cube, -1) * reach
        color, dashes = style.LOOKS[signs[row] > 0]
        look = {"facecolors": [(style.FEASIBLE, 0.18)], "edgecolors": color, "linestyles": dashes}
        ax.add_collection3d(Poly3DCollection([face], **look))
    # Walls cannot show a cone that has none, nor which side of a single wall it is on.
    shown = {"ray": directions, "line": directions, "half-space": normals[:1]}
    for end in shown.get(cone.kind, directions[:0]):
        ax.plot(*np.column_stack([np.zeros(3), end * reach]), color=style.FEASIBLE, linewidth=3)
    ax.plot(0, 0, 0, "o", color=style.FEASIBLE, markerfacecolor=tip, ms=4)


def weight_path(
    steps: Trace,
    *,
    generous: bool = False,
    names: Sequence[str] = (),
    view: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a run of two weights over its :func:`weight_space`, from a hollow dot to a solid one.

    The default view holds the origin and the whole path. Past 60 updates each is a dot,
    and only the last five are arrows.

    Examples
    --------
    >>> ax = pn.plot.weight_path(pn.trace([[1], [3]], [0, 1]))
    >>> ax.lines[-1].get_xydata().tolist()
    [[1.0, -3.0]]
    """
    style.require(steps, Trace, "every update, from pn.trace")
    history, cases = steps.history, steps.cases
    if history.shape[1] != 2:
        raise ValueError(
            f"A path needs 2 weights, and this run has {history.shape[1]}. Try plot.mistakes."
        )
    if view is None:
        view = style.view_around(np.vstack([history, [0, 0]]), 0.25)
    options: dict[str, Any] = {"generous": generous, "names": names, "view": view, "ax": ax}
    ax = weight_space(cases.inputs, cases.signs, bias=cases.bias, ties=steps.ties, **options)
    long = steps.n_updates > MAX_ARROWS  # joined up, these would be a block of ink
    if long:
        ax.plot(*history.T, ".", color=style.MUTED, ms=3, mew=0)
        ax.set_xlabel(f"{ax.get_xlabel()}\n(a dot for each of {steps.n_updates:,} updates)")
    for before, after in pairwise(history[-6:] if long else history):
        arrow(before, after, ax=ax)
    ax.plot(*history[0], "o", color=style.WEIGHTS, mfc="white", ms=5, zorder=6)
    ax.plot(*history[-1], "o", color=style.WEIGHTS, ms=5, zorder=6)
    return ax
