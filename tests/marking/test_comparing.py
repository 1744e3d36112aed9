import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.marking.slips import CAUSES

DATA = {
    "AND": pn.datasets.gate("AND"),
    "NAND": pn.datasets.gate("NAND"),
    "line": (np.array([[1], [4], [2], [5], [3]]), np.array([0, 1, 0, 1, 1])),
}


def student(X, y, slip=None):
    X = X if slip == "no column" else np.column_stack([X, np.ones(len(X))])
    w = np.zeros(X.shape[1])
    history = [w.copy()]
    for _ in range(1 if slip == "early" else 50):
        for x, target in zip(X, y, strict=True):
            output = w @ x > 0 if slip == "strict" else w @ x >= 0
            step = (target if slip == "targets" else 2 * target - 1) * x
            wrong = (2 * target - 1) * (w @ x) < 0 if slip == "never ties" else output != target
            if slip == "targets":
                wrong = target * (w @ x) <= 0
            if wrong or slip == "every case":
                step = step * {"flipped": -1, "rate": 2}.get(slip, 1)
                w = w + (np.append(step[:-1], 0) if slip == "bias" else step)
                history.append(w)
    return history


@pytest.mark.parametrize("data", [*DATA.values(), pn.datasets.gate("XOR"), pn.datasets.clouds()])
def test_a_right_perceptron_agrees(data):
    assert pn.compare(student(*data), *data).agrees


@pytest.mark.parametrize("name", DATA)
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("targets", "targets"),
        ("strict", "tie"),
        ("never ties", "stuck"),
        ("no column", "bias"),
        ("bias", "bias"),
        ("every case", "every case"),
        ("flipped", "flipped"),
        ("rate", "rate"),
    ],
)
def test_each_slip_is_named(name, slip, cause):
    assert pn.compare(student(*DATA[name], slip), *DATA[name]).cause == CAUSES[cause]


def test_the_first_difference_is_located():
    X, y = DATA["AND"]
    history = pn.trace(X, y).history
    assert pn.compare([history[-1]] * 12, X, y).cause == CAUSES["alias"]
    assert pn.compare(student(X, y, "early"), X, y).cause == CAUSES["early"]
    history[7:] += 0.25
    assert pn.compare(history, X, y).update == 7
    with pytest.raises(ValueError, match="one row of weights per update"):
        pn.compare(history[-1], X, y)


@pytest.mark.parametrize("data", [DATA["AND"], DATA["line"], pn.datasets.clouds(margin=0.02)])
def test_a_right_perceptron_recorded_in_another_way(data):
    steps = pn.trace(*data)
    history = steps.history
    for cause, recorded in {
        "bias first": np.roll(history, 1, axis=1),
        "threshold": np.column_stack([history[:, :-1], -history[:, -1]]),
        "once a pass": history[np.append(0, np.cumsum(steps.mistakes_per_epoch))],
        "early": history[:-1],
    }.items():
        assert pn.compare(recorded, *data).cause == CAUSES[cause]
    assert pn.compare(history.astype(np.float32), *data).agrees


def test_weights_that_drop_their_fractions():
    data = pn.datasets.clouds(margin=0.02)
    assert pn.compare(pn.trace(*data).history.astype(int), *data).cause == CAUSES["integers"]


def test_updates_after_a_repeat_are_checked_too():
    X, y = pn.datasets.gate("XOR")
    history = np.array(student(X, y))
    history[-1] = 99
    assert pn.compare(history, X, y).update == len(history) - 1
