"""What each colour means, and the marks that figures share.

A colour never carries its meaning alone: a shape, a line style or a label goes with it.
"""

from __future__ import annotations

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import FancyArrowPatch, Polygon
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from .._input.arrays import as_vector
from .._types import Floats

POSITIVE = "#1565b0"
"""Target 1, with round dots and solid planes."""
NEGATIVE = "#c2500a"
"""Target 0, with hollow squares and dashed planes."""
WEIGHTS = "#1c1c1c"
"""The weights, their path and their boundary."""
FEASIBLE = "#1b7f4d"
"""Weights that get every case right; hatched where generously so."""
REFERENCE = "#946c00"
"""A fixed vector that a proof measures against, and the bounds that follow."""
CLASH = "#a02a9c"
"""Mistakes, and the cases of a witness."""
MUTED = "#686868"
"""Axes, guides and anything that is there for comparison."""

PANEL_INCHES = 3.6


def panels(
    n_panels: int = 1, *, width: float | None = None, height: float = 3.8, description: str = ""
) -> tuple[Figure, Any]:
    """A figure with a row of axes in the site's style: one axes, or an array of them.

    ``width`` and ``height`` are those of one panel, in inches. The ``description``
    becomes the figure's label, which the site uses as its alt text.

    Examples
    --------
    >>> figure, (left, right) = pn.plot.panels(2, description="Two empty panels.")
    >>> figure.get_label()
    'Two empty panels.'
    """
    width = width or (PANEL_INCHES if n_panels > 1 else 4.2)
    room = ConstrainedLayoutEngine(w_pad=0.08, h_pad=0.08)
    figure, axes = plt.subplots(1, n_panels, figsize=(n_panels * width, height), layout=room)
    figure.set_label(description)
    for ax in figure.axes:
        ax.spines[["top", "right"]].set_visible(False)
        ax.spines[:].set_color(MUTED)
        ax.tick_params(color=MUTED, labelcolor=MUTED)
        ax.locator_params(nbins=5, steps=[1, 2, 5, 10])
    return figure, axes


def label(
    text: str,
    point: ArrayLike,
    offset: tuple[float, float] = (0, 0),
    *,
    color: str = WEIGHTS,
    ax: Axes | None = None,
) -> Axes:
    """Write beside a point. ``offset``, in printer's points, also says on which side.

    Examples
    --------
    >>> ax = pn.plot.label("the start", (0, 0), (6, 6))
    >>> ax.texts[0].get_horizontalalignment()
    'left'
    """
    ax = axes_or_new(ax)
    x, y = as_vector(point, "point", 2)
    ax.annotate(
        text,
        (x, y),
        xytext=offset,
        textcoords="offset points",
        color=color,
        ha=("right", "center", "left")[int(np.sign(offset[0])) + 1],
        va=("top", "center", "bottom")[int(np.sign(offset[1])) + 1],
        annotation_clip=False,
        zorder=8,
    )
    return ax


def arrow(
    start: ArrayLike, end: ArrayLike, *, color: str = WEIGHTS, ax: Axes | None = None
) -> Axes:
    """Draw an arrow whose tip is exactly at ``end``.

    Examples
    --------
    >>> len(pn.plot.arrow((0, 0), (1, 1)).patches)
    1
    """
    ax = axes_or_new(ax)
    (x0, y0), (x1, y1) = as_vector(start, "start", 2), as_vector(end, "end", 2)
    look: dict[str, Any] = {"arrowstyle": "-|>", "mutation_scale": 13, "linewidth": 1.5}
    ax.add_patch(
        FancyArrowPatch((x0, y0), (x1, y1), shrinkA=0, shrinkB=0, color=color, zorder=5, **look)
    )
    return ax


def axes_or_new(ax: Axes | None) -> Axes:
    return panels()[1] if ax is None else ax


def whole_ticks() -> MaxNLocator:
    return MaxNLocator(5, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)


def plain(text: object) -> str:
    """A caller's text, which matplotlib must not read as mathematics."""
    return str(text).replace("$", r"\$")


def shade(ax: Axes, polygon: Floats, color: str, alpha: float = 0.12, **look: Any) -> None:
    if len(polygon) > 2:
        look = {"facecolor": (color, alpha), "linewidth": 0, "zorder": 0.5, **look}
        ax.add_patch(Polygon(polygon, **look))


def set_view(ax: Axes, view: ArrayLike) -> Floats:
    """Show left, right, bottom, top, with true right angles unless the two scales are far apart."""
    edges = as_vector(view, "view")
    if len(edges) != 4 or not (edges[::2] < edges[1::2]).all():
        raise ValueError(f"view must be (left, right, bottom, top), not {view!r}.")
    left, right, bottom, top = edges
    ax.set(xlim=(left, right), ylim=(bottom, top))
    width, height = right - left, top - bottom
    if 1 / 3 <= width / height <= 3:
        ax.set_box_aspect(height / width)  # unlike set_aspect, this holds at any scale
    return view_of(ax)


def view_of(ax: Axes) -> Floats:
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    return np.array([[left, bottom], [right, bottom], [right, top], [left, top]])


def view_around(points: Floats, padding: float = 0.15) -> list[float]:
    low, high = points.min(axis=0), points.max(axis=0)
    span = np.where(high > low, high - low, np.where(low != 0, abs(low), 4))
    span = np.maximum(span, 1e-12 * abs(low))  # matplotlib cannot zoom further
    room = padding * (np.full(2, span.max()) if span.max() < 3 * span.min() else span)
    return [low[0] - room[0], high[0] + room[0], low[1] - room[1], high[1] + room[1]]
