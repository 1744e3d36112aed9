"""Better weights to keep than the last ones, when the data is not separable.

Both functions watch the updates of the one loop; neither changes what it does.
"""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from .._text import counted
from .._types import Floats
from .learner import Learner
from .options import Options, takes_options
from .outputs import outputs_one
from .training import Run, Unit, finished

# The pocket tries this many weight vectors on this many examples at once, to fit a fast cache.
# The errors on those examples are counted in a byte.
CANDIDATES, EXAMPLES = 512, 128


@dataclass(frozen=True, eq=False, repr=False)
class Kept(Unit):
    """The result of :func:`pocket` or :func:`averaged`: a :class:`Unit` drawn from a run.

    It is true if it classifies every training example correctly.
    """

    n_errors: int
    """The number of training examples that these weights misclassify."""
    run: Run
    """The run itself, with its last weights."""

    def __bool__(self) -> bool:
        return self.n_errors == 0

    def __str__(self) -> str:
        return (
            f"Kept from a run of {counted(self.run.n_updates, 'update')}; it "
            f"misclassifies {counted(self.n_errors, 'training example')}.\n{super().__str__()}"
        )


def _kept(plain: Floats, learner: Learner) -> Kept:
    cases, run = learner.cases, finished(learner)
    wrong = outputs_one(plain, cases.inputs, learner.tie) != (cases.signs > 0)
    return Kept(learner.scaled(plain), run.ties, cases.schema, plain, int(wrong.sum()), run)


def _errors(candidates: Floats, signed: Floats, limits: Floats, record: float) -> Floats:
    """For each candidate, how many s w·x are below their limits. Counting stops at ``record``."""
    errors, hopeful = np.zeros(len(candidates)), np.arange(len(candidates))
    for first in range(0, len(signed), EXAMPLES):
        rows = slice(first, first + EXAMPLES)
        with np.errstate(all="ignore"):  # training refuses any overflow that matters
            wrong = signed[rows] @ candidates[hopeful].T < limits[rows, None]
        errors[hopeful] += wrong.sum(axis=0, dtype=np.uint8)
        if not len(hopeful := hopeful[errors[hopeful] < record]):
            break
    return errors


@takes_options
def pocket(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Kept:
    """Train, and keep the weights that misclassified the fewest training examples.

    The options are those of :func:`train`. The starting weights and those after every
    update compete, and the earliest of equals wins; a run that converges keeps its last.
    Each is tried on the examples, so the time grows as updates times examples.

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
    cases, best, latest, record = learner.cases, learner.start, learner.start, np.inf
    # A tie is an error for one class: its limit is just above 0.
    limits = np.where(cases.signs == (learner.tie or -1), 0.0, np.finfo(float).tiny)
    for rows, _ in learner.updates():
        if learner.outcome == "converged":
            return _kept(learner.weights, learner)
        # Examples that are often missed go first, so that most candidates are ruled out early.
        order = np.argsort(-np.bincount(rows, minlength=len(limits)))
        hardest_first = cases.signed(order), limits[order]
        for first in range(0, len(rows), CANDIDATES):
            candidates = learner.replay(latest, rows[first : first + CANDIDATES])
            errors, latest = _errors(candidates, *hardest_first, record), candidates[-1]
            if errors.min() < record:
                best, record = candidates[errors.argmin()].copy(), errors.min()
            learner.report()
    return _kept(best, learner)


@takes_options
def averaged(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Kept:
    """Train, and keep the average of the weights held after each visit to an example.

    The options are those of :func:`train`. The average is over all ``max_epochs``
    epochs: a run that repeats goes on, and one that converges holds its last weights
    for the epochs that are left.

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
        shares += cases.for_every_row(rows, (all_visits - visits) / all_visits)
    steps = shares * cases.signs
    change = np.append(steps @ cases.inputs, steps.sum())[: cases.n_weights]
    return _kept(learner.start + change, learner)
