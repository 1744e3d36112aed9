"""The evidence behind a verdict: hulls that cross or stay apart, and the widest margin."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from .._input.arrays import as_inputs
from .._types import Floats
from ..geometry import clip
from ..verdicts import Margin, Verdict
from . import style
from ._data import boundary, draw, flatten
from ._marks import ring


def _arc(points: Floats, a: Floats, b: Floats) -> list[Floats]:
    """The corners of the points' hull that lie to the left on the way from a to b, a first."""
    heights = (b - a)[0] * (points - a)[:, 1] - (b - a)[1] * (points - a)[:, 0]
    if not (heights > 0).any():
        return [a]
    outside, furthest = points[heights > 0], points[heights.argmax()]
    return _arc(outside, a, furthest) + _arc(outside, furthest, b)


def hull(
    points: ArrayLike, *, color: str = style.POSITIVE, ax: Axes | None = None, **line: Any
) -> Axes:
    """Shade the convex hull of points in a plane. Other keywords style its outline.

    Examples
    --------
    >>> pn.plot.hull([[0, 0], [1, 1], [3, 0], [0, 3]]).lines[0].get_xydata().tolist()
    [[0.0, 0.0], [0.0, 3.0], [3.0, 0.0], [0.0, 0.0]]
    """
    ax, inside = style.axes_or_new(ax), as_inputs(points, 2)
    span = np.where(np.ptp(inside, axis=0), np.ptp(inside, axis=0), 1)
    inside = inside / span
    first, last = inside[np.lexsort(inside.T)[[0, -1]]]
    corners = span * [*_arc(inside, first, last), *_arc(inside, last, first), first]
    style.shade(ax, corners[:-1], color)
    # A segment is drawn one way only, or its dashes would fill in.
    ax.plot(*corners[: 2 if len(corners) == 3 else None].T, color=color, **line)
    return ax


def verdict(result: Verdict, *, names: Sequence[str] = (), ax: Axes | None = None) -> Axes:
    """Draw each class's convex hull, with the boundary between them or a point that is in both.

    The witness's examples are ringed and the shared point is a cross. ``names``, and the
    flattening of more than two features, are as in :func:`data_space`. Flattened hulls can
    cross where the real ones do not, but the cross marks a point that the real ones share.
    A witness without a bias is drawn as the hull of the signed inputs, round the origin.

    Examples
    --------
    >>> ax = pn.plot.verdict(pn.separability(*pn.datasets.gate("XNOR")))
    >>> ax.lines[-1].get_xydata().round(9).tolist()
    [[0.5, 0.5]]
    """
    style.require(result, Verdict, "pn.separability(X, y)")
    cases, witness = result.cases, result.witness
    folded = witness is not None and not cases.bias
    flat = flatten(replace(cases, inputs=cases.signed()) if folded else cases, result.weights)
    if folded:
        across, up = (name and f"{name}, times the sign" for name in flat.names)
        flat = replace(flat, names=(across, up))
    ax = style.axes_or_new(ax)
    draw(ax, cases, flat, names=names)
    if folded:
        hull(flat.points, color=style.CLASH, ax=ax)
    for sign in () if folded else np.unique(cases.signs):
        color, dashes = style.LOOKS[sign > 0]
        hull(flat.points[cases.signs == sign], color=color, linestyle=dashes, ax=ax)
    if witness is not None:
        ring(flat.points[witness > 0], color=style.REFERENCE, ax=ax)
        ax.plot(*(witness @ flat.points), "X", color=style.CLASH, ms=10, mec="white", zorder=6)
    return ax


def margin(result: Margin, *, view: ArrayLike | None = None, ax: Axes | None = None) -> Axes:
    """Draw the boundary with the widest margin, and the empty band where ``|w·x| < γ``.

    The examples that fix the margin are ringed. More than two features are flattened as
    in :func:`data_space`, which has the same ``view``. With a bias, the band is wider
    than 2γ, because γ is a distance in the space that includes the constant 1.

    Examples
    --------
    >>> ax = pn.plot.margin(pn.max_margin(*pn.datasets.clouds()))
    >>> [text.get_text().strip() for text in ax.get_legend().get_texts()]
    ['label 1', 'label 0']
    """
    style.require(result, Margin, "pn.max_margin(X, y)")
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
    ring(flat.points[result.support], color=style.REFERENCE, ax=ax)
    return ax
