import itertools
from fractions import Fraction

import clarabel
import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linprog

import perceptron_notes as pn
from perceptron_notes.verdicts import hull, precise_hull


def signed(X, y, bias=True):
    X = np.asarray(X, dtype=float)
    X = np.column_stack([X, np.ones(len(X))]) if bias else X
    return X * np.where(np.asarray(y) > 0, 1, -1)[:, None]


def exact_dot(a, b):
    return sum(Fraction(p) * Fraction(q) for p, q in zip(a, b, strict=True))


def checked(X, y, bias=True):
    """The verdict, once its evidence has passed a check in exact arithmetic."""
    verdict, Z = pn.separability(X, y, bias=bias), signed(X, y, bias)
    if verdict.separable:
        assert verdict.witness is None
        assert all(exact_dot(z, verdict.weights) > 0 for z in Z)
    else:
        shares = verdict.witness
        assert verdict.weights is None and shares.min() >= 0 and abs(shares.sum() - 1) < 1e-14
        assert np.count_nonzero(shares) <= Z.shape[1] + 1
        for column in Z[shares > 0].T:
            assert abs(exact_dot(column, shares[shares > 0])) <= 1e-13 * abs(column).max()
    assert str(verdict).startswith("Separable" if verdict else "Not separable")
    return verdict.separable


def near_capacity(rng):
    n_features = rng.integers(1, 9)
    X = rng.integers(-9, 10, size=(rng.integers(1, 3 * n_features + 3), n_features))
    return X.astype(float), rng.integers(0, 2, len(X))


@pytest.mark.parametrize(("n_bits", "count"), [(2, 14), (3, 104), (4, 1882)])
def test_counts_the_threshold_functions(n_bits, count):
    X, tables = pn.datasets.corners(n_bits), pn.datasets.corners(2**n_bits)
    # Flipping inputs permutes the table, so one table stands for all that it turns into.
    flips = np.arange(len(X)) ^ np.arange(len(X))[:, None]
    codes = (tables[:, flips] @ 2 ** np.arange(len(X))[::-1]).min(axis=1)
    kinds, sizes = np.unique(codes, return_counts=True)
    assert sizes @ [pn.separability(X, tables[kind]).separable for kind in kinds] == count


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_a_linear_program_in_any_units(seed, bias):
    rng = np.random.default_rng(seed)
    X, y = near_capacity(rng)
    Z = signed(X, y, bias)
    truth = linprog(np.zeros(Z.shape[1]), -Z, -np.ones(len(Z)), bounds=(None, None)).success
    n, d = X.shape
    forms = [X, X * 1e150, X * 1e-150, X * 10.0 ** rng.integers(-150, 151, d), X / 10]
    if bias:
        forms += [X + 1.7e9, (X + 10_000) / 10, np.column_stack([X, np.full(n, 0.1), X[:, 0]])]
    else:
        forms += [X * 10.0 ** rng.integers(-30, 31, (n, 1))]
    assert [checked(form, y, bias) for form in forms] == [truth] * len(forms)
    assert checked(np.vstack([X, X]), np.tile(y, 2), bias) == truth


@pytest.mark.parametrize(
    ("X", "y", "bias", "separable"),
    [
        ([[1e-10], [2e-10]], [0, 1], True, True),
        ([[1e16], [2e16]], [0, 1], True, True),
        ([[-1.7e308], [1.7e308]], [0, 1], True, True),
        ([[1.7e15], [1.7e15 + 1]], [0, 1], True, True),
        ([[0], [1.7e12], [1.7e12 + 1]], [0, 0, 1], True, True),
        ([[1.7e9, 1], [1.7e9 + 1, 1]], [0, 1], False, True),
        ([[1e-10], [2e-10], [1e10]], [0, 1, 1], True, True),
        ([[1e-150], [2e-150], [1e150]], [0, 1, 1], True, True),
        ([[1e-150], [2e-150], [1e150]], [1, 0, 1], True, False),
        ([[0, 0], [1, 1], [0.5, 0.5 + 1e-12]], [0, 0, 1], True, True),
        ([[0.1, 0.3], [0.2, 0.6], [0.3, 0.9]], [0, 1, 0], True, False),
        ([[1000.1, 7.3], [1000.2, 7.6], [1000.3, 7.9]], [0, 1, 0], True, False),
        ([[0.1, 0.3], [0.3, 0.9]], [0, 1], False, False),
        ([[1, 0], [-1, 0]], [1, 1], False, False),
        ([[0, 0], [1, 2]], [1, 1], False, False),
        ([[0, 0]], [1], False, False),
        ([[0, 0]], [0], True, True),
        ([[0, 2e8], [-2e-19, 1e-19], [-1e-9, 1e-9], [0, 0]], [1, 0, 1, 1], False, False),
        ([[2e15, -2e15], [1e15, 2e15], [3, 2]], [0, 1, 0], False, True),
        ([[-1e14, 1], [1, 3], [2, 3]], [1, 0, 1], True, True),
        (pn.datasets.corners(3), pn.datasets.corners(3)[:, 0], True, True),
    ],
)
def test_hard_small_cases(X, y, bias, separable):
    assert checked(X, y, bias) == separable


@pytest.mark.parametrize("shape", [(3000, 5), (120, 60), (20, 300)])
def test_larger_shapes(shape):
    rng = np.random.default_rng(0)
    X = rng.normal(size=shape)
    y = X @ rng.normal(size=shape[1]) > 0.3
    assert checked(X, y)
    checked(X, rng.integers(0, 2, len(X)))
    twice = pn.separability(np.vstack([X, X[7]]), np.append(y, ~y[7]))
    assert np.flatnonzero(twice.witness).tolist() == [7, len(X)]


def test_patterns_without_wrap_around():
    lengths = range(8, 20)
    found = [checked(*pn.datasets.shifted_patterns(wrap=False, n_pixels=n)) for n in lengths]
    assert found == [n <= 13 for n in lengths]


def test_a_lying_solver_is_caught(monkeypatch):
    lie = hull.Nearest(np.array([0, 1]), np.array([0.5, 0.5]), np.ones(3))
    monkeypatch.setattr(hull, "nearest", lambda *_, **__: lie)
    assert checked(*pn.datasets.gate("AND")) and not checked(*pn.datasets.gate("XOR"))
    assert pn.max_margin(*pn.datasets.gate("AND")).margin == pytest.approx(17**-0.5)
    monkeypatch.setattr(precise_hull, "nearest", lambda *_, **__: (lie, 1.0))
    for decide in (pn.separability, pn.max_margin):
        with pytest.raises(ArithmeticError, match="verified"):
            decide(*pn.datasets.gate("AND"))


def test_weights_work_as_printed():
    X, y = [[1.7e9], [1.7e9 + 1]], [0, 1]
    for result in (pn.separability(X, y), pn.max_margin(X, y)):
        printed = [Fraction(text) for text in str(result).split("(")[-1].rstrip(").").split(",")]
        assert all(exact_dot(z, printed) > 0 for z in signed(X, y))


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_margin_equals_clarabel(seed, bias):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rng.integers(2, 400), rng.integers(1, 25))) + rng.normal()
    y = X @ rng.normal(size=X.shape[1]) > bias * rng.normal()
    Z = signed(X, y, bias)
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
    """Two weights: the nearest point of the hull is on a segment between two cases."""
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
    best, Z = pn.max_margin(X, y), signed(X, y)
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
    assert min(exact_dot(z, best.weights) for z in signed(X, y)) > 0
    # The theory of the nearest point: reordering the cases cannot change it.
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


def test_a_clash_that_rests_on_rounding_says_so():
    for X in ([[1e16], [1e16 + 2]], np.array([[2**61], [2**61 + 1]])):
        assert "13 digits" in str(pn.separability(X, [0, 1]))
    assert "13 digits" not in str(pn.separability([[1.7e9], [1.7e9]], [0, 1]))


def test_a_bound_past_float64_is_printed():
    assert "1.000e+320" in str(pn.max_margin([[1e80, 1e-80], [1e80, -1e-80]], [0, 1]))
