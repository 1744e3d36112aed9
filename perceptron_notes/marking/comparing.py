"""Hold a perceptron that you wrote against the package's, update by update."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_floats, require_finite
from .._text import Readable, counted, vector
from .._types import Integers
from ..learning import Trace, trace
from ..learning.learner import Options
from .slips import CAUSES, changes, pass_ends, shared_rows, slip_at, slip_overall, without_repeats


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Readable):
    """The result of :func:`compare`."""

    update: int | None
    """The first update that differs, counting from 1; 0 for the start; None if none does."""
    difference: str
    """What each side has at that update."""
    cause: str
    """The likely cause, or an empty string if the two agree."""

    @property
    def agrees(self) -> bool:
        """Whether the two made the same updates."""
        return self.update is None

    def __str__(self) -> str:
        return self.difference + (f"\nLikely cause: {self.cause}." if self.cause else "")


def compare(
    history: ArrayLike, X: ArrayLike, y: ArrayLike, **options: Unpack[Options]
) -> Comparison:
    """Find the first update where your perceptron leaves :func:`trace`, and guess why.

    It recognises 0/1 targets used as signs, another tie rule (``<`` for ``<=``), a
    forgotten bias, updating on every case, a flipped sign, another learning rate, and
    several ways of recording the history wrongly.

    Parameters
    ----------
    history : shape (n_updates + 1, n_weights)
        Your starting weights, then a copy of your weights after each update, with the
        bias last. Rows that repeat the one before are ignored.
    X, y, **options
        As for :func:`train`. Pass the epoch limit that your own run had.

    Returns
    -------
    :class:`Comparison`

    Examples
    --------
    >>> X, y = pn.datasets.gate("AND")
    >>> pn.compare(pn.trace(X, y).history, X, y)
    All 11 updates agree.
    >>> pn.compare([[0, 0, 0], [1, 1, 1]], X, y).update
    1
    """
    recorded = require_finite(as_floats(history, "history"), "history")
    if recorded.ndim != 2 or recorded.size == 0:
        raise ValueError(
            "history needs the starting weights and then one row of weights per update; "
            f"its shape is {recorded.shape}."
        )
    steps = trace(X, y, **options)
    yours = without_repeats(recorded)
    updates = _updates(steps, len(yours))
    ours = steps.history[updates]
    if yours.shape[1] != ours.shape[1]:
        found = f"You have {counted(yours.shape[1], 'weight')}; the package has {ours.shape[1]}."
        forgot = steps._cases.bias and yours.shape[1] == ours.shape[1] - 1
        return Comparison(0, found, CAUSES["bias" if forgot else "shape"])

    k = shared_rows(yours, ours)
    if k == len(yours) == len(ours):
        return Comparison(None, f"All {counted(k - 1, 'update')} agree.", "")
    if k == 0:
        found = f"You start at {vector(yours[0])}; the package starts at {vector(ours[0])}."
        return Comparison(0, found, CAUSES["alias" if len(yours) == 1 < len(recorded) else "start"])

    package = "stops"
    if k < len(ours):
        package = f"goes to {vector(ours[k])}, on row {steps.rows[updates[k] - 1]}"
    you = f"go to {vector(yours[k])}" if k < len(yours) else "stop"
    found = f"Update {k} differs. From {vector(ours[k - 1])} you {you}; the package {package}."
    if k == len(ours) and not steps.converged:
        return Comparison(k, found, CAUSES["passes"])
    slip = slip_overall(k, yours, ours, steps, options) or slip_at(k, yours, ours, steps)
    return Comparison(k, found, CAUSES[slip])


def _updates(steps: Trace, wanted: int) -> Integers:
    """Rows of the history that differ from the one before, going on round a cycle if wanted."""
    updates = np.flatnonzero(changes(steps.history))
    if steps.outcome == "repeated":
        ends = pass_ends(steps)
        first = ends[(steps.history[ends] == steps.weights).all(axis=1)][0]
        if len(cycle := updates[updates > first]):
            return np.append(updates, np.resize(cycle, max(0, wanted - len(updates))))
    return updates
