"""How a run went: its mistakes, and its distance from a reference vector."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..geometry import is_generously_feasible
from ..learning import Trace
from . import style

MAX_MARKERS = 60
MAX_DOTS = 2000


def mistakes(steps: Trace, *, ax: Axes | None = None) -> Axes:
    """Draw the number of mistakes in each epoch.

    Examples
    --------
    >>> ax = pn.plot.mistakes(pn.trace(*pn.datasets.gate("AND")))
    >>> ax.lines[0].get_ydata().tolist()
    [2, 3, 3, 2, 1, 0]
    """
    style.require(steps, Trace, "every update, from pn.trace")
    counts = steps.mistakes_per_epoch
    ax = style.axes_or_new(ax)
    # Joined up, hundreds of jumping counts are a block of ink.
    look = "o-" if len(counts) <= MAX_MARKERS else "." if len(counts) <= MAX_DOTS else "-"
    epochs = np.arange(1, len(counts) + 1)
    ax.plot(epochs, counts, look, color=style.CLASH, ms=4, lw=1.2, clip_on=False)
    ax.set(xlabel="epoch", ylabel="mistakes in the epoch", ylim=(0, 1.15 * max(counts.max(), 1)))
    ax.locator_params(integer=True, min_n_ticks=1)
    return ax


def distance(steps: Trace, reference: ArrayLike, *, ax: Axes | None = None) -> Axes:
    """Draw the squared distance to a reference vector after each update, against its guarantee.

    The dashed line starts level and falls by the squared length of each update. If the
    reference is generously feasible (times the learning rate), the distance stays under it.

    Examples
    --------
    >>> steps = pn.trace([[0, 2]], [1], bias=False, initial_weights=[0, -1])
    >>> [line.get_ydata().tolist() for line in pn.plot.distance(steps, [0, 3]).lines]
    [[16.0, 12.0], [16.0, 4.0]]
    """
    style.require(steps, Trace, "every update, from pn.trace")
    squares = steps.squared_distances(reference)
    cases, scaled = steps.cases, np.ravel(reference) / steps.learning_rate
    generous = is_generously_feasible(scaled, cases.inputs, cases.signs, bias=cases.bias)
    promise = "guaranteed" if generous else "guaranteed only if\ngenerously feasible"
    falls = ((steps.learning_rate * steps.signed_inputs) ** 2).sum(axis=1)
    guarantee = squares[0] - np.append(0, np.cumsum(falls))
    ax = style.axes_or_new(ax)
    marker = "o" if len(squares) <= MAX_MARKERS else ""
    ax.plot(guarantee, "--", color=style.REFERENCE, label=promise)
    ax.plot(squares, color=style.WEIGHTS, marker=marker, ms=4, label="measured")
    ax.set(xlabel="updates", ylabel=r"squared distance to $\mathbf{w}^*$")
    ax.locator_params("x", integer=True, min_n_ticks=1)
    style.legend_below(ax, ax.lines[-2:])
    return ax
