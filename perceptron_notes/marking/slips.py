"""The usual slips. Each cause first says what the histories show, so that it cannot be false."""

import numpy as np

from .steps import Steps, sides

ENDS_TOO_SOON = "the history ends too soon; record every update, until a whole epoch has no mistake"


def cause(failed: Steps, runs: list[Steps], bias: bool = True) -> str:
    """Why ``failed``, one of ``runs``, breaks the rule; empty if no known slip fits them all."""
    if not any(run.history.any() for run in runs):
        return (
            "the weights stay at zero, where every activation is exactly 0; check that a tie can "
            "be a mistake (<= in place of <), and that each update is kept as floats and recorded"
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
    if all(map(_leaves_out_the_last, runs)):
        return "the last example never causes an update; check the range of the loop"
    return ENDS_TOO_SOON


def _why_this_step(failed: Steps, runs: list[Steps], bias: bool) -> str:
    k = failed.n_good
    if not failed.on_example[k]:
        return ""
    if failed.rates[k] < 0:
        return "a flipped sign; add x when the label is 1, and subtract x when it is not"
    if all(
        (run.side <= 0).all() for run in runs
    ):  # with no bias, x and 2x would look like two rates
        return "the size of the update varies; add s * x times one fixed rate" if bias else ""
    if all((run.rows == np.arange(len(run.rows)) % len(run.signed)).all() for run in runs):
        return "it updates in every case, mistake or not; update only on a misclassified example"
    if bias and all(map(_mistakes_without_the_bias, runs)):
        return "it updates as if the activation leaves out the bias; add the bias there too"
    return "it updates when there is no mistake; check that test, and that it uses the newest w"


def _lost_its_rows(run: Steps) -> bool:
    last = (run.history[:, :2] == run.history[-1, :2]).all(axis=1)  # (w, b) copies b, but not w
    return run.ends_well and bool(last[0] or last[1:].all())


def _only_adds(run: Steps) -> bool:
    positive = run.signed[:, -1] > 0
    return bool(positive[run.rows].all() and (run.sides[-1, positive] >= 0).all())


def _leaves_out_the_last(run: Steps) -> bool:
    return len(run.signed) - 1 not in run.rows and bool((run.sides[-1, :-1] >= 0).all())


def _mistakes_without_the_bias(run: Steps) -> bool:
    seen = sides(run.history[:, :-1], run.signed[:, :-1])
    return bool((seen[np.arange(len(run.rows)), run.rows] <= 0).all())
