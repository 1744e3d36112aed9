"""Hold a perceptron that you wrote against the package's, update by update."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_floats, require_finite
from .._text import Readable, counted, vector
from .._types import Floats, Integers
from ..learning import Trace, trace
from ..learning.options import Options, takes_options
from .slips import ENDS_TOO_SOON, cause
from .steps import CLOSE, Steps, changes

NEARBY = 25  # how many steps on each side of the difference are searched for a cause


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Readable):
    """The result of :func:`compare`. It is true if the two runs agree."""

    update: int | None
    """The first update that differs, counting from 1; 0 for the start; None if none does."""
    difference: str
    """What each side has at that update."""
    cause: str
    """The causes that fit the evidence. It is empty if the two agree, or if none fits."""

    @property
    def agrees(self) -> bool:
        """Whether the two made the same updates."""
        return self.update is None

    def __bool__(self) -> bool:
        return self.agrees

    def __str__(self) -> str:
        return self.difference + (f"\nLikely cause: {self.cause}." if self.cause else "")


@takes_options
def compare(
    history: ArrayLike, X: ArrayLike, y: ArrayLike, **options: Unpack[Options]
) -> Comparison:
    """Find the first update where your perceptron leaves :func:`trace`.

    Use it to match one exact run. To ask whether a program is a perceptron at all, with any
    tie rule, rate or order, use :func:`check`. Both know the same slips.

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
    yours = recorded[changes(recorded)]
    updates = _updates(steps, len(yours))
    ours = steps.history[updates]
    if yours.shape[1] != ours.shape[1]:
        found = f"You have {counted(yours.shape[1], 'weight')}; the package has {ours.shape[1]}."
        forgot = steps.cases.bias and yours.shape[1] == ours.shape[1] - 1
        return Comparison(0, found, "a forgotten bias; end each row with it" if forgot else "")

    k = _shared_rows(yours, ours)
    if k == len(yours) == len(ours):
        return Comparison(None, f"All {counted(k - 1, 'update')} agree.", "")
    if k == 0:
        found = f"You start at {vector(yours[0])}; the package starts at {vector(ours[0])}."
        return Comparison(0, found, _cause(k, yours, ours, steps))

    package = "stops"
    if k < len(ours):
        row = steps.cases.row_name(steps.rows[updates[k] - 1])
        package = f"goes to {vector(ours[k])}, on {row}"
    you = f"go to {vector(yours[k])}" if k < len(yours) else "stop"
    found = f"Update {k} differs. From {vector(ours[k - 1])} you {you}; the package {package}."
    return Comparison(k, found, _cause(k, yours, ours, steps))


def _shared_rows(yours: Floats, ours: Floats) -> int:
    n = min(len(yours), len(ours))
    same = (abs(yours[:n] - ours[:n]) <= CLOSE * abs(ours).max(axis=0)).all(axis=1)
    return int(np.argmin(np.append(same, False)))


def _cause(k: int, yours: Floats, ours: Floats, steps: Trace) -> str:
    """The slip if a step breaks the rule, and otherwise every difference that could explain it."""
    for words, converted in {
        "your bias comes first; move it to the end of each row": np.roll(yours, -1, axis=1),
        "your last weight is minus the bias": np.column_stack([yours[:, :-1], -yours[:, -1]]),
    }.items():
        if steps.cases.bias and _shared_rows(converted, ours) == len(yours) > k:
            return words
    if k == 0:
        return "another start; record w.copy() before the first update, or pass initial_weights"
    first = max(0, k - NEARBY)
    run = Steps(yours[first : k + NEARBY], steps.cases.signed())
    slip = cause(run, [run], steps.cases.bias)
    if run.wrong_step or not yours.any():
        return slip
    if k == len(ours) and not steps.converged:
        return "your run has more epochs; give the package the same max_epochs"
    stops, tie = k == len(yours), not run.sides[k - 1 - first].all()
    if not stops and not np.isclose(run.rate, steps.learning_rate, rtol=1e-3, atol=0):
        return "another learning rate; with labels -1 and 1, label minus output is 2, not 1"
    unfinished = steps.converged and not run.ends_well and len(yours) <= k + NEARBY
    possible = {
        slip: unfinished,
        ENDS_TOO_SOON: stops or unfinished,
        "an activation of exactly 0 is treated differently": tie and (run.ends_well or not stops),
        "the examples are visited in another order": not stops and not (tie and run.in_order()),
    }
    return ". Or ".join(words for words, fits in possible.items() if fits)


def _updates(steps: Trace, wanted: int) -> Integers:
    """Rows of the history that differ from the one before, going on round a cycle if wanted."""
    updates = np.flatnonzero(changes(steps.history))
    if steps.outcome == "repeated":
        ends = np.append(0, np.cumsum(steps.mistakes_per_epoch))
        first = ends[(steps.history[ends] == steps.weights).all(axis=1)][0]
        if len(cycle := updates[updates > first]):
            return np.append(updates, np.resize(cycle, max(0, wanted - len(updates))))
    return updates
