"""What each colour means, and the axes that figures share.

A colour never carries its meaning alone: a shape, a line style or a label goes with it.
"""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import Polygon
from matplotlib.transforms import ScaledTranslation
from numpy.typing import ArrayLike

from .._input.arrays import as_vector
from .._text import kind_of
from .._types import Floats

POSITIVE = "#1565b0"
"""Label 1, with round dots and solid lines."""
NEGATIVE = "#c2500a"
"""Label 0, with hollow squares and dashed lines."""
WEIGHTS = "#1c1c1c"
"""The weights, their path and their boundary."""
FEASIBLE = "#1b7f4d"
"""Weights that classify every example correctly; hatched where generously feasible."""
REFERENCE = "#946c00"
"""A fixed vector that a proof measures against, and the bounds that follow."""
CLASH = "#a02a9c"
"""Mistakes, and the point that a witness finds in both classes."""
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


def legend_below(ax: Axes, handles: list[Any]) -> None:
    """Under the axis label, where it covers nothing and leaves room for a title."""
    below = ax.transAxes + ScaledTranslation(0, -0.48, ax.figure.dpi_scale_trans)
    ax.legend(
        handles=handles, loc="upper center", bbox_to_anchor=(0.5, 0), bbox_transform=below,
        ncols=2, frameon=False, borderaxespad=0, borderpad=0.2, handletextpad=0.3, columnspacing=1,
    )  # fmt: skip


def axes_or_new(ax: Axes | None) -> Axes:
    return panels()[1] if ax is None else ax


def require(result: object, kind: type, source: str) -> None:
    if not isinstance(result, kind):
        raise TypeError(f"This needs {source}; it got {kind_of(result)}.")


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
