"""Runs the rule in short bursts, so that Python can log updates and hear Ctrl-C between them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from .._input.arrays import as_count, as_positive, as_tie, as_vector, require_finite
from .._input.cases import as_cases
from .._input.overflow import refuse_underflow, without_overflow
from .._text import Progress
from .._types import Flags, Floats, Integers, Order
from .bursts import next_burst
from .epochs import IN_TURN
from .options import Options
from .outputs import activations

Outcome = Literal["converged", "repeated", "epoch limit"]


def _aligned_copy(weights: Floats) -> Floats:
    """Wide updates are up to a quarter faster on weights that start on a cache line."""
    if len(weights) < 16:
        return weights.copy()
    room = np.empty(len(weights) + 8)
    copy: Floats = room[-room.ctypes.data % 64 // 8 :][: len(weights)]
    copy[:] = weights
    return copy


class Learner:
    """One run in progress.

    A run at rate η is a plain run from w₀/η, scaled by η. So ``start`` and ``weights``
    belong to the plain run, and :meth:`scaled` gives the caller's. The rate and w₀ are
    read as the decimals that were typed, so that 0.3 / 0.1 is exactly 3.
    """

    def __init__(self, X: ArrayLike, y: ArrayLike, options: Options) -> None:
        self.X, self.cases = X, as_cases(X, y, options["bias"], check_finite=False)
        self.max_epochs = as_count(options["max_epochs"], "max_epochs")
        rate = as_positive(options["learning_rate"], "learning_rate")
        self.rate = 1 if rate == 1 else Fraction(str(rate))
        self.ties, self.tie = options["ties"], as_tie(options["ties"])
        self.shuffler = None
        if (seed := options["shuffle_seed"]) is not None:
            self.shuffler = np.random.default_rng(as_count(seed, "shuffle_seed", least=0))
        self.start = self.typed_start = np.zeros(self.cases.n_weights)
        if (given := options["initial_weights"]) is not None:
            self.start = self.typed_start = as_vector(given, "initial_weights", len(self.start))
            if self.rate != 1:
                quotients = [Fraction(str(weight)) / self.rate for weight in self.start]
                self.start = as_vector(np.array(quotients), "initial_weights / learning_rate")
        refuse_underflow(self.cases.inputs)
        self.weights = _aligned_copy(self.start)
        self.n_epochs = self.n_updates = 0
        self.outcome: Outcome = "epoch limit"
        self.progress = Progress()

    def scaled(self, plain: Floats) -> Floats:
        """Weights of the plain run, or rows of them, at the caller's learning rate."""
        top, bottom = map(float, self.rate.as_integer_ratio())
        if top == bottom:
            return plain
        weights = without_overflow(lambda: plain * top / bottom, "A weight", "Lower learning_rate.")
        return np.where(plain == self.start, self.typed_start, weights)

    def bursts(self, *, stop_on_repeat: bool = True) -> Iterator[tuple[Order, Flags]]:
        """Train, and after each burst of epochs yield their orders and the examples missed."""
        inputs, orders = self.cases.inputs, IN_TURN
        # In a new order the same weights can lead somewhere else, so a repeat proves nothing.
        watch = stop_on_repeat and self.shuffler is None
        seen = np.array([self.start, self.start]) if watch else np.empty((0, 0))
        with self.progress:
            while self.outcome == "epoch limit" and self.n_epochs < self.max_epochs:
                many_epochs, most = next_burst(inputs, self.n_epochs)
                count = min(most, self.max_epochs - self.n_epochs)
                if self.shuffler is not None:
                    count = min(count, self.n_epochs + 1)  # shuffle little that goes unused
                    orders = np.tile(np.arange(len(inputs), dtype=np.int64), (count, 1))
                    self.shuffler.permuted(orders, axis=1, out=orders)
                missed = np.zeros((count, len(inputs)), dtype=bool)
                arguments = inputs, self.cases.signs, orders, self.tie, missed, seen, self.n_epochs
                try:
                    count, updates, clean, repeated = many_epochs(self.weights, *arguments)
                except ValueError:  # name the row; an epoch meets any NaN, so look only now
                    activations(self.weights, require_finite(inputs, "X", self.X))
                    raise
                self.n_epochs += count
                self.n_updates += updates
                self.outcome = "converged" if clean else "repeated" if repeated else "epoch limit"
                self.report()
                yield orders[:count], missed[:count]

    def report(self) -> None:
        self.progress.show(f"epoch {self.n_epochs:,} of at most {self.max_epochs:,}")

    def updates(self, *, stop_on_repeat: bool = True) -> Iterator[tuple[Integers, Integers]]:
        """Train, and yield the updates in batches: the row of each, and the visits before it."""
        for orders, missed in self.bursts(stop_on_repeat=stop_on_repeat):
            count, n_examples = missed.shape
            in_order = np.take_along_axis(missed, orders, 1) if orders.size else missed
            visits = np.flatnonzero(in_order)
            rows = orders.take(visits) if orders.size else visits % n_examples
            yield rows.astype(np.int64, copy=False), visits + (self.n_epochs - count) * n_examples

    def replay(self, weights: Floats, rows: Integers) -> Floats:
        """``weights``, then the weights after each logged update: a running sum, bit for bit."""
        history = np.vstack([weights, self.cases.signed(rows)])
        return np.cumsum(history, axis=0, out=history)
