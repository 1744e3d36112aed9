"""The usual slips. Each cause first says what the histories show, so that it cannot be false."""

import numpy as np

from .steps import Steps, sides

ENDS_TOO_SOON = (
    "the history ends too soon; allow enough epochs, visit every example in each, record every "
    "update, and stop only after a whole epoch with no mistake"
)


def cause(failed: Steps, runs: list[Steps], bias: bool = True) -> str:
    """Why ``failed``, one of ``runs``, breaks the rule; empty if no known slip fits them all."""
    if not any(run.history.any() for run in runs):
        return (
            "the weights stay at zero, where every activation is exactly 0; check that a tie can "
            "be a mistake (<=, not <), that s is -1 for label 0, and that w is recorded as floats"
        )
    if not failed.wrong_step and not failed.ends_well:
        return _why_it_stops(runs, bias)
    inputs_move = np.diff(failed.history[:, :-1], axis=0).any()
    if bias and inputs_move and not failed.on_example.all() and all(r.on_inputs for r in runs):
        moves = any(np.ptp(run.history[:, -1]) for run in runs)
        slip = "moves by the wrong amount" if moves else "never changes (a forgotten bias)"
        return f"the bias {slip}; update it like a weight whose input is always 1"
    if all(map(_lost_its_rows, runs)):
        return "the earlier weights are lost; record w.copy() at the start and after each update"
    return _why_this_step(failed, runs, bias) if failed.wrong_step else ""


def _why_it_stops(runs: list[Steps], bias: bool) -> str:
    if bias and all(map(_only_adds, runs)):
        return "it never subtracts, as with 0/1 targets used as signs; use s = 2 * label - 1"
    for name, row in [("last", -1), ("first", 0)]:
        if all(_leaves_out(row, run) for run in runs):
            return f"the {name} example never causes an update; check the range of the loop"
    return ENDS_TOO_SOON


def _why_this_step(failed: Steps, runs: list[Steps], bias: bool) -> str:
    if not all(run.on_example.all() for run in runs):
        return ""
    needless = any((run.side > 0).any() for run in runs)
    if needless and all((r.rows == np.arange(len(r.rows)) % len(r.signed)).all() for r in runs):
        return "it updates in every case, mistake or not; update only on a misclassified example"
    steady = all(np.ptp(abs(r.rates)) < 1.1 * abs(r.rates).min() for r in runs if len(r.rates))
    if steady and failed.rates[failed.n_good] < 0:  # steady allows for half steps
        return "a flipped sign; add x when that example's own label is 1, and otherwise subtract x"
    if not needless:  # with no bias, x and 2x would look like two rates
        return "the size of the update varies; add s * x times one fixed rate" if bias else ""
    for factor, slip in [(0, "leaves out the bias"), (-1, "gives the bias the opposite sign")]:
        if bias and all(_mistakes_if_bias_times(factor, run) for run in runs):
            return f"it updates as if the activation {slip}; it must be w·x + b"
    return "it updates when there is no mistake; check that test, and that it uses the newest w"


def _lost_its_rows(run: Steps) -> bool:
    last = (run.history[:, :2] == run.history[-1, :2]).all(axis=1)  # (w, b) copies b, but not w
    return run.ends_well and bool(last[0] or last[1:].all())


def _only_adds(run: Steps) -> bool:
    positive = run.signed[:, -1] > 0
    return bool(positive[run.rows].all() and (run.sides[-1, positive] >= 0).all())


def _leaves_out(row: int, run: Steps) -> bool:
    return row % len(run.signed) not in run.rows and -1 not in np.delete(run.sides[-1], row)


def _mistakes_if_bias_times(factor: int, run: Steps) -> bool:
    seen = sides(np.column_stack([run.history[:, :-1], factor * run.history[:, -1]]), run.signed)
    return bool((seen[np.arange(len(run.rows)), run.rows] <= 0).all())
