"""The evidence behind a verdict: hulls that cross or stay apart, and the widest margin."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import ConvexHull, QhullError

from .._types import Floats
from ..geometry import clip
from ..verdicts import Margin, Verdict
from . import style
from ._data import Flat, boundary, draw, flatten


def _hull(ax: Axes, points: Floats, color: str, linestyle: str) -> None:
    if len(points) < 2:
        return
    span = np.ptp(points, axis=0)
    corners: NDArray[Any]
    try:
        corners = ConvexHull((points - points[0]) / np.where(span, span, 1)).vertices
    except QhullError:  # the points lie on a line
        corners = np.argsort(points[:, np.argmax(span > 0)])[[0, -1]]
    style.shade(ax, points[corners], color)
    x, y = points[np.append(corners, corners[0]) if len(corners) > 2 else corners].T
    ax.plot(x, y, color=color, linestyle=linestyle, linewidth=1.2)


def _ring(ax: Axes, points: Floats, color: str) -> None:
    ax.plot(*points.T, "o", ms=15, mfc="none", mec=color, mew=1.2, zorder=5)


def verdict(result: Verdict, *, ax: Axes | None = None) -> Axes:
    """Draw each class's convex hull, with the boundary between them or a point that is in both.

    The witness's cases are ringed and the shared point is a cross. More than two
    features are flattened as in :func:`data_space`. Flattened hulls can cross where
    the real ones do not, but the cross marks a point that the real ones share. A
    witness without a bias is drawn as the hull of the signed cases, round the origin.

    Examples
    --------
    >>> ax = pn.plot.verdict(pn.separability(*pn.datasets.gate("XNOR")))
    >>> ax.lines[-1].get_xydata().round(9).tolist()
    [[0.5, 0.5]]
    """
    cases, witness = result.cases, result.witness
    folded = witness is not None and not cases.bias
    flat = flatten(replace(cases, inputs=cases.signed()) if folded else cases, result.weights)
    if folded:
        names = [name and f"{name}, times the sign" for name in flat.names]
        flat = Flat(flat.points, None, (names[0], names[1]))
    ax = style.axes_or_new(ax)
    draw(ax, cases, flat)
    positive = cases.signs > 0
    if folded:
        _hull(ax, flat.points, style.CLASH, "-")
    else:
        _hull(ax, flat.points[positive], style.POSITIVE, "-")
        _hull(ax, flat.points[~positive], style.NEGATIVE, "--")
    if witness is not None:
        _ring(ax, flat.points[witness > 0], style.CLASH)
        ax.plot(*(witness @ flat.points), "X", color=style.CLASH, ms=10, mec="white", zorder=6)
    return ax


def margin(result: Margin, *, view: ArrayLike | None = None, ax: Axes | None = None) -> Axes:
    """Draw the boundary with the widest margin, and the empty band where ``|w·x| < γ``.

    The cases that fix the margin are ringed. More than two features are flattened as
    in :func:`data_space`, which has the same ``view``. With a bias, the band is wider
    than 2γ, because γ is a distance in the space that includes the constant 1.

    Examples
    --------
    >>> ax = pn.plot.margin(pn.max_margin(*pn.datasets.clouds()))
    >>> [text.get_text().strip() for text in ax.get_legend().get_texts()]
    ['target 1', 'target 0']
    """
    flat = flatten(result.cases, result.weights)
    assert flat.weights is not None
    ax = style.axes_or_new(ax)
    draw(ax, result.cases, replace(flat, weights=None), view)
    normal, bias, gamma = flat.weights[:2], flat.weights[2], result.margin
    band = clip(style.view_of(ax), [normal, -normal], [-gamma - bias, bias - gamma])
    style.shade(ax, band, style.REFERENCE, 0.15)
    boundary(flat.weights, shade=False, ax=ax)
    for edge in (-gamma, gamma) if normal.any() else ():
        boundary([*normal, bias + edge], shade=False, ax=ax, color=style.REFERENCE, ls=":")
    _ring(ax, flat.points[result.support], style.REFERENCE)
    return ax
