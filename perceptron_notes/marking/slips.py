"""The usual slips in a perceptron, and the marks that each leaves on its history of weights."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import rule
from .._types import Flags, Floats, Integers
from ..learning import Trace, trace
from ..learning.learner import Options

CLOSE = 2e-6  # leaves room for a history kept in float32

CAUSES = {
    "alias": "every row of your history is the same array; record w.copy()",
    "bias": "a forgotten bias; give every case a last input of 1, and update its weight too",
    "bias first": "your bias comes first; move it to the end of each row",
    "early": "your history ends too soon; record after each update, and run to a clean pass",
    "every case": "updating on every case; change the weights only on a mistake",
    "flipped": "a flipped sign; add x when the target is 1, and subtract it when the target is 0",
    "integers": "your weights are an array of integers, which drops fractions; start from floats",
    "once a pass": "your history has a row for each pass; record one for each update",
    "order": "the cases are visited in another order; go on from the case after the mistake",
    "passes": "your run makes more passes; give the package the same max_epochs",
    "rate": "another learning rate; if your targets are -1 and 1, target minus output is 2, not 1",
    "shape": "your weights do not fit; there is one per feature, then the bias if there is one",
    "start": "your history starts elsewhere; record the starting weights, or pass initial_weights",
    "stuck": "your weights never leave zero, where every activation is exactly 0; look for < in "
    "place of <=, 0/1 targets used as signs, or a forgotten bias",
    "targets": "0/1 targets used as signs, so nothing is ever subtracted; use s = 2 * target - 1",
    "threshold": "your last weight is the threshold; the bias is minus that",
    "tie": "an activation of exactly 0 is treated differently, as with < for <=; see ties",
    "unknown": "none of the usual slips; check the activation and the step at this update by hand",
}


def changes(history: Floats) -> Flags:
    return np.append(True, np.diff(history, axis=0).any(axis=1))


def without_repeats(history: Floats) -> Floats:
    return history[changes(history)]


def pass_ends(steps: Trace) -> Integers:
    """The rows of the history that hold the start and the end of each pass."""
    return np.append(0, np.cumsum(steps.mistakes_per_epoch))


def shared_rows(yours: Floats, ours: Floats) -> int:
    n = min(len(yours), len(ours))
    same = (abs(yours[:n] - ours[:n]) <= CLOSE * abs(ours).max(axis=0)).all(axis=1)
    return int(np.argmin(np.append(same, False)))


def _matches(a: Floats, b: Floats) -> Flags:
    return np.asarray(np.isclose(a, b, rtol=10 * CLOSE, atol=0).all(axis=-1))


def slip_overall(k: int, yours: Floats, ours: Floats, steps: Trace, options: Options) -> str | None:
    """A key of CAUSES, for slips that mark a whole history: surer evidence than one update."""
    cases, moves = steps._cases, np.diff(yours, axis=0)
    updates, positive = steps.learning_rate * cases.signed(), cases.signs > 0

    def follows(history: Floats, run: Trace) -> bool:
        theirs = without_repeats(run.history)
        return shared_rows(history, theirs) == min(len(theirs), max(len(history), 5))

    if len(moves) == 0:
        return None if yours.any() else "stuck"
    for ties in rule.TIE_SIGNS.keys() - {steps.ties}:
        changed: Any = {**options, "ties": ties}
        if k < len(yours) and follows(yours, trace(cases.inputs, cases.signs, **changed)):
            return "tie"
    if k == min(len(yours), len(ours)):
        return None
    if cases.bias and follows(np.roll(yours, -1, axis=1), steps):
        return "bias first"
    if cases.bias and follows(np.column_stack([yours[:, :-1], -yours[:, -1]]), steps):
        return "threshold"
    in_turn = updates[updates.any(axis=1)]
    if len(moves) >= len(in_turn) and _matches(moves, np.resize(in_turn, moves.shape)).all():
        return "every case"
    ends = without_repeats(steps.history[pass_ends(steps)])
    if shared_rows(yours, ends) == len(ends) > 1:
        return "once a pass"
    if (updates % 1).any() and not (yours % 1).any():
        return "integers"
    agreements = moves * yours[:-1]
    blind = (agreements[:, :-1].sum(axis=1) <= 0).all() and (agreements.sum(axis=1) > 0).any()
    are_cases = [_matches(updates, move) for move in moves[:100]]
    if cases.bias and (not moves[:, -1].any() or (blind and np.any(are_cases, axis=1).all())):
        return "bias"
    only_adds = all((found & positive).any() for found in are_cases)
    return "targets" if only_adds and (updates[~positive] @ yours[-1] < 0).any() else None


def slip_at(k: int, yours: Floats, ours: Floats, steps: Trace) -> str:
    """A key of CAUSES, judged from the row where the two histories part."""
    w, updates = ours[k - 1], steps.learning_rate * steps._cases.signed()
    your_move, our_move = (h[k] - w if k < len(h) else None for h in (yours, ours))
    if your_move is not None and our_move is not None:
        ratio = your_move @ our_move / (our_move @ our_move)
        if _matches(your_move, ratio * our_move):
            return "flipped" if ratio < 0 else "rate"
    agreements, rounding = updates @ w, 1e-12 * (abs(updates) @ abs(w))
    ties, mistakes = updates[abs(agreements) <= rounding], updates[agreements < -rounding]
    if your_move is None:
        return "early"
    if not _matches(updates, your_move).any():
        return "unknown"
    # At zero weights every case is a tie, so that is no evidence.
    if w.any() and any(m is not None and _matches(ties, m).any() for m in (your_move, our_move)):
        return "tie"
    return "order" if _matches(mistakes, your_move).any() else "unknown"
