import itertools
import math
from fractions import Fraction

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.verdicts import descent, hull, shortcuts, witnesses


@pytest.fixture(params=["with SciPy", "NumPy alone"])
def either_solver(request, monkeypatch):
    if request.param == "NumPy alone":
        for module in (hull, shortcuts):
            monkeypatch.setattr(module, "scipy_if_installed", lambda: None)


def signed(X, y, bias=True):
    X = np.asarray(X, dtype=float)
    X = np.column_stack([X, np.ones(len(X))]) if bias else X
    return X * np.where(np.asarray(y) > 0, 1, -1)[:, None]


def exact_dot(a, b):
    return sum(Fraction(p) * Fraction(q) for p, q in zip(a, b, strict=True))


def as_typed(values):
    return [Fraction(repr(value)) for value in values.tolist()]


def separable_on_paper(X, y, bias=True):
    """Fourier and Motzkin's elimination of one weight after another, in fractions."""
    demands = {tuple(as_typed(z)) for z in signed(X, y, bias)}
    while demands and len(next(iter(demands))):
        demands = {z[1:] for z in demands if z[0] == 0} | {
            tuple(p / a[0] - q / b[0] for p, q in zip(a[1:], b[1:], strict=True))
            for a, b in itertools.product(demands, repeat=2)
            if a[0] > 0 > b[0]
        }
    return not demands  # any that is left says 0 > 0


def checked(X, y, bias=True):
    """The verdict, once its evidence has passed a check in exact arithmetic."""
    verdict, Z = pn.separability(X, y, bias=bias), signed(X, y, bias)
    if verdict.separable:
        assert verdict.witness is None
        for z in Z[:, verdict.weights != 0]:
            used = verdict.weights[verdict.weights != 0]
            assert exact_dot(z, used) > 0 and exact_dot(as_typed(z), used) > 0
    else:
        shares = verdict.witness
        assert verdict.weights is None and shares.min() >= 0 and abs(shares.sum() - 1) < 1e-14
        assert np.count_nonzero(shares) <= Z.shape[1] + 1
        for column in Z[shares > 0].T:
            assert abs(exact_dot(column, shares[shares > 0])) <= 1e-13 * abs(column).max()
    assert verdict.exact
    first, second = (str(verdict) + "\n").split("\n")[:2]
    assert first.startswith("Only one class") == (len(set(y)) == 1)
    assert (first if len(set(y)) > 1 else second).startswith(
        "Separable." if verdict else "Not separable"
    )
    return verdict.separable


def shifted(X, powers):
    """Times powers of ten as if typed, which multiplying in float64 is not."""
    return np.vectorize(lambda value, power: float(f"{value}e{power}"))(X, powers)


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
    linprog = pytest.importorskip("scipy.optimize").linprog
    rng = np.random.default_rng(seed)
    X, y = near_capacity(rng)
    Z = signed(X, y, bias)
    truth = linprog(np.zeros(Z.shape[1]), -Z, -np.ones(len(Z)), bounds=(None, None)).success
    n, d = X.shape
    forms = [X, X / 10, *(shifted(X, p) for p in (150, -150, rng.integers(-150, 151, d)))]
    if bias:
        forms += [X + 1.7e9, (X + 10_000) / 10, np.column_stack([X, np.full(n, 0.1), X[:, 0]])]
    else:
        forms += [shifted(X, rng.integers(-30, 31, (n, 1)))]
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
@pytest.mark.usefixtures("either_solver")
def test_hard_small_cases(X, y, bias, separable):
    assert checked(X, y, bias) == separable


@pytest.mark.parametrize("shape", [(3000, 5), (120, 60), (20, 300)])
@pytest.mark.usefixtures("either_solver")
def test_larger_shapes(shape):
    rng = np.random.default_rng(0)
    X = rng.normal(size=shape)
    y = X @ rng.normal(size=shape[1]) > 0.3
    assert checked(X, y)
    checked(X, rng.integers(0, 2, len(X)))
    twice = pn.separability(np.vstack([X, X[7]]), np.append(y, ~y[7]))
    assert np.flatnonzero(twice.witness).tolist() == [7, len(X)]


@pytest.mark.usefixtures("either_solver")
def test_patterns_without_wrap_around():
    lengths = range(8, 20)
    found = [checked(*pn.datasets.shifted_patterns(wrap=False, n_pixels=n)) for n in lengths]
    assert found == [n <= 13 for n in lengths]


def test_weights_work_as_printed():
    X, y = [[1.7e9], [1.7e9 + 1]], [0, 1]
    for result in (pn.separability(X, y), pn.max_margin(X, y)):
        printed = [Fraction(text) for text in str(result).split("(")[-1].rstrip(").").split(",")]
        assert all(exact_dot(z, printed) > 0 for z in signed(X, y))


@pytest.mark.parametrize("rows", [[0], [0, 3], [1, 2, 3], [0, 1, 2, 3]])
@pytest.mark.parametrize("weights", [None, np.ones(3)])
def test_a_lying_solver_is_caught(monkeypatch, rows, weights):
    lie = descent.Nearest(np.array(rows), np.full(len(rows), 1 / len(rows)), weights, 1.0)
    monkeypatch.setattr(hull, "nearest", lambda *_, **__: lie)
    assert checked(*pn.datasets.gate("AND")) and not checked(*pn.datasets.gate("XOR"))
    assert pn.max_margin(*pn.datasets.gate("AND")).margin == pytest.approx(17**-0.5)
    monkeypatch.setattr(descent, "precisely", lambda *_, **__: lie)
    for decide in (pn.separability, pn.max_margin):
        with pytest.raises(ArithmeticError, match="verified"):
            decide(*pn.datasets.gate("AND"))


@pytest.mark.usefixtures("either_solver")
@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_an_exact_verdict_is_the_one_on_paper(seed, bias):
    rng, seen = np.random.default_rng(seed), set()
    for _ in range(40):
        grid = rng.integers(-2, 3, (rng.integers(2, 8), rng.integers(1, 4 - bias)))
        y = rng.integers(0, 2, len(grid))
        typed = (grid + rng.choice([0, 7, 10**6, 10**13 * bias])) / 10
        assert checked(typed, y, bias) == separable_on_paper(typed, y, bias)
        nudged = typed + np.spacing(typed + 1) * rng.integers(-3, 4, grid.shape)
        for X in (nudged, grid / 3 + 1, grid @ rng.normal(size=(grid.shape[1], 3 - bias))):
            verdict = pn.separability(X, y, bias=bias)
            seen.add((verdict.separable, verdict.exact))
            if verdict.exact:
                assert checked(X, y, bias) == separable_on_paper(X, y, bias)
            else:  # a witness that holds on paper is never missed
                assert separable_on_paper(X, y, bias)
    assert seen == {(True, True), (False, True), (False, False)}


@pytest.mark.parametrize("steps", [2, 3, 4, 5, 9])
@pytest.mark.parametrize("time", [1.7e9, 0.1, -3e200])
def test_a_few_steps_of_float64_are_a_gap(time, steps):
    later = time + steps * math.ulp(time)
    assert checked([[time], [later]], [0, 1])
    X = [[time - abs(time), 1], [time, 1], [later, 1], [time + abs(time), 5], [time, 9]]
    assert checked(X, [1, 1, 0, 0, 1])


def test_times_a_microsecond_apart_are_separable():
    assert checked([[1.7e9], [1.7e9 + 1e-6]], [0, 1])


YEARS = np.arange(1990.0, 2021, 5)[:, None]


@pytest.mark.parametrize(
    ("X", "y"),
    [
        (YEARS ** np.arange(1, 7), np.arange(7) % 2),
        ([[0.3], [0.1 + 0.2]], [0, 1]),
        ([[1e16], [1e16 + 2]], [0, 1]),
        (np.array([[2**61], [2**61 + 1]]), [0, 1]),
        ([[2**61, 0.5], [2**61 + 1, 0.5]], [0, 1]),
    ],
)
def test_rounding_is_not_passed_off_as_proof(X, y):
    verdict = pn.separability(X, y)
    assert not verdict and not verdict.exact and verdict.witness.sum() == pytest.approx(1)
    assert str(verdict).startswith("The classes are closer than rounding can tell")
    assert "subtract" in str(verdict) and "cannot be" not in str(verdict)
    with pytest.raises(ValueError, match="may be no margin"):
        pn.max_margin(X, y)


def test_the_advice_about_offsets_works():
    assert checked((YEARS - 2005) ** np.arange(1, 7), np.arange(7) % 2)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_whole_numbers_past_float64_keep_their_digits(library):
    frame = pytest.importorskip(library).DataFrame
    for gap in (0, 1):
        X = frame({"time": [2**61 + 1, 2**61 + 1 + gap], "size": [0.5, 0.5]})
        assert pn.separability(X, [0, 1]).exact == (gap == 0)


@pytest.mark.parametrize("seed", range(10))
def test_the_rounding_in_linear_layers_does_not_separate_xnor(seed):
    rng, (X, y) = np.random.default_rng(seed), pn.datasets.gate("XNOR")
    assert not pn.separability(X @ rng.normal(size=(2, 50)) @ rng.normal(size=(50, 50)), y)


@pytest.mark.usefixtures("either_solver")
@pytest.mark.parametrize("extra", ["sum", "constant", "copy", "one-hot", "time", "standardised"])
def test_overlapping_classes_are_proved_so_whatever_the_columns(extra):
    rng = np.random.default_rng(0)
    X, one_hot = rng.normal(size=(300, 6)), np.eye(4)[rng.integers(0, 4, 300)]
    columns = {
        "sum": X[:, 0] + X[:, 1],
        "constant": np.full(300, 0.1),
        "copy": X[:, 0],
        "one-hot": one_hot,
        "time": np.column_stack([one_hot, 1.7e18 + 1e12 * rng.random(300)]),
        "standardised": (one_hot - one_hot.mean(axis=0)) / one_hot.std(axis=0),
    }
    assert not checked(np.column_stack([X, columns[extra]]), rng.integers(0, 2, 300))


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("extra", ["sum", "rounded sum", "mean", "Fahrenheit", "one-hot"])
def test_dependent_columns_need_no_proof_in_many_digits(extra, bias, monkeypatch):
    monkeypatch.delattr(descent, "precisely")
    monkeypatch.delattr(witnesses, "_refined_shares")
    rng = np.random.default_rng(0)
    X, one_hot = rng.normal(size=(400, 20)).round(3), np.eye(4)[rng.integers(0, 4, (2, 400))]
    columns = {
        "sum": X[:, 0] + X[:, 1],
        "rounded sum": (X[:, 0] + X[:, 1]).round(3),
        "mean": X.mean(axis=1),
        "Fahrenheit": X[:, :3] * 1.8 + 32,
        "one-hot": np.hstack(one_hot),
    }
    assert not checked(np.column_stack([X, columns[extra]]), rng.integers(0, 2, 400), bias)


@pytest.mark.parametrize("seed", range(5))
def test_one_wrong_label_beside_a_dependent_column_is_found_quickly(seed, monkeypatch):
    monkeypatch.delattr(descent, "precisely")
    X = np.random.default_rng(seed).normal(size=(1500, 20))
    y = X[:, 2] > 0
    y[np.argmin(abs(X[:, 2] - 0.3))] = False
    assert not checked(np.column_stack([X, X[:, 0] + X[:, 1]]), y)


@pytest.mark.parametrize("seed", range(5))
def test_a_dependent_column_hides_no_gap(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(-400, 400, (120, 14)), rng.integers(0, 2, 120)
    # On paper, the last column minus the first two is 1e-15 for label 1 and 0 for label 0.
    total = ((X[:, 0] + X[:, 1]) * 10**12 + y) / 1e15
    verdict = pn.separability(np.column_stack([X / 1000, total]), y)
    assert verdict.separable or not verdict.exact


@pytest.mark.parametrize("pixel", [1, 0.1])
def test_equal_means_are_a_witness(pixel, monkeypatch):
    monkeypatch.delattr(hull, "nearest")
    X, y = pn.datasets.shifted_patterns(n_pixels=100)
    X, y = np.vstack([X, X[y == 1]]) * pixel, np.append(y, y[y == 1])
    verdict = pn.separability(X, y)
    assert verdict.exact and verdict.witness == pytest.approx(np.where(y, 1 / 400, 1 / 200))


def test_nearly_equal_means_are_not():
    X, y = pn.datasets.shifted_patterns(n_pixels=30)
    assert checked(np.column_stack([X, 1e-14 * y]), y)


@pytest.mark.parametrize("bias", [True, False])
def test_large_sparse_data_needs_no_search_of_the_whole_hull(bias, monkeypatch):
    pytest.importorskip("scipy")
    monkeypatch.delattr(hull, "nearest")
    rng = np.random.default_rng(0)
    X, y = pn.datasets.shifted_patterns(n_pixels=250, wrap=False)
    assert not checked(X, y, bias) and not checked(rng.permutation(X, axis=1), y, bias)
    assert pn.separability(np.eye(400), rng.integers(0, 2, 400), bias=bias)
    X = np.eye(60)[rng.integers(0, 60, (700, 3))].reshape(700, -1)
    assert pn.separability(X, X @ rng.normal(size=180) > 0, bias=bias)


@pytest.mark.parametrize("seed", range(5))
def test_a_small_conflict_is_found_in_any_order_of_rows_and_columns(monkeypatch, seed):
    monkeypatch.delattr(shortcuts, "_linear_program")
    monkeypatch.delattr(shortcuts, "_least_squares")
    X, y = pn.datasets.shifted_patterns(n_pixels=250, wrap=False)
    rng = np.random.default_rng(seed)
    rows = rng.permutation(len(X))
    assert not checked(rng.permutation(X, axis=1)[rows], y[rows])


def test_one_class_comes_first():
    y = np.array(["pear", "apple", "pear"]) == "Pear"
    for ask in (pn.separability, pn.max_margin):
        result = ask([[1], [2], [3]], y)
        assert result and str(result).startswith("Only one class: every example has label False.")


def test_a_witness_is_named_by_the_frames_index():
    pd = pytest.importorskip("pandas")
    X = pd.DataFrame({"mass": [150, np.nan, 160, 150]}, index=[71, 72, 73, 74]).dropna()
    verdict = pn.separability(X, ["apple", "apple", "pear"])
    assert "row 71 has label 'apple', and row 74 has label 'pear'.\n" in str(verdict)
    X["mass"] = [150, 170, 160]
    assert "0.5 of row 71 + 0.5 of row 73." in str(pn.separability(X, [0, 0, 1]))
    assert X[verdict.witness > 0].index.tolist() == [71, 74]
    zeros = pd.DataFrame({"mass": [1, 0]}, index=["Ada", "Bo"])
    assert "row 'Bo' is all zeros" in str(pn.separability(zeros, [0, 1], bias=False))
