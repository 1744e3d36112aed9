"""Labels, arrows and rings."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch
from numpy.typing import ArrayLike

from .._input.arrays import as_inputs, as_vector
from .._types import Floats, Integers, Signs
from ._placing import MovingLabel
from .style import CLASH, LOOKS, WEIGHTS, axes_or_new, plain

MAX_PLACES = 40
NEAR_ENDS = (0.9, 0.1, 0.8, 0.2, 0.7, 0.3)
NEAR_MIDDLE = (0.5, 0.4, 0.6)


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
    ax, places = axes_or_new(ax), as_inputs(points, 2)
    look: dict[str, Any] = {"ha": "center", "va": "center", "color": color, "zorder": 8}
    name = MovingLabel(text, places[0], (0, 0), "data", "offset points", None, False, **look)
    name.points = places[:: 1 + len(places) // MAX_PLACES]
    name.toward = as_vector(toward, "toward", 2)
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
    name_line(ax, name, np.array([a, b]), color, NEAR_MIDDLE)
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
    ax: Axes, name: str, ends: Floats, color: str, shares: Sequence[float] = NEAR_ENDS
) -> None:
    if name and len(ends) and (step := ends[1] - ends[0]).any():
        beside(name, ends[0] + np.outer(shares, step), step[::-1] * [-1, 1], color=color, ax=ax)


def named_rows(names: Sequence[str], signs: Signs) -> Iterator[tuple[str, Integers, str]]:
    if len(names) not in (0, len(signs)):
        raise ValueError(f"names has {len(names)} entries, and there are {len(signs)} examples.")
    texts = np.array(["" if name is None else plain(name) for name in names])
    for name in filter(None, dict.fromkeys(texts.tolist())):
        rows = np.flatnonzero(texts == name)
        yield name, rows, LOOKS[signs[rows[0]] > 0][0]
