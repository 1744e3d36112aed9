"""Runs the rule in short bursts, so that Python can log updates and hear Ctrl-C between them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from .. import rule
from .._input.arrays import as_count, as_positive, as_vector, require_finite
from .._input.cases import Cases, Schema, as_cases
from .._text import Progress
from .._types import Flags, Floats, Integers, Order, Signs, Ties
from .options import Options

VISITS_PER_BURST = 250_000
PRODUCTS_PER_BURST = 50_000_000

Outcome = Literal["converged", "repeated", "epoch limit"]


def read_only(inputs: Floats) -> Floats:
    """Numba would otherwise compile twice: for read-only arrays and for writable ones."""
    view = inputs.view()
    view.flags.writeable = False
    return view


def _refuse(weights: Floats, inputs: Floats, schema: Schema) -> NoReturn:
    """Say why an activation was not finite.

    A pass meets any NaN in the inputs, so they are not read an extra time to look for one.
    """
    require_finite(inputs, "X", schema.columns)
    with np.errstate(all="ignore"):
        activations = inputs @ weights[: inputs.shape[1]] + weights[inputs.shape[1] :].sum()
    row = np.argmax(np.nan_to_num(abs(activations), nan=np.inf))
    raise ValueError(
        f"The arithmetic overflows float64 at row {row} of X. "
        "Scale down the features, the starting weights or the learning rate."
    ) from None


def outputs_one(weights: Floats, inputs: Floats, ties: Ties, schema: Schema) -> Flags:
    """Which inputs the unit answers with 1.

    This is a pass at learning rate 0 that expects 0 from every case. It runs the
    very machine code of training, so rounding can never make the two disagree.
    """
    signs: Signs = np.full(len(inputs), -1, dtype=np.int8)
    order = np.arange(len(inputs), dtype=np.uint32)[None]
    missed = np.zeros(order.shape, dtype=bool)
    tie = rule.tie_sign(ties) or -1
    try:
        rule.compiled(rule.many_passes)(
            weights.copy(), read_only(inputs), signs, order, 0.0, tie, missed, np.empty((0, 0)), 0
        )
    except OverflowError:
        _refuse(weights, inputs, schema)
    return missed.ravel()


def _aligned_copy(weights: Floats) -> Floats:
    """A copy that starts on a cache line: wide updates are up to a quarter faster on it."""
    room = np.empty(len(weights) + 8)
    copy = room[-room.ctypes.data % 64 // 8 :][: len(weights)]
    copy[:] = weights
    return copy


class Learner:
    """One run in progress."""

    def __init__(self, X: ArrayLike, y: ArrayLike, options: Options) -> None:
        self.cases: Cases = as_cases(X, y, options["bias"], check_finite=False)
        self.max_epochs = as_count(options["max_epochs"], "max_epochs")
        self.rate = as_positive(options["learning_rate"], "learning_rate")
        self.ties = options["ties"]
        self.tie = rule.tie_sign(self.ties)
        self.shuffler = None
        if (seed := options["shuffle_seed"]) is not None:
            self.shuffler = np.random.default_rng(as_count(seed, "shuffle_seed", least=0))
        self.start = np.zeros(self.cases.n_weights)
        if (start := options["initial_weights"]) is not None:
            self.start = as_vector(start, "initial_weights", self.cases.n_weights)
        self._refuse_underflow()
        self.weights = _aligned_copy(self.start)
        self.n_epochs = self.n_updates = 0
        self.outcome: Outcome = "epoch limit"
        self.progress = Progress()

    def _refuse_underflow(self) -> None:
        """If every product rounds to 0, every case looks like a tie and the run means nothing."""
        for inputs in (self.cases.inputs[0], self.cases.inputs):  # one row usually settles it
            largest = float(max(inputs.max(), -inputs.min()))
            weight = max(self.rate * largest, float(abs(self.start[: inputs.shape[-1]]).max()))
            if not weight * largest < np.finfo(float).tiny:
                return
        if largest:
            raise ValueError(
                f"The arithmetic underflows float64: the largest value in X is {largest:g}. "
                "Scale up the features or the learning rate."
            )

    def bursts(self, *, stop_on_repeat: bool = True) -> Iterator[tuple[Order, Flags]]:
        """Train, and after each burst of passes yield their orders and the cases they missed."""
        cases, inputs = self.cases, read_only(self.cases.inputs)
        # In a new order the same weights can lead somewhere else, so a repeat proves nothing.
        watch = stop_on_repeat and self.shuffler is None
        earlier = np.array([self.start, self.start]) if watch else np.empty((0, 0))
        orders = in_turn = np.arange(len(inputs), dtype=np.uint32)[None]
        longest = max(1, min(VISITS_PER_BURST // len(inputs), PRODUCTS_PER_BURST // inputs.size))
        with self.progress:
            while self.outcome == "epoch limit" and self.n_epochs < self.max_epochs:
                passes = min(longest, self.max_epochs - self.n_epochs)
                if self.shuffler is not None:
                    passes = min(passes, self.n_epochs + 1)  # shuffle little that goes unused
                    orders = np.repeat(in_turn, passes, axis=0)
                    self.shuffler.permuted(orders, axis=1, out=orders)
                missed = np.zeros((passes, len(inputs)), dtype=bool)
                try:
                    passes, clean, repeated = rule.compiled(rule.many_passes)(
                        self.weights, inputs, cases.signs, orders, self.rate, self.tie,
                        missed, earlier, self.n_epochs,
                    )  # fmt: skip
                    if not np.isfinite(self.weights).all():
                        raise OverflowError
                except OverflowError:
                    _refuse(self.weights, inputs, cases.schema)
                self.n_epochs += passes
                self.n_updates += int(np.count_nonzero(missed[:passes]))
                self.outcome = "converged" if clean else "repeated" if repeated else "epoch limit"
                self.report()
                yield orders[:passes], missed[:passes]

    def report(self) -> None:
        self.progress.show(
            f"pass {self.n_epochs:,} of at most {self.max_epochs:,}: {self.n_updates:,} updates"
        )

    def updates(self, *, stop_on_repeat: bool = True) -> Iterator[tuple[Integers, Integers]]:
        """Train, and yield the updates in batches: the row of each, and the visits before it."""
        for orders, missed in self.bursts(stop_on_repeat=stop_on_repeat):
            in_order = missed if self.shuffler is None else np.take_along_axis(missed, orders, 1)
            visits = np.flatnonzero(in_order)
            rows = orders.ravel()[visits % orders.size].astype(np.int64)
            yield rows, visits + (self.n_epochs - len(missed)) * len(self.cases.inputs)

    def replay(self, weights: Floats, rows: Integers) -> Floats:
        """``weights``, then the weights after each logged update: a running sum, bit for bit."""
        history = np.vstack([weights, self.rate * self.cases.signed(rows)])
        return np.cumsum(history, axis=0, out=history)
