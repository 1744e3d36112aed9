"""What the Check buttons of "Write your own perceptron" test.

A cell tagged ``check-loop`` is judged by ``CHECKS["loop"]``. A verdict's sentences are keys of
``_static/python/words.json``, with their slots, and its run is what the page draws.
"""

from __future__ import annotations

import itertools
import reprlib
from collections.abc import Callable
from typing import Any

import numpy as np

import perceptron_notes as pn

Verdict = dict[str, Any]
Function = Callable[..., Any]


def _verdict(passed: bool, *sentences: tuple[str, dict[str, Any]], run: Any = None) -> Verdict:
    return {"passed": passed, "sentences": sentences, "run": run}


def _run(X: Any, y: Any, history: Any, wrong_step: int | None = None) -> dict[str, Any]:
    """A run as far as its first wrong step, with the example that each step points along."""
    history = np.asarray(history, dtype=float)[: wrong_step + 1 if wrong_step else None]
    inputs, rows = np.column_stack([X, np.ones(len(X))]), []
    for step in np.diff(history, axis=0):
        fits = np.isclose(np.cross(inputs, step / (abs(step).max() or 1)), 0, atol=1e-5)
        # A step that gets only the bias wrong still shows its example.
        found = [*np.flatnonzero(fits.all(axis=1))]
        found += [*np.flatnonzero(fits[:, 2] & step[:2].any())]
        rows.append(int(found[0]) if found else None)
    return {
        "examples": [{"x": x, "label": t} for x, t in zip(X.tolist(), y.tolist(), strict=True)],
        "history": history.tolist(),
        "rows": rows,
        "wrongStep": wrong_step,
    }


def _is(answer: object, wanted: int | None) -> bool:
    if wanted is None:
        return answer is None
    return isinstance(answer, int | float | np.number | np.bool_) and bool(answer == wanted)


def _written(answer: object) -> str:
    return reprlib.repr(answer.item() if isinstance(answer, np.generic) else answer)


def check_output(output: Function) -> Verdict:
    X, y = pn.datasets.emails()
    weights = [pn.datasets.EMAILS_START, [1, -2, -1], [-0.5, 0.25, 1], pn.train(X, y).weights]
    trials = [(np.array(w), x, np.dot(w, [*x, 1])) for w, x in itertools.product(weights, X)]
    wrong = [
        (w, x, activation, answer)
        for w, x, activation in trials
        if not _is(answer := output(w.copy(), x.copy()), int(activation >= 0))
    ]
    if not wrong:
        passed = ("output passed", {"n": len(trials)})
        return _verdict(True, passed, run=_run(X, y, [weights[-1]]))
    w, x, activation, answer = wrong[0]
    wanted = int(activation >= 0)
    slots = {"w": w.tolist(), "x": x.tolist(), "activation": float(activation), "wanted": wanted}
    sentences = [("output wrong", slots | {"answer": _written(answer)})]
    if answer is None:
        sentences.append(("no return", {}))
    elif all(activation == 0 for _, _, activation, _ in wrong):
        sentences.append(("output tie", {}))
    elif all(_is(output(w.copy(), x.copy()), int(w[:2] @ x >= 0)) for w, x, _ in trials):
        sentences.append(("output bias", {}))
    return _verdict(False, *sentences, run=_run(x[None], np.array([wanted]), [w]))


def check_learn(learn: Function) -> Verdict:
    found = pn.check(learn)
    run = _run(found.X, found.y, found.history, found.wrong_step) if len(found.history) else None
    if found:
        return _verdict(True, ("learn passed", {"seen": "; ".join(found.conventions)}), run=run)
    sentences = [("report", {"text": line}) for line in found.problem.splitlines()]
    if found.cause:
        sentences.append(("cause", {"text": found.cause}))
    return _verdict(False, *sentences, run=run)


def check_theorem(first_bad_update: Function) -> Verdict:
    X, y = pn.datasets.emails()
    good = pn.trace(X, y, initial_weights=pn.datasets.EMAILS_START).history
    star = np.ceil(pn.geometry.generous_scale(good[-1], X, y)) * good[-1]
    trials = [good]
    for k in range(len(good) - 1, 0, -1):  # update k has the wrong sign
        trials.append(np.vstack([good[:k], good[k:] - 2 * (good[k] - good[k - 1])]))
    # A fall that is too small, one that is exactly large enough, and several bad updates.
    trials += [np.array([0 * star, 1.5 * star]), np.array([0 * star, star]), good[::-1]]
    for history in trials:
        distances = ((history - star) ** 2).sum(axis=1)
        falls, lengths = -np.diff(distances), (np.diff(history, axis=0) ** 2).sum(axis=1)
        wanted = next((int(k) + 1 for k in np.flatnonzero(falls < lengths)), None)
        answer = first_bad_update(list(history.copy()), star.copy())
        if _is(answer, wanted):
            continue
        slots: dict[str, Any] = {"star": star.tolist(), "answer": _written(answer)}
        if wanted:
            slots |= {"step": wanted, "length": lengths[wanted - 1]}
            slots |= {"before": distances[wanted - 1], "after": distances[wanted]}
        sentence = ("theorem missed" if wanted else "theorem false alarm", slots)
        return _verdict(False, sentence, run=_run(X, y, history, wanted))
    return _verdict(True, ("theorem passed", {"n": len(trials)}), run=_run(X, y, good))


def check_counts(learn: Function, learn_counts: Function) -> Verdict:
    verdict = check_learn(learn)
    if not verdict["passed"]:
        return verdict
    X, y = pn.datasets.gate("XNOR")
    inputs, s = np.column_stack([X, np.ones(4)]), 2 * y - 1
    squared = (inputs @ inputs.T) ** 2
    *_, counts = learn_counts(squared.copy(), s.copy())
    activations = (np.asarray(counts) * s) @ squared
    if (s * activations < 0).any() or not activations.any():
        return _verdict(False, ("counts wrong", {"activations": activations.tolist()}))
    passed = ("counts passed", {"activations": activations.tolist()})
    return _verdict(True, *verdict["sentences"], passed, run=verdict["run"])


# Each check, and the reader's functions that it takes.
CHECKS: dict[str, tuple[Callable[..., Verdict], list[str]]] = {
    "output": (check_output, ["output"]),
    "loop": (check_learn, ["learn"]),
    "slips": (check_learn, ["learn"]),
    "theorem": (check_theorem, ["first_bad_update"]),
    "counts": (check_counts, ["learn", "learn_counts"]),
}


def judge(name: str, variables: dict[str, Any]) -> Verdict:
    check, functions = CHECKS[name]
    for function in functions:
        if not callable(variables.get(function)):
            return _verdict(False, ("no function", {"name": function}))
    return check(*(variables[function] for function in functions))
