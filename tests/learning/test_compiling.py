"""Every form of the machine code, and every path through it, must make the same run."""

from functools import cache
from importlib import import_module

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.learning import bursts, epochs

pytest.importorskip("numba")
compiling = import_module("perceptron_notes.learning.compiling")
WIDTHS = [1, 2, 3, 5, 8, 21, 67, 130, 300]


@pytest.fixture
def _as_in_a_new_program(monkeypatch):
    """Earlier tests must not use up the widths that get their own code."""
    monkeypatch.setattr(bursts, "MOST_WIDTHS_WITH_OWN_CODE", np.inf)
    monkeypatch.setattr(bursts, "fastest", bursts.fastest.__wrapped__)


def too_large_for_the_cache(width, rng):
    return rng.integers(-2, 3, size=(210_000 // width, width))


@pytest.mark.usefixtures("_as_in_a_new_program")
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


def sums_in_the_fixed_order(products):
    """Each row's sum, in NumPy: blocks of 16, one of 8, one of 4, and the rest one by one."""
    sums = np.zeros((len(products), 16))
    for size in (16, 8, 4, 2, 1):
        sums = sums.reshape(len(sums), -1, size).sum(axis=1)
        while size != 2 and products.shape[1] >= size:
            sums, products = sums + products[:, :size], products[:, size:]
    return sums.ravel()


def assert_near_ties_go_one_way(X, bias, rng):
    width = X.shape[1]
    slopes = rng.choice([-0.3, -0.1, 0.1, 0.2], width)
    options = {"bias": bias, "initial_weights": np.append(slopes, [0] * bias), "max_epochs": 1}
    y = sums_in_the_fixed_order(X * slopes) >= 0
    assert pn.train(X, y, shuffle_seed=0, **options).n_updates == 0
    run = pn.train(X, y, **options)
    assert run.n_updates == 0
    assert np.array_equal(run.predict(X), y)


@pytest.mark.usefixtures("_as_in_a_new_program")
@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("bias", [True, False])
def test_a_near_tie_has_one_answer_wherever_and_however_it_is_visited(width, bias):
    rng = np.random.default_rng(width)
    X = too_large_for_the_cache(width, rng) / 10  # many are ties but for rounding
    assert_near_ties_go_one_way(X, bias, rng)


def test_the_code_for_any_width_gives_near_ties_the_same_answer(monkeypatch):
    monkeypatch.setattr(bursts, "fastest", lambda _: compiling.compiled(0))
    rng = np.random.default_rng(0)
    for width in range(1, 70):
        assert_near_ties_go_one_way(rng.integers(-2, 3, size=(2000, width)) / 10, True, rng)


def test_a_loop_over_many_widths_compiles_only_a_few(monkeypatch):
    monkeypatch.setattr(compiling, "compiled", cache(lambda width: width))
    chosen = {bursts.fastest.__wrapped__(width) for width in range(1, 100)}
    assert chosen == set(range(bursts.MOST_WIDTHS_WITH_OWN_CODE + 1))


@pytest.mark.usefixtures("_as_in_a_new_program")
@pytest.mark.parametrize("width", [2, 3])
@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
def test_with_few_features_both_forms_round_alike(monkeypatch, ties, width):
    rng = np.random.default_rng(0)
    X, y = rng.integers(-3, 4, size=(3000, width)) / 10, rng.integers(0, 2, 3000)
    compiled = pn.trace(X, y, ties=ties, bias=False, max_epochs=3).history
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    assert np.array_equal(compiled, pn.trace(X, y, ties=ties, bias=False, max_epochs=3).history)
