import inspect
from fractions import Fraction

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes import rule
from perceptron_notes.learning import bursts, epochs

TIES = ["positive", "negative", "mistake"]


def whole_numbers(seed, separable=False):
    rng = np.random.default_rng(seed)
    X = rng.integers(-4, 5, size=(rng.integers(4, 40), rng.integers(1, 45)))
    y = X @ rng.normal(size=X.shape[1]) > 0 if separable else rng.random(len(X)) < 0.5
    if y.all() or not y.any():
        return whole_numbers(seed + 1000, separable)
    return X, y.astype(int)


def by_the_book(X, y, ties, orders, start, rate=1):
    """The lecture's wording in exact arithmetic. Returns every weight vector held."""
    history = [[Fraction(value) for value in start]]
    for order in orders:
        before = len(history)
        for i in order:
            w, x = history[-1], [*map(int, X[i]), 1]
            total = sum(a * b for a, b in zip(w, x, strict=True))
            output = total >= 0 if ties == "positive" else total > 0
            if output != y[i] or (ties == "mistake" and total == 0):
                step = Fraction(rate) if y[i] else -Fraction(rate)
                history.append([a + step * b for a, b in zip(w, x, strict=True)])
        if len(history) == before:
            break
    return np.array(history, dtype=float)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("seed", range(25))
def test_equals_scikit_learn(seed, bias):
    from sklearn.linear_model import Perceptron

    X, y = whole_numbers(seed, separable=seed % 2)
    run = pn.train(X, y, ties="mistake", max_epochs=30, bias=bias)
    peer = Perceptron(shuffle=False, tol=None, max_iter=run.n_epochs, fit_intercept=bias).fit(X, y)
    assert run.weights.tolist() == [*peer.coef_[0], *peer.intercept_[: int(bias)]]
    assert run.predict(X).tolist() == peer.predict(X).tolist()


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("shuffle_seed", [None, 3])
@pytest.mark.parametrize("seed", range(6))
def test_every_update_is_the_lectures(seed, shuffle_seed, ties):
    X, y = whole_numbers(seed)
    start = np.random.default_rng(seed).integers(-3, 4, X.shape[1] + 1).tolist()
    options = {"ties": ties, "initial_weights": start, "learning_rate": 0.5, "max_epochs": 12}
    steps = pn.trace(X, y, shuffle_seed=shuffle_seed, **options)
    rng = np.random.default_rng(shuffle_seed)
    orders = [rng.permutation(len(X)) if shuffle_seed else range(len(X)) for _ in range(12)]
    expected = by_the_book(X, y, ties, orders[: steps.n_epochs], start, 0.5)
    assert steps.history.tolist() == expected.tolist()
    run = pn.train(X, y, shuffle_seed=shuffle_seed, **options)
    assert run.weights.tolist() == expected[-1].tolist()
    assert run.n_updates == len(expected) - 1


@pytest.mark.parametrize("stored_as", ["<", ">"])
def test_uncompiled_runs_take_arrays_that_name_their_byte_order(monkeypatch, stored_as):
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    kind = np.dtype(float).newbyteorder(stored_as)  # as scipy.io.loadmat returns them
    X, y = pn.datasets.gate("AND")
    run = pn.train(X.astype(kind), y, initial_weights=np.zeros(3, kind))
    assert run.n_updates == 11
    assert run.predict(X.astype(kind)).tolist() == [0, 0, 0, 1]


def test_the_printed_loop_runs_as_plain_python():
    X, y = whole_numbers(1)
    w, missed = np.zeros(X.shape[1] + 1), np.zeros(len(X), bool)
    mistakes = rule.one_epoch(w, X, 2 * y - 1, range(len(X)), 1, missed)
    run = pn.train(X, y, max_epochs=1)
    assert (w.tolist(), mistakes) == (run.weights.tolist(), run.n_updates)


@pytest.mark.parametrize("shuffle_seed", [None, 0])
def test_the_size_of_a_burst_changes_nothing(monkeypatch, shuffle_seed):
    X, y = [[-3], [-2], [-1], [1], [2], [3]], [0, 0, 0, 1, 1, 0]
    whole = pn.trace(X, y, shuffle_seed=shuffle_seed, max_epochs=40)
    monkeypatch.setattr(bursts, "VISITS_PER_BURST", 13)
    pieces = pn.trace(X, y, shuffle_seed=shuffle_seed, max_epochs=40)
    assert pieces.table(1000) == whole.table(1000)
    assert pieces.reason == whole.reason


@pytest.mark.parametrize("ties", TIES)
def test_a_converged_run_predicts_its_data_even_at_near_ties(ties):
    rng = np.random.default_rng(0)
    for n_features in [*range(1, 40), 67, 130]:
        X = rng.integers(-2, 3, size=(30, n_features)) / 10
        y = X @ rng.normal(size=n_features) > 0.01
        run = pn.train(X, y, ties=ties, max_epochs=100_000)
        assert run.converged
        assert run.predict(X).tolist() == y.tolist()


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("layout", ["C", "F"])
def test_predict_answers_as_training_would_on_every_example(ties, layout):
    rng = np.random.default_rng(0)
    for n_features in [3, 8, 21, 67]:
        X = rng.integers(-1, 2, size=(300, n_features)) / 10  # many are ties but for rounding
        options = {"ties": ties, "initial_weights": [*rng.integers(-3, 4, n_features) / 10, 0]}
        unit = pn.train([np.zeros(n_features)], [ties == "positive"], **options)
        options = {"ties": ties, "initial_weights": unit.weights, "max_epochs": 1}
        ones = [pn.train([x], [1], **options).n_updates == 0 for x in X]
        assert unit.predict(np.asarray(X, order=layout)).tolist() == ones


@pytest.mark.parametrize("rate", ["0.1", "0.01", "0.05", "0.3", "7"])
@pytest.mark.parametrize("ties", TIES)
def test_a_decimal_rate_gives_the_run_on_paper(rate, ties):
    rng = np.random.default_rng(0)
    for from_zero in [True, False] * 10:
        X, y = rng.integers(-3, 4, size=(5, 2)), np.array([0, 1, *rng.integers(0, 2, 3)])
        start = [Fraction(rate) * int(k) * (not from_zero) for k in rng.integers(-9, 10, 3)]
        options = {"ties": ties, "initial_weights": start, "learning_rate": float(rate)}
        steps = pn.trace(X, y, max_epochs=20, **options)
        on_paper = by_the_book(X, y, ties, [range(5)] * steps.n_epochs, start, rate)
        assert steps.history.tolist() == on_paper.tolist()
        assert steps.weights.tolist() == on_paper[-1].tolist()
        assert not steps.converged or steps.predict(X).tolist() == y.tolist()


def test_a_rate_leaves_untouched_weights_as_they_were_given():
    start = np.random.default_rng(0).random(40)
    assert (
        pn.train([start[1:]], [1], initial_weights=start, learning_rate=0.3).weights == start
    ).all()


@pytest.mark.parametrize("learn", [pn.train, pn.trace, pn.pocket, pn.averaged])
def test_a_failure_is_false(learn):
    assert learn(*pn.datasets.gate("AND"))
    assert not learn(*pn.datasets.gate("XOR"))


@pytest.mark.parametrize("learn", [pn.train, pn.trace, pn.pocket, pn.averaged])
def test_the_options_are_in_the_signature_and_others_are_refused(learn):
    assert inspect.signature(learn).parameters["max_epochs"].default == 1000
    with pytest.raises(
        TypeError, match=rf"^{learn.__name__}\(\) has no option 'epochs'.*max_epochs"
    ):
        learn(*pn.datasets.gate("AND"), epochs=3)


@pytest.mark.parametrize("shuffle_seed", [None, 0])
def test_the_uncompiled_rule_makes_the_same_run(monkeypatch, shuffle_seed):
    tasks = [whole_numbers(seed) for seed in range(4)] + [pn.datasets.gate("XNOR")]
    options = {"shuffle_seed": shuffle_seed, "max_epochs": 20}
    usual = [str(pn.trace(X, y, **options)) for X, y in tasks]
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    assert [str(pn.trace(X, y, **options)) for X, y in tasks] == usual


def test_a_repeat_is_a_real_cycle():
    rng = np.random.default_rng(0)
    repeats = 0
    for _ in range(60):
        X, y = rng.integers(-3, 4, size=(7, 2)), rng.integers(0, 2, 7)
        steps = pn.trace(X, y, max_epochs=5000)
        assert steps.converged == pn.separability(X, y).separable
        if not steps.converged:
            ends = steps.history[np.append(0, np.cumsum(steps.mistakes_per_epoch))].tolist()
            assert steps.outcome == "repeated"
            assert ends[-1] in ends[:-1]
            repeats += 1
    assert repeats > 20


def test_the_three_reasons():
    X, y = pn.datasets.gate("AND")
    assert "Converged after 11 updates in 6 epochs" in str(pn.train(X, y))
    assert "proves nothing" in str(pn.train(X, y, max_epochs=5))
    assert "never" in str(pn.train(*pn.datasets.gate("XNOR")))
    assert pn.train(*pn.datasets.gate("XNOR"), shuffle_seed=0).outcome == "epoch limit"


def test_feasible_but_not_strictly_can_cycle():
    X, y = [[1, 0], [-1, 0]], [1, 1]
    assert pn.train(X, y, bias=False, initial_weights=[0, 1]).n_updates == 0
    assert pn.train(X, y, bias=False, initial_weights=[0.5, 0]).outcome == "repeated"


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("seed", range(10))
def test_the_theorem_holds_at_every_update(seed, ties):
    rng = np.random.default_rng(seed)
    X, y = pn.datasets.clouds(50, n_features=1 + seed, margin=0.02, seed=seed)
    X += rng.normal(size=X.shape[1])
    best = pn.max_margin(X, y)
    star = best.weights * pn.geometry.generous_scale(best.weights, X, y)
    start = rng.normal(size=len(star)) * 3
    steps = pn.trace(X, y, initial_weights=start, ties=ties, max_epochs=10**6)
    squares = (X[steps.rows] ** 2).sum(axis=1) + 1
    assert steps.converged and steps.n_updates
    assert (-np.diff(steps.squared_distances(star)) >= squares * (1 - 1e-7)).all()
    assert pn.train(X, y, ties=ties, max_epochs=10**6).n_updates <= best.mistake_bound


@pytest.mark.parametrize(
    "option",
    [
        {"max_epochs": 0},
        {"max_epochs": 2.5},
        {"learning_rate": 0},
        {"learning_rate": float("nan")},
        {"ties": "zero"},
        {"bias": 0.5},
        {"shuffle_seed": -1},
        {"shuffle_seed": False},
        {"initial_weights": [0, 0]},
        {"initial_weights": [0, 0, float("inf")]},
    ],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        pn.train(*pn.datasets.gate("AND"), **option)
