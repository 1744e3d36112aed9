"""What each colour means, and the marks that figures share.

A colour never carries its meaning alone: a shape, a line style or a label goes with it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import FancyArrowPatch, Polygon
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import ScaledTranslation
from numpy.typing import ArrayLike

from .._input.arrays import as_rows, as_vector
from .._types import Floats, Integers, Signs
from ._labels import MovingLabel

POSITIVE = "#1565b0"
"""Label 1, with round dots and solid planes."""
NEGATIVE = "#c2500a"
"""Label 0, with hollow squares and dashed planes."""
WEIGHTS = "#1c1c1c"
"""The weights, their path and their boundary."""
FEASIBLE = "#1b7f4d"
"""Weights that classify every example correctly; hatched where generously feasible."""
REFERENCE = "#946c00"
"""A fixed vector that a proof measures against, and the bounds that follow."""
CLASH = "#a02a9c"
"""Mistakes, and the examples of a witness."""
MUTED = "#686868"
"""Axes, guides and anything that is there for comparison."""

PANEL_INCHES = 3.6
LOOKS = {True: (POSITIVE, "-"), False: (NEGATIVE, "--")}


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
    across, up = np.sign(offset).astype(int)
    look: dict[str, Any] = {"color": color, "zorder": 8, "annotation_clip": False}
    look |= {"ha": ("center", "left", "right")[across], "va": ("center", "bottom", "top")[up]}
    ax.annotate(text, (x, y), offset, textcoords="offset points", **look)
    return ax


def beside(
    text: str,
    points: ArrayLike,
    toward: ArrayLike = (1, 1),
    *,
    color: str = WEIGHTS,
    ax: Axes | None = None,
) -> Axes:
    """Write beside a point, or beside any one of several, where the text covers least.

    It tries the side ``toward`` first. With ``toward=(0, 0)`` it is centred on the point.

    Examples
    --------
    >>> pn.plot.beside("a line", [[0, 0], [1, 1]], toward=(-1, 1)).texts[0].get_text()
    'a line'
    """
    ax, places = axes_or_new(ax), as_rows(points)
    look: dict[str, Any] = {"ha": "center", "va": "center", "color": color, "zorder": 8}
    name = MovingLabel(text, places[0], (0, 0), "data", "offset points", None, False, **look)
    name.points, name.toward = places, as_vector(toward, "toward", 2)
    ax.add_artist(name).set(in_layout=False, clip_on=False)
    return ax


def arrow(
    start: ArrayLike,
    end: ArrayLike,
    *,
    name: str = "",
    color: str = WEIGHTS,
    ax: Axes | None = None,
) -> Axes:
    """Draw an arrow whose tip is exactly at ``end``, with its ``name`` near the middle.

    Examples
    --------
    >>> len(pn.plot.arrow((0, 0), (1, 1)).patches)
    1
    """
    ax, a, b = axes_or_new(ax), as_vector(start, "start", 2), as_vector(end, "end", 2)
    look: dict[str, Any] = {"arrowstyle": "-|>", "mutation_scale": 13, "lw": 1.5, "zorder": 5}
    ax.add_patch(FancyArrowPatch(tuple(a), tuple(b), shrinkA=0, shrinkB=0, color=color, **look))
    name_line(ax, name, np.array([a, b]), color, (0.5, 0.4, 0.6))
    return ax


def ring(points: ArrayLike, *, color: str = CLASH, ax: Axes | None = None) -> Axes:
    """Draw a ring round each point.

    Examples
    --------
    >>> pn.plot.ring([[0, 0], [1, 1]]).lines[0].get_xdata().tolist()
    [0, 1]
    """
    ax = axes_or_new(ax)
    ax.plot(*np.reshape(points, (-1, 2)).T, "o", ms=16, mfc="none", mec=color, mew=1.4, zorder=5)
    return ax


def name_line(
    ax: Axes,
    name: str,
    ends: Floats,
    color: str,
    shares: ArrayLike = (0.9, 0.1, 0.8, 0.2, 0.7, 0.3),
) -> None:
    if name and len(ends) and (step := ends[1] - ends[0]).any():
        beside(name, ends[0] + np.outer(shares, step), step[::-1] * [-1, 1], color=color, ax=ax)


def named_rows(names: Sequence[str], signs: Signs) -> Iterator[tuple[str, Integers, str]]:
    if len(names) not in (0, len(signs)):
        raise ValueError(f"names has {len(names)} entries, and there are {len(signs)} examples.")
    for name in filter(None, dict.fromkeys(names)):
        rows = np.flatnonzero([other == name for other in names])
        yield plain(name), rows, LOOKS[signs[rows[0]] > 0][0]


def legend_below(ax: Axes, handles: list[Any]) -> None:
    """Under the axis label, where it covers nothing and leaves room for a title."""
    below = ax.transAxes + ScaledTranslation(0, -0.48, ax.figure.dpi_scale_trans)
    ax.legend(
        handles=handles, loc="upper center", bbox_to_anchor=(0.5, 0), bbox_transform=below,
        ncols=2, frameon=False, borderaxespad=0, borderpad=0.2, handletextpad=0.3, columnspacing=1,
    )  # fmt: skip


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


def view_around(points: ArrayLike, padding: float = 0.15) -> list[float]:
    """The (left, right, bottom, top) that holds the points, with a share of room on each side.

    Examples
    --------
    >>> pn.plot.view_around([[0, 0], [4, 2]], padding=0.25)
    [-1.0, 5.0, -1.0, 3.0]
    """
    low, high = np.min(points, axis=0), np.max(points, axis=0)
    span = np.where(high > low, high - low, np.where(low != 0, abs(low), 4))
    span = np.maximum(span, 1e-12 * abs(low))  # matplotlib cannot zoom further
    room = padding * (np.full(2, span.max()) if span.max() < 3 * span.min() else span)
    return [float(edge) for edge in np.column_stack([low - room, high + room]).flat]
