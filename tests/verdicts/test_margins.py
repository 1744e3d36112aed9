import itertools
from fractions import Fraction

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.geometry import inward_normals
from perceptron_notes.verdicts import descent

fractions = np.frompyfunc(Fraction, 1, 1)


def exact_dot(a, b):
    return fractions(a) @ fractions(b)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_margin_equals_clarabel(seed, bias):
    clarabel, sparse = pytest.importorskip("clarabel"), pytest.importorskip("scipy.sparse")
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rng.integers(2, 400), rng.integers(1, 25))) + rng.normal()
    y = X @ rng.normal(size=X.shape[1]) > bias * rng.normal()
    Z = inward_normals(X, y, bias=bias)
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    solution = clarabel.DefaultSolver(
        sparse.identity(Z.shape[1], format="csc"), np.zeros(Z.shape[1]), sparse.csc_matrix(-Z),
        -np.ones(len(Z)), [clarabel.NonnegativeConeT(len(Z))], settings,
    ).solve()  # fmt: skip
    best = pn.max_margin(X, y, bias=bias)
    assert best.margin == pytest.approx(1 / np.linalg.norm(solution.x), rel=1e-6)
    assert best.margin == pytest.approx((Z @ best.weights).min(), rel=1e-6)
    assert np.linalg.norm(best.weights) == pytest.approx(1)
    assert best.radius == pytest.approx(np.linalg.norm(Z, axis=1).max())


def exact_squared_margin(Z):
    """Two weights: the nearest point of the hull is on a segment between two examples."""
    squares = []
    for a, b in itertools.product([[Fraction(v) for v in z] for z in Z], repeat=2):
        side = [q - p for p, q in zip(a, b, strict=True)]
        along = min(max(-exact_dot(a, side) / (exact_dot(side, side) or 1), 0), 1)
        squares.append(sum((p + along * q) ** 2 for p, q in zip(a, side, strict=True)))
    return min(squares)


@pytest.mark.parametrize(
    ("scale", "offset"), [(1e150, 0), (1e-150, 0), (1e9, 0), (1e-9, 0), (1, 1.7e9), (1, 1.7e12)]
)
@pytest.mark.parametrize("y", [[0, 0, 1, 1], [1, 0, 0, 0], [1, 1, 1, 1]])
def test_margin_is_right_where_float_solvers_fail(scale, offset, y):
    X = np.array([[-1.0], [2], [3], [7]]) * scale + offset
    best, Z = pn.max_margin(X, y), inward_normals(X, y)
    assert float(Fraction(best.margin) ** 2 / exact_squared_margin(Z)) == pytest.approx(1, rel=1e-6)
    assert all(exact_dot(z, best.weights) > 0 for z in Z)
    assert "margin" in str(best)


@pytest.mark.parametrize("seed", range(10))
def test_margin_with_columns_of_very_different_scales(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(25, 4))
    y = X @ rng.normal(size=4) > 0.2
    X *= 10.0 ** rng.integers(-100, 101, 4)
    best = pn.max_margin(X, y)
    assert min(exact_dot(z, best.weights) for z in inward_normals(X, y)) > 0
    # The theory of the nearest point: reordering the examples cannot change it.
    assert pn.max_margin(X[::-1], y[::-1]).margin == pytest.approx(best.margin, rel=1e-6, abs=0)


@pytest.mark.parametrize("n", range(1, 30))
def test_a_tight_bound_still_holds(n):
    bound = pn.max_margin(np.eye(n), [1] * n, bias=False).mistake_bound
    assert (
        n == pn.train(np.eye(n), [1] * n, bias=False, ties="mistake").n_updates <= bound < n + 1e-6
    )


def test_no_margin_without_separability():
    with pytest.raises(ValueError, match="not separable"):
        pn.max_margin(*pn.datasets.gate("XOR"))


def test_a_bound_past_float64_is_printed():
    assert "1.000e+320" in str(pn.max_margin([[1e80, 1e-80], [1e80, -1e-80]], [0, 1]))


def with_large_columns(seed, shape):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=shape)
    y = X @ rng.normal(size=shape[1]) > 0.2
    X[:, 0] *= 10.0 ** rng.integers(0, 12)
    return np.column_stack([X, 1.7e18 + 3e16 * rng.random(len(X))]), y


@pytest.mark.parametrize("shape", [(40, 4), (10, 30)])
@pytest.mark.parametrize("seed", range(5))
def test_margin_with_timestamps_equals_a_search_in_many_digits(seed, shape):
    X, y = with_large_columns(seed, shape)
    slow = descent.precisely(inward_normals(X, y), np.arange(1), enough=1 - 1e-12)
    assert pn.max_margin(X, y).margin == pytest.approx(slow.distance, rel=1e-7)


@pytest.mark.parametrize("shape", [(50, 2000), (500, 40)])
def test_timestamps_need_no_search_in_many_digits(shape, monkeypatch):
    pytest.importorskip("scipy")
    monkeypatch.delattr(descent, "precisely")
    X, y = with_large_columns(0, shape)
    best = pn.max_margin(X, y)
    assert (inward_normals(X, y) @ best.weights).min() == pytest.approx(best.margin)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("shape", [(12, 60), (40, 8)])
@pytest.mark.parametrize("columns", [slice(None), slice(3)])
def test_a_shared_offset_needs_no_search_in_many_digits(columns, shape, bias, monkeypatch):
    pytest.importorskip("scipy")
    X = np.random.default_rng(0).normal(size=shape)
    y = X[:, 0] > X[:, 1]
    X[:, columns] += 1.7e9
    Z = inward_normals(X, y, bias=bias)
    slow = descent.precisely(Z, np.arange(1), enough=1 - 1e-12)
    monkeypatch.delattr(descent, "precisely")
    best = pn.max_margin(X, y, bias=bias)
    assert best.margin == pytest.approx(slow.distance, rel=1e-7)
    assert best.weights == pytest.approx(slow.weights, abs=1e-7)
    assert min(exact_dot(z, best.weights) for z in Z) == pytest.approx(best.margin, rel=1e-3)


def test_the_weights_work_even_where_rounding_spoils_the_best_ones():
    X, y = np.array([[2, -8], [-6, -8], [9, -9], [5, 6], [3, 1]]) + 1.7e11, [1, 1, 1, 0, 0]
    weights = pn.max_margin(X, y).weights
    assert min(exact_dot(z, weights) for z in inward_normals(X, y)) > 0
