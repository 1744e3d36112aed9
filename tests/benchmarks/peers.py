"""The public functions against their peers. A first, untimed call checks that the answers agree."""

import os
import subprocess
import sys
from functools import partial
from tempfile import TemporaryDirectory

import clarabel
import numpy as np
import pandas as pd
from scipy import sparse
from scipy.optimize import linprog
from sklearn.datasets import load_digits
from sklearn.linear_model import Perceptron
from timing import duration, in_turn, times

import perceptron_notes as pn
from perceptron_notes.learning import bursts, compiling

LARGE = [(10_000, 10), (10_000, 30), (30_000, 20), (100_000, 10), (100_000, 30)]
SMALL_OR_WIDE = [(10, 2), (50, 2), (200, 10), (200, 100), (50, 1000)]


def data(n_examples, n_features, wrong=0.0):
    rng = np.random.default_rng([n_examples, n_features])
    X = rng.normal(size=(n_examples, n_features))
    scores = X @ rng.normal(size=n_features)
    y = (scores > np.median(scores)).astype(int)
    y[rng.permutation(n_examples)[: int(wrong * n_examples)]] ^= 1
    return X, y


def signed(X, y):
    return np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]


def race_training(X, y, epochs):
    ours = partial(pn.train, X, y, ties="mistake", max_epochs=epochs)
    run = ours()
    peer = partial(Perceptron(shuffle=False, tol=None, max_iter=run.n_epochs).fit, X, y)
    model = peer()
    np.testing.assert_allclose(run.weights, np.append(model.coef_, model.intercept_), atol=1e-9)
    return run.n_epochs, *in_turn(ours, peer)


def train():
    yield "Examples × features", "Epochs", "Ours", "scikit-learn", "Ratio"
    shapes = [(50, 2, 1000), (1000, 10, 200), (1000, 784, 50), (20_000, 2, 50), (20_000, 100, 20)]
    shapes += [(60_000, 784, 5), (200_000, 50, 5), (1_000_000, 2, 5), (1_000_000, 20, 5)]

    def tasks():
        for n, d, epochs in shapes:
            yield f"{n:,} × {d}, clean", *data(n, d), epochs
            yield f"{n:,} × {d}, 10% wrong", *data(n, d, 0.1), epochs
        digits = load_digits()
        yield "digits, 8 against the rest", digits.data, digits.target == 8, 200
        yield "200 × 60, 30% wrong", *data(200, 60, 0.3), 100_000

    ratios = []
    for name, *task in tasks():
        epochs, ours, peer, ratio = race_training(*task)
        ratios.append(ratio)
        yield name, f"{epochs:,}", duration(ours), duration(peer), times(ratio)
    yield "Geometric mean", "", "", "", times(np.exp(np.log(ratios).mean()))


def limit():
    """An epoch must read all of X. On wide data, BLAS's X @ w does little more than that."""
    yield "Examples × features", "scikit-learn ÷ ours", "scikit-learn ÷ only reading X"
    for n, d in [(40_000, 190), (60_000, 784), (20_000, 2000)]:
        X, y = data(n, d)
        epochs, _, _, ratio = race_training(X, y, 5)
        peer = partial(Perceptron(shuffle=False, tol=None, max_iter=epochs).fit, X, y)
        one_reading = in_turn(partial(np.matmul, X, np.ones(d)), peer)[2]
        yield f"{n:,} × {d:,}", times(ratio), times(one_reading / epochs)


def shapes():
    yield "Examples × features, drawn at random", "scikit-learn ÷ ours"
    # As in a new program, which compiles for only so many numbers of features.
    bursts.fastest.cache_clear()
    compiling.compiled.cache_clear()
    rng, ratios = np.random.default_rng(104), []
    for wrong in (0, 0.05) * 10:
        n, d = int(10 ** rng.uniform(2, 5.5)), int(10 ** rng.uniform(0.3, 2.7))
        n = min(n, 20_000_000 // d)
        ratios.append(race_training(*data(n, d, wrong), max(5, min(500, 300_000 // n)))[3])
        yield f"{n:,} × {d}", times(ratios[-1])
    yield "Geometric mean", times(np.exp(np.log(ratios).mean()))


FORMS = {"array": np.asarray, "data frame": pd.DataFrame, "lists": np.ndarray.tolist}


def forms():
    yield "Job", "Ours", "scikit-learn", "Ratio"
    X, y = data(60_000, 24, 0.1)
    for name in ("data frame", "lists"):
        _, ours, peer, ratio = race_training(FORMS[name](X), y.tolist(), 5)
        yield (
            f"`train`, 60,000 × 24, 5 epochs, {name}",
            duration(ours),
            duration(peer),
            times(ratio),
        )
    for n, d in [(5000, 5), (60_000, 24)]:
        X, y = data(n, d, 0.1)  # each side draws its own orders, so only the epochs agree
        ours = partial(pn.train, X, y, shuffle_seed=0, max_epochs=20)
        peer = partial(Perceptron(shuffle=True, tol=None, max_iter=20).fit, X, y)
        assert ours().n_epochs == peer().n_iter_
        ours, peer, ratio = in_turn(ours, peer)
        name = f"`train`, {n:,} × {d}, 20 epochs, shuffled"
        yield name, duration(ours), duration(peer), times(ratio)
    for n, d in [(100, 2), (60_000, 24), (10_000, 784), (1_000_000, 10)]:
        X, y = data(n, d, 0.1)
        for name in ("array", "data frame"):
            given = FORMS[name](X)
            run = pn.train(given, y, ties="mistake", max_epochs=1)
            model = Perceptron(shuffle=False, tol=None, max_iter=1).fit(given, y)
            assert (run.predict(given) == model.predict(given)).all()
            ours, peer, ratio = in_turn(partial(run.predict, given), partial(model.predict, given))
            yield f"`predict`, {n:,} × {d}, {name}", duration(ours), duration(peer), times(ratio)


def numpy_pocket(X, y, epochs):
    """The obvious version: after each update, count the errors with one matrix product."""
    Z = signed(X, y)
    w = best = np.zeros(Z.shape[1])
    record = np.inf
    for _ in range(epochs):
        for z in Z:
            if z @ w <= 0:
                w = w + z
                if (errors := np.count_nonzero(Z @ w <= 0)) < record:
                    best, record = w, errors
    return best


def pocket():
    yield "Examples × features", "Epochs", "Ours", "Plain NumPy", "Ratio"
    for n, d, epochs in [(100, 2, 200), (1000, 100, 20), (10_000, 10, 10), (50_000, 5, 1)]:
        X, y = data(n, d, 0.1)
        ours = partial(pn.pocket, X, y, ties="mistake", max_epochs=epochs)
        peer = partial(numpy_pocket, X, y, epochs)
        np.testing.assert_allclose(ours().weights, peer())
        ours, peer, ratio = in_turn(ours, peer)
        yield f"{n:,} × {d}", str(epochs), duration(ours), duration(peer), times(ratio)


def highs(X, y):
    Z = signed(X, y)
    result = linprog(np.zeros(Z.shape[1]), -Z, -np.ones(len(Z)), bounds=(None, None))
    return {0: True, 2: False}.get(result.status)  # None if it gave up


def separability():
    yield "Examples × features", "Separable", "Ours", "HiGHS", "Ratio"
    for n, d in LARGE + SMALL_OR_WIDE:
        for wrong in (0, 0.5):
            X, y = data(n, d, wrong)
            answer, theirs = pn.separability(X, y).separable, highs(X, y)
            assert theirs in (answer, None)
            ours, peer, ratio = in_turn(partial(pn.separability, X, y), partial(highs, X, y))
            peer = duration(peer) + " (gave up)" * (theirs is None)
            name = f"{n:,} × {d}, {'random labels' if wrong else 'clean'}"
            yield name, "yes" if answer else "no", duration(ours), peer, times(ratio)


def clarabel_margin(X, y):
    Z = signed(X, y)
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.max_threads = False, 1
    identity, cones = sparse.identity(Z.shape[1], format="csc"), [clarabel.NonnegativeConeT(len(Z))]
    solver = clarabel.DefaultSolver(
        identity, np.zeros(Z.shape[1]), sparse.csc_matrix(-Z), -np.ones(len(Z)), cones, settings
    )
    return 1 / np.linalg.norm(solver.solve().x)


def max_margin():
    yield "Examples × features", "Ours", "Clarabel", "Ratio"
    for n, d in LARGE + SMALL_OR_WIDE:
        X, y = data(n, d)
        np.testing.assert_allclose(pn.max_margin(X, y).margin, clarabel_margin(X, y), rtol=1e-6)
        ours, peer, ratio = in_turn(partial(pn.max_margin, X, y), partial(clarabel_margin, X, y))
        yield f"{n:,} × {d}", duration(ours), duration(peer), times(ratio)


def in_a_new_process(program, compiled_before):
    with TemporaryDirectory() as empty:
        cache = {} if compiled_before else {"NUMBA_CACHE_DIR": empty}
        subprocess.check_call([sys.executable, "-c", program], env=os.environ | cache)


def start():
    yield "A new process imports, and learns", "Ours", "scikit-learn", "Ratio"
    gate = "X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]"
    wider = "import numpy as np; X = np.random.default_rng(0).normal(size=(1000, 10)); "
    wider += "X += np.sign(X); y = X[:, 0] > 0"
    programs = [
        "import perceptron_notes as pn; model = pn.train(X, y)",
        "from sklearn.linear_model import Perceptron; "
        "model = Perceptron(shuffle=False, tol=None).fit(X, y)",
    ]
    check = "assert list(model.predict(X)) == list(y)"
    for name, task, compiled_before in [
        ("AND", gate, False),
        ("1,000 × 10", wider, True),
        ("1,000 × 10, with nothing compiled yet", wider, False),
    ]:
        ours, peer = (
            partial(in_a_new_process, f"{task}; {program}; {check}", compiled_before)
            for program in programs
        )
        ours()  # fills the caches
        ours, peer, ratio = in_turn(ours, peer, budget=10)
        yield name, duration(ours), duration(peer), times(ratio)
