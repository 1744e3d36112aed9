"""Data space: examples are points, and the weights are a boundary."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from .._input.arrays import as_vector, lengths
from .._input.cases import Cases, as_cases
from .._types import Floats
from ..geometry import clip, line_in
from . import style
from ._marks import beside, name_line, named_rows


@dataclass(frozen=True)
class Flat:
    """Examples in two coordinates, and weights (bias last) that give the same activations there."""

    points: Floats
    weights: Floats | None
    names: tuple[str, str]


def _with_bias(weights: ArrayLike, n_features: int) -> Floats:
    w = as_vector(weights, "weights")
    return np.append(w, 0) if len(w) == n_features else as_vector(w, "weights", n_features + 1)


def flatten(cases: Cases, given: ArrayLike | None) -> Flat:
    inputs, n = cases.inputs, cases.schema.n_features
    names = [style.plain(name) for name in cases.schema.columns or ()] or ["$x_1$", "$x_2$"]
    weights = None if given is None else _with_bias(given, n)
    if n == 2:
        return Flat(inputs, weights, (names[0], names[1]))
    if n == 1:
        on_line = None if weights is None else np.insert(weights, 1, 0.0)
        return Flat(np.column_stack([inputs, np.zeros(len(inputs))]), on_line, (names[0], ""))
    spread = cases.rescaled()[0].inputs
    spread = spread - spread.mean(axis=0) * cases.bias
    if weights is None:
        return Flat(widest(spread), None, ("widest spread", "next widest spread"))
    # With the activation as one axis, no example can appear on the wrong side of the boundary.
    activations = inputs @ weights[:-1] + weights[-1]
    if np.ptp(activations):
        along = activations - activations.mean()
        along /= lengths(along)
        spread -= np.outer(along, along @ spread)
    points = np.column_stack([activations, widest(spread)[:, 0]])
    return Flat(
        points, np.array([1.0, 0, 0]), (r"activation $\mathbf{w \cdot x}$", "widest other spread")
    )


def widest(centred: Floats) -> Floats:
    """The rows' coordinates along their first two principal directions."""
    tall = len(centred) > centred.shape[1]
    directions = np.linalg.svd(centred.T @ centred if tall else centred, full_matrices=False)[2][:2]
    # The sign of a direction is arbitrary; fix it, so that every machine draws one picture.
    largest = np.take_along_axis(directions, abs(directions).argmax(axis=1)[:, None], axis=1)
    points = centred @ (directions * np.sign(largest)).T
    points[:, abs(points).max(axis=0) < 1e-6] = 0  # rounding is not a spread
    return np.pad(points, ((0, 0), (0, 2 - len(directions))))


def draw(
    ax: Axes, cases: Cases, flat: Flat, view: ArrayLike | None = None, names: Sequence[str] = ()
) -> None:
    style.set_view(ax, style.view_around(flat.points) if view is None else view)
    ax.set(xlabel=flat.names[0], ylabel=flat.names[1])
    if cases.schema.n_features != 2:
        ax.set_box_aspect(None)
    if cases.schema.n_features == 1:
        ax.set(yticks=[], box_aspect=0.3)
        ax.spines["left"].set_visible(False)
        ax.axhline(0, color=style.MUTED, linewidth=0.6)
    if flat.weights is not None:
        boundary(flat.weights, ax=ax)
    size = 8 if len(flat.points) <= 12 else 5.5 if len(flat.points) <= 200 else 3
    looks: list[dict[str, Any]] = [
        {"marker": "s", "color": style.NEGATIVE, "mfc": "none", "mew": size / 5},
        {"marker": "o", "color": style.POSITIVE, "mew": 0},
    ]
    handles = []
    for sign, look, label in zip((-1, 1), looks, cases.schema.labels.tolist(), strict=True):
        text = style.plain(label) if isinstance(label, str) else f"label {label}"
        x, y = flat.points[cases.signs == sign].T
        handles += ax.plot(x, y, ls="", ms=size, zorder=4, label=f" {text}", **look)
    if len(names) == 0:
        style.legend_below(ax, handles[::-1])
    for name, rows, color in named_rows(names, cases.signs):
        outward = flat.points[rows[0]] - flat.points.mean(axis=0)
        beside(name, flat.points[rows], np.where(outward.any(), outward, 1), color=color, ax=ax)


def data_space(
    X: ArrayLike,
    y: ArrayLike,
    weights: ArrayLike | None = None,
    *,
    names: Sequence[str] = (),
    view: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the examples as points and, if ``weights`` are given, their boundary.

    One feature is drawn on a line. With more than two, the activation runs across
    and the widest remaining spread of the rescaled features runs up, so each example
    is on its true side; without weights, both axes are such spreads.

    Parameters
    ----------
    weights : shape (n_features,), or (n_features + 1,) with the bias last
    names : one for each example
        Written beside the points, in place of a legend. A repeated name is written once.
    view : (left, right, bottom, top)
        The default takes in every example.

    Examples
    --------
    >>> X, y = pn.datasets.gate("AND")
    >>> pn.plot.data_space(X, y, pn.train(X, y).weights).get_xlabel()
    '$x_1$'
    """
    cases = as_cases(X, y, bias=True)
    flat = flatten(cases, weights)
    ax = style.axes_or_new(ax)
    draw(ax, cases, flat, view, names)
    w = flat.weights
    if w is not None and w[:2].any() and len(line_in(style.view_of(ax), w[:2], -w[2])) == 0:
        _note(ax, "the boundary is outside this view")
    return ax


def _note(ax: Axes, text: str) -> None:
    ax.text(0.5, 0.98, text, transform=ax.transAxes, ha="center", va="top", color=style.MUTED)


def boundary(
    weights: ArrayLike,
    *,
    shade: bool = True,
    name: str = "",
    sides: Sequence[str] = (),
    ax: Axes | None = None,
    **line: Any,
) -> Axes:
    """Draw the boundary of (w₁, w₂) or (w₁, w₂, bias) across the axes' present view.

    With ``shade``, the side that outputs 1 is tinted. ``name`` is written on the line, and
    ``sides`` on the sides that output 0 and 1. Other keywords style the line.
    If w₁ and w₂ are both 0 there is no line, and the picture says so.

    Examples
    --------
    >>> pn.plot.boundary([1, 0, -0.5]).lines[0].get_xydata().tolist()
    [[0.5, -1.0], [0.5, 1.0]]
    """
    w, ax = _with_bias(weights, 2), style.axes_or_new(ax)
    if not ax.has_data() and ax.get_autoscale_on():
        reach = 2 * abs(w[2]) / lengths(w[:2]) if w[:2].any() and w[2] else 1.0
        style.set_view(ax, [-reach, reach, -reach, reach])
    box = style.view_of(ax)
    ax.set_autoscale_on(False)  # the line ends where this view does
    if shade:
        style.shade(ax, clip(box, w[:2], -w[2]), style.POSITIVE, 0.1)
    ends = line_in(box, w[:2], -w[2])
    line = {"color": style.WEIGHTS, "zorder": 3, **normalize_kwargs(line, Line2D)}
    ax.plot(*ends.T, **line)
    for text, sign in zip(sides, (-1, 1), strict=False):
        if len(ends) and len(side := clip(box, sign * w[:2], -sign * w[2])) > 2:
            inside = np.linspace(side.mean(axis=0), side, 8)[:-1].reshape(-1, 2)
            beside(text, inside, (0, 0), color=style.LOOKS[sign > 0][0], ax=ax)
    name_line(ax, name, ends, line["color"])
    if not w[:2].any():
        _note(ax, f"no boundary: activation {w[2]:g} everywhere")
    return ax
