"""A history of weights, judged step by step by the rule itself."""

import numpy as np

from .._types import Flags, Floats, Integers

CLOSE = 2e-6  # leaves room for a history kept in float32


def changes(history: Floats) -> Flags:
    return np.append(True, np.diff(history, axis=0).any(axis=1))


def sides(history: Floats, signed: Floats) -> Floats:
    """For each row and example: 1 on the correct side, -1 on the wrong side, 0 at a near-tie."""
    agreements = history @ signed.T
    rounding = CLOSE * np.maximum.accumulate(abs(history)) @ abs(signed.T)
    return np.where(abs(agreements) > rounding, np.sign(agreements), 0)


def _as_multiples(history: Floats, vectors: Floats) -> tuple[Integers, Floats, Flags]:
    """For each step: the most nearly parallel vector, its multiple, and whether that fits."""
    moves, squares = np.diff(history, axis=0), (vectors**2).sum(axis=1) + 1e-300
    along = moves @ vectors.T / np.sqrt(squares)
    rows = np.argmax(abs(along) + CLOSE * along, axis=1)  # of two opposites, take the positive
    multiples = (moves * vectors[rows]).sum(axis=1) / squares[rows]
    return rows, multiples, _moves_by(history, multiples[:, None] * vectors[rows])


def _moves_by(history: Floats, moves: Floats) -> Flags:
    rounding = CLOSE * abs(history).max(axis=1, keepdims=True, initial=0)
    errors = abs(np.diff(history, axis=0) - moves)
    return np.asarray((errors <= rounding[:-1] + rounding[1:]).all(axis=1))


class Steps:
    """What each step did. ``signed`` holds each example's s·x, and any bias is last."""

    def __init__(self, recorded: Floats, signed: Floats) -> None:
        self.history, self.signed = recorded[changes(recorded)], signed
        self.rows, self.rates, self.on_example = _as_multiples(self.history, signed)
        self.on_inputs = _as_multiples(self.history[:, :-1], signed[:, :-1])[2].all()
        self.sides = sides(self.history, signed)
        self.side = self.sides[np.arange(len(self.rows)), self.rows]

        first = self.rates[:1].sum()  # the first step sets the rate, unless it is half a step
        self.rate = max(first, 2 * first, key=self._good_steps)
        self.n_good = self._good_steps(self.rate)
        self.wrong_step = self.n_good + 1 if self.n_good < len(self.rows) else None
        self.ends_well = bool(self.sides[-1].min() >= 0 and self.sides[-1].any())

    def _good_steps(self, rate: float) -> int:
        """The label minus np.sign(activation) takes half a step at a tie, so that is good too."""
        full = rate * self.signed[self.rows]
        half = _moves_by(self.history, full / 2) & (self.side == 0)
        good = (_moves_by(self.history, full) | half) & (self.side <= 0) & (rate > 0)
        return int(np.argmin(np.append(good, False)))

    def in_order(self) -> bool:
        """Whether no misclassified example is passed over between one update and the next."""
        n, following = len(self.signed), self.rows[:-1, None] + 1
        passed_over = (np.arange(n) - following) % n < (self.rows[1:, None] - following) % n
        return not (passed_over & (self.sides[1:-1] < 0)).any()
