"""A run that keeps every update, for tables, plots and proofs."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_count, as_vector
from .._input.cases import Cases
from .._input.overflow import without_overflow
from .._text import html_table, number, text_table, vector
from .._types import Floats, Integers
from .learner import Learner
from .options import Options, takes_options
from .training import Run, finished

MAX_TRACE_NUMBERS = 50_000_000
SHOWN_UPDATES = 40
MAX_TABLE_ROWS = 10_000
_HEADER = ("update", "epoch", "row", "x", "label", "w.x", "do", "new w")
_NARROW_HEADER = ("epoch", "x", "label", "w·x", "update", "new w")


@dataclass(frozen=True, eq=False, repr=False)
class Trace(Run):
    """The result of :func:`trace`: a :class:`Run` with every update. It prints as a table."""

    history: Floats
    """The starting weights, then the weights after each update, in ``n_updates + 1`` rows."""
    rows: Integers
    """For each update, the row of ``X`` that caused it, counting from 0."""
    epochs: Integers
    """For each update, the epoch it fell in, counting from 1."""
    learning_rate: float
    """What each update was multiplied by."""
    cases: Cases  # for the plots and for marking
    _plain_history: Floats

    @property
    def signed_inputs(self) -> Floats:
        """For each update, the s·x of its example, with the constant 1 if there is a bias."""
        return self.cases.signed(self.rows)

    @property
    def mistakes_per_epoch(self) -> Integers:
        """The number of updates in each epoch."""
        return np.bincount(self.epochs - 1, minlength=self.n_epochs)

    def squared_distances(self, reference: ArrayLike) -> Floats:
        """The squared distance from each row of :attr:`history` to a reference vector.

        Examples
        --------
        >>> steps = pn.trace([[0, 2]], [1], bias=False, initial_weights=[0, -1])
        >>> steps.squared_distances([0, 3])
        array([16.,  4.])
        """
        point = as_vector(reference, "reference", len(self.weights))
        what = "The squared distance to the reference"
        return without_overflow(lambda: np.asarray(((self.history - point) ** 2).sum(1)), what)

    def table(self, max_rows: int = SHOWN_UPDATES) -> str:
        """The updates as text, without the middle ones if there are over ``max_rows``.

        ``max_rows`` may be up to 10,000. Vectors of over 12 entries are abridged.

        Examples
        --------
        >>> print(pn.trace(*pn.datasets.gate("AND")).table(max_rows=2))
        update  epoch  row          x  label  w.x        do       new w
             1      1    0  (0, 0, 1)      0    0  subtract  (0, 0, -1)
           ...
            11      5    1  (0, 1, 1)      0    0  subtract  (2, 1, -3)
        """
        return text_table(_HEADER, self._cells(as_count(max_rows, "max_rows", 2, MAX_TABLE_ROWS)))

    def _cells(self, max_rows: int) -> list[list[str]]:
        if self.n_updates <= max_rows:
            return [self._update_cells(k) for k in range(self.n_updates)]
        first = map(self._update_cells, range(max_rows - max_rows // 2))
        last = map(self._update_cells, range(self.n_updates - max_rows // 2, self.n_updates))
        return [*first, ["..."] + [""] * (len(_HEADER) - 1), *last]

    def _update_cells(self, k: int) -> list[str]:
        row = int(self.rows[k])
        sign = self.cases.signs[row]
        x = sign * self.cases.signed([row])[0]
        return [
            str(k + 1),
            str(self.epochs[k]),
            self.cases.row_name(row).removeprefix("row "),
            vector(x),
            str(self.cases.label(row)),
            number(self.learning_rate * float(np.sum(self._plain_history[k] * x))),
            "add" if sign > 0 else "subtract",
            vector(self.history[k + 1]),
        ]

    def __str__(self) -> str:
        return f"{self.table()}\n{self.reason}" if self.n_updates else super().__str__()

    def _repr_html_(self) -> str:
        """Fewer and narrower columns than in the text, to fit a phone."""
        rate = "" if self.learning_rate == 1 else number(self.learning_rate)
        steps = {"add": f"+{rate}x", "subtract": f"−{rate}x", "": ""}
        rows = [
            [epoch or "…", x, label, a, steps[do], w]
            for _, epoch, _, x, label, a, do, w in self._cells(SHOWN_UPDATES)
        ]
        return f"{html_table(_NARROW_HEADER, rows, 'updates')}<p>{self.reason}</p>"


@takes_options
def trace(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Trace:
    """Run the same loop as :func:`train`, with the same options, and keep every update.

    Returns
    -------
    :class:`Trace`

    Raises
    ------
    ValueError
        As :func:`train` does, and as soon as the trace would hold over 50 million
        numbers (400 MB). Each update takes two more than there are weights.

    Examples
    --------
    >>> steps = pn.trace([[2], [1]], [1, 0], initial_weights=[1, 0])
    >>> steps
    update  epoch  row       x  label  w.x        do    new w
         1      1    1  (1, 1)      0    1  subtract  (0, -1)
         2      2    0  (2, 1)      1   -1       add   (2, 0)
         3      2    1  (1, 1)      0    2  subtract  (1, -1)
         4      3    1  (1, 1)      0    0  subtract  (0, -2)
         5      4    0  (2, 1)      1   -2       add  (2, -1)
         6      4    1  (1, 1)      0    1  subtract  (1, -2)
    Converged after 6 updates in 5 epochs: the last epoch made no mistake.
    >>> steps.mistakes_per_epoch
    array([1, 2, 1, 2, 0])
    """
    learner = Learner(X, y, options)
    most_updates = MAX_TRACE_NUMBERS // (learner.cases.n_weights + 2)
    batches = []
    for batch in learner.updates():
        if learner.n_updates > most_updates:
            raise ValueError(
                f"A trace of this data is limited to {most_updates:,} updates, and epoch "
                f"{learner.n_epochs:,} went past that. Lower max_epochs, or use train, "
                "which keeps only the weights."
            )
        batches.append(batch)
    rows, visits = (np.concatenate(parts) for parts in zip(*batches, strict=True))
    cases, history = learner.cases, learner.replay(learner.start, rows)
    return Trace(
        **vars(finished(learner)),
        history=learner.scaled(history),
        rows=rows,
        epochs=visits // len(cases.inputs) + 1,
        learning_rate=float(learner.rate),
        cases=cases.copy(),
        _plain_history=history,
    )
