"""Better weights to keep than the last ones, when the data is not separable.

Both functions watch the updates of the one loop; neither changes what it does.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from .. import rule
from .._text import counted
from .._types import Floats
from .learner import PRODUCTS_PER_BURST, Learner, outputs_one, read_only
from .options import Options, takes_options
from .training import Run, Unit, finished


@dataclass(frozen=True, eq=False, repr=False)
class Kept(Unit):
    """The result of :func:`pocket` or :func:`averaged`: a :class:`Unit` drawn from a run."""

    n_errors: int
    """The number of training cases that these weights predict wrongly."""
    run: Run
    """The run itself, with its last weights."""

    def __str__(self) -> str:
        return (
            f"Kept from a run of {counted(self.run.n_updates, 'update')}; "
            f"wrong on {counted(self.n_errors, 'training case')}.\n{super().__str__()}"
        )


def _kept(weights: Floats, learner: Learner) -> Kept:
    cases = learner.cases
    wrong = outputs_one(weights, cases.inputs, learner.ties, cases.schema) != (cases.signs > 0)
    return Kept(weights, learner.ties, cases.schema, int(wrong.sum()), finished(learner))


@takes_options
def pocket(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Kept:
    """Train, and keep the weights that were wrong on the fewest training cases.

    The options are those of :func:`train`. The starting weights and those after every
    update compete, and the earliest wins a draw; a run that converges keeps its last.
    Each is tried on the cases, so the time grows as updates times cases.

    Returns
    -------
    :class:`Kept`

    Examples
    --------
    >>> X, y = [[-3], [-2], [-1], [1], [2], [3]], [0, 0, 0, 1, 1, 0]
    >>> best = pn.pocket(X, y)
    >>> best.n_errors, int((best.run.predict(X) != y).sum())
    (1, 3)
    """
    learner = Learner(X, y, options)
    inputs, signs = read_only(learner.cases.inputs), learner.cases.signs
    best = latest = learner.start
    record = len(inputs) + 1
    at_once = max(1, min(PRODUCTS_PER_BURST // inputs.size, 1_000_000 // len(best)))
    for rows, _ in learner.updates():
        if learner.outcome == "converged":
            return _kept(learner.weights, learner)
        # Cases that are often missed go first, so that most candidates are ruled out early.
        order = np.argsort(-np.bincount(rows, minlength=len(inputs))).astype(np.uint32)
        for first in range(0, len(rows), at_once):
            candidates = learner.replay(latest, rows[first : first + at_once])
            try:
                winner, record = rule.compiled(rule.fewest_errors)(
                    candidates, inputs, signs, order, learner.tie or -1, record
                )
            except OverflowError:
                raise ValueError("An activation overflows float64. Scale down X.") from None
            best, latest = candidates[winner].copy() if winner >= 0 else best, candidates[-1]
            learner.report()
    return _kept(best, learner)


@takes_options
def averaged(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Kept:
    """Train, and keep the average of the weights held after each visit to a case.

    The options are those of :func:`train`. The average is over all ``max_epochs``
    passes: a run that repeats goes on, and one that converges holds its last weights
    for the passes that are left.

    Returns
    -------
    :class:`Kept`

    Examples
    --------
    >>> pn.averaged([[2], [3]], [1, 0], bias=False, max_epochs=2).weights
    array([-1.25])
    """
    learner = Learner(X, y, options)
    cases = learner.cases
    all_visits = float(learner.max_epochs * len(cases.inputs))
    # An update stays in the weights from its visit to the end, so that is its share of the average.
    shares = np.zeros(len(cases.inputs))
    for rows, visits in learner.updates(stop_on_repeat=False):
        shares += np.bincount(rows, (all_visits - visits) / all_visits, minlength=len(shares))
    steps = learner.rate * shares * cases.signs
    change = np.append(steps @ cases.inputs, steps.sum())[: cases.n_weights]
    return _kept(learner.start + change, learner)
