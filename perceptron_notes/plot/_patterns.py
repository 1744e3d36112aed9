"""Strips of pixels."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from numpy.typing import ArrayLike

from .._input.arrays import as_rows
from .._text import number
from . import style

MAX_RULED = 40


def patterns(
    X: ArrayLike, *, color: str = style.POSITIVE, totals: bool = True, ax: Axes | None = None
) -> Axes:
    """Draw each row of ``X`` as a strip of pixels, filled where they are on.

    Negative values are orange, with a minus sign. With ``totals``, each column's sum is written
    under it. Past 40 rows or columns the ruling is left out, and past 40 columns the totals.

    Examples
    --------
    >>> ax = pn.plot.patterns([[1, 1, 0], [0, 1, 1]])
    >>> [tick.get_text() for tick in ax.get_xticklabels()]
    ['1', '2', '1']
    """
    strips = as_rows(X)
    n_strips, n_pixels = strips.shape
    ax = style.axes_or_new(ax)
    shades = LinearSegmentedColormap.from_list("pixels", [style.NEGATIVE, "#eeeeee", color])
    most = abs(strips).max() or 1
    if max(strips.shape) <= MAX_RULED:
        columns, rows = np.arange(n_pixels + 1) - 0.5, np.arange(n_strips + 1) - 0.5
        ax.pcolor(columns, rows, strips, cmap=shades, vmin=-most, vmax=most, ec="white", lw=0.5)
        down, across = np.nonzero(strips < 0)
        ax.hlines(down, across - 0.25, across + 0.25, color="white", lw=1)
        ax.set(aspect="equal", xlim=(-0.5, n_pixels - 0.5), ylim=(n_strips - 0.5, -0.5))
    else:
        ax.imshow(strips, cmap=shades, vmin=-most, vmax=most, aspect="auto")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    ax.set(xticks=[], yticks=[])
    if totals and n_pixels <= MAX_RULED:
        sums = [number(total) for total in strips.sum(axis=0)]
        room = ax.bbox.width * 72 / ax.figure.dpi / max(strips.shape)  # a pixel, in points
        upright = 7 * max(map(len, sums)) < room
        ax.set_xticks(range(n_pixels), sums, rotation=0 if upright else 90)
        ax.tick_params(labelsize=min(10, 0.75 * room))
        ax.set_xlabel("total for each pixel")
    return ax
