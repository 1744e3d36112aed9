"""Each width has its own machine code, and every path through it must make the same run."""

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.learning import bursts, epochs

pytest.importorskip("numba")
WIDTHS = [1, 2, 3, 5, 8, 21, 67, 130, 300]


def too_large_for_the_cache(width, rng):
    return rng.integers(-2, 3, size=(210_000 // width, width))


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("options", [{}, {"shuffle_seed": 0, "bias": False}])
def test_machine_code_makes_the_run_of_plain_python(monkeypatch, width, options):
    rng = np.random.default_rng(width)
    X = too_large_for_the_cache(width, rng)[:20_000]
    y = rng.integers(0, 2, len(X))
    compiled = pn.train(X, y, max_epochs=2, **options)
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    plain = pn.train(X, y, max_epochs=2, **options)
    assert (compiled.n_updates, *compiled.weights) == (plain.n_updates, *plain.weights)


@pytest.mark.parametrize("width", WIDTHS[2:])
@pytest.mark.parametrize("bias", [True, False])
def test_a_near_tie_has_one_answer_wherever_and_however_it_is_visited(width, bias):
    rng = np.random.default_rng(width)
    X = too_large_for_the_cache(width, rng) / 10  # many are ties but for rounding
    weights = np.append(rng.choice([-0.3, -0.1, 0.1, 0.2], width), [0] * bias)
    options = {"bias": bias, "initial_weights": weights, "max_epochs": 1}
    y = pn.train(np.zeros((1, width)), [1], **options).predict(X)
    assert pn.train(X, y, **options).n_updates == 0
    assert pn.train(X, y, shuffle_seed=0, **options).n_updates == 0


@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
def test_with_two_features_both_forms_round_alike(monkeypatch, ties):
    rng = np.random.default_rng(0)
    X, y = rng.integers(-3, 4, size=(3000, 2)) / 10, rng.integers(0, 2, 3000)
    compiled = pn.trace(X, y, ties=ties, bias=False, max_epochs=3).history
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    assert np.array_equal(compiled, pn.trace(X, y, ties=ties, bias=False, max_epochs=3).history)
