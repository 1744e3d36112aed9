import re

import numpy as np
import pytest

import perceptron_notes as pn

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
    found = pn.compare(student(*data), *data)
    assert found
    assert found.agrees


@pytest.mark.parametrize("name", DATA)
@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("targets", "0/1 targets"),
        ("strict", "exactly 0 is treated differently"),
        ("never ties", "stay at zero"),
        ("no column", "forgotten bias"),
        ("bias", "forgotten bias"),
        ("every case", "every case"),
        ("flipped", "flipped"),
        ("rate", "another learning rate"),
    ],
)
def test_each_slip_is_named(name, slip, words):
    found = pn.compare(student(*DATA[name], slip), *DATA[name])
    assert not found
    assert words in found.cause


def test_the_first_difference_is_located():
    X, y = DATA["AND"]
    history = pn.trace(X, y).history
    assert "w.copy()" in pn.compare([history[-1]] * 12, X, y).cause
    assert "ends too soon" in pn.compare(student(X, y, "early"), X, y).cause
    history[7:] += 0.25
    assert pn.compare(history, X, y).update == 7
    with pytest.raises(ValueError, match="one row of weights per update"):
        pn.compare(history[-1], X, y)


@pytest.mark.parametrize("data", [DATA["AND"], DATA["line"], pn.datasets.clouds(margin=0.02)])
def test_a_right_perceptron_recorded_in_another_way(data):
    history = pn.trace(*data).history
    for words, recorded in {
        "bias comes first": np.roll(history, 1, axis=1),
        "minus the bias": np.column_stack([history[:, :-1], -history[:, -1]]),
        "ends too soon": history[:-1],
    }.items():
        assert words in pn.compare(recorded, *data).cause
    assert pn.compare(history.astype(np.float32), *data).agrees


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ties": "negative"}, "exactly 0"),
        ({"ties": "mistake"}, "exactly 0"),
        ({"shuffle_seed": 3}, "another order|exactly 0"),
        ({"learning_rate": 0.1}, "learning rate"),
        ({"max_epochs": 1}, "ends too soon"),
        ({"initial_weights": [1, -1, 0.5]}, "another start"),
    ],
)
def test_another_option_is_among_the_causes_and_is_never_called_a_wrong_step(options, words):
    rng = np.random.default_rng(0)
    for _ in range(40):
        X, y = rng.integers(-3, 4, (6, 2)), rng.permutation([0, 0, 0, 1, 1, 1])
        yours = pn.trace(X, y, **{"max_epochs": 30, **options}).history
        if not (found := pn.compare(yours, X, y, max_epochs=30)):
            assert re.search(words, found.cause), (X, y, found)
            assert not re.search("bias|flipped|is no mistake|varies|lost", found.cause)


def test_no_cause_is_given_without_evidence():
    X, y = pn.datasets.clouds(margin=0.02)
    history = pn.trace(X, y).history
    history[2:] += [0.1, 0.2, 0.3]
    found = pn.compare(history, X, y)
    assert (found.update, found.cause) == (2, "")
    assert "cause" not in str(found)


def test_slips_with_no_bias():
    X, y = pn.datasets.abc()
    history = pn.trace(X, y, bias=False).history
    assert "flipped" in pn.compare(-history, X, y, bias=False).cause
    assert "rate" in pn.compare([[0], [-0.5]], [[1], [-1]], [0, 1], bias=False).cause


def test_updates_after_a_repeat_are_checked_too():
    X, y = pn.datasets.gate("XOR")
    history = np.array(student(X, y))
    history[-1] = 99
    assert pn.compare(history, X, y).update == len(history) - 1


def test_a_trace_in_place_of_its_history_is_named():
    X, y = pn.datasets.gate("AND")
    with pytest.raises(ValueError, match=r"Pass its \.history"):
        pn.compare(pn.trace(X, y), X, y)
