"""Strips of pixels."""

from __future__ import annotations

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

    With ``totals``, each column's sum is written under it. Past 40 rows or columns the
    ruling is left out, and past 40 columns the totals.

    Examples
    --------
    >>> ax = pn.plot.patterns([[1, 1, 0], [0, 1, 1]])
    >>> [tick.get_text() for tick in ax.get_xticklabels()]
    ['1', '2', '1']
    """
    strips = as_rows(X)
    n_strips, n_pixels = strips.shape
    ax = style.axes_or_new(ax)
    shades = LinearSegmentedColormap.from_list("pixels", ["#eeeeee", color])
    low, high = min(strips.min(), 0), strips.max() if strips.max() > 0 else 1
    if max(strips.shape) <= MAX_RULED:
        columns, rows = np.arange(n_pixels + 1) - 0.5, np.arange(n_strips + 1) - 0.5
        ax.pcolor(columns, rows, strips, cmap=shades, vmin=low, vmax=high, ec="white", lw=1)
        ax.set(aspect="equal", ylim=(n_strips - 0.5, -0.5))
    else:
        ax.imshow(strips, cmap=shades, vmin=low, vmax=high, aspect="auto")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    ax.set(xticks=[], yticks=[])
    if totals and n_pixels <= MAX_RULED:
        ax.set_xticks(range(n_pixels), [number(total, 3) for total in strips.sum(axis=0)])
        ax.set_xlabel("total for each pixel")
    return ax
