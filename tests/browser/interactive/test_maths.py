"""The mathematics in the page equals the package's, on seeded random examples."""

import numpy as np
import pytest

import perceptron_notes as pn

TIES = ["positive", "negative", "mistake"]
SQUARE = [[-3, -3], [3, -3], [3, 3], [-3, 3]]


def as_examples(X, y):
    return [{"x": x, "label": label} for x, label in zip(X.tolist(), y.tolist(), strict=True)]


def numbers(rng, *shape):
    """Whole numbers tie often, tenths tie but for rounding, and the rest never do."""
    whole = rng.integers(-3, 4, shape).astype(float)
    return [whole, whole, whole / 10, rng.normal(size=shape)][rng.integers(4)]


def problems(count, n_weights=None):
    rng = np.random.default_rng(0)
    for _ in range(count):
        bias, size = bool(rng.integers(2)), rng.integers(1, 9)
        inputs = n_weights - bias if n_weights else rng.integers(1, 3)
        yield rng, numbers(rng, size, inputs), rng.integers(0, 2, size), bias


@pytest.mark.parametrize("ties", TIES)
def test_every_update_and_the_ending_match(call, ties):
    calls, expected = [], []
    for rng, X, y, bias in problems(300):
        start = numbers(rng, X.shape[1] + bias) * rng.integers(2)
        order, epochs = rng.permutation(len(y)), int(rng.choice([1, 7, 60]))
        options = {"bias": bias, "ties": ties}
        steps = pn.trace(X[order], y[order], initial_weights=start, max_epochs=epochs, **options)
        options |= {"start": start.tolist(), "order": order.tolist(), "epochs": epochs}
        calls.append([as_examples(X, y), options])
        expected.append(
            {
                "history": steps.history.tolist(),
                "rows": order[steps.rows].tolist(),
                "epochs": steps.epochs.tolist(),
                "mistakes": steps.mistakes_per_epoch.tolist(),
                "outcome": steps.outcome,
            }
        )
    assert call("maths.trace", calls) == expected
    assert {run["outcome"] for run in expected} == {"converged", "repeated", "epoch limit"}


@pytest.mark.parametrize("ties", TIES)
def test_cones_match(call, ties):
    data = [(X[:size], y[:size], bias) for _, X, y, bias in problems(400, 2) for size in (2, 8)]
    rare = [
        [[0, 0]],
        [[1, 0], [-1, 0]],
        [[1, 0], [-1, 1], [-1, -1]],
        [[0.1, 0.3], [-0.3, -0.9], [1e-90, -1e90]],
    ]
    data += [(np.array(X, float), np.full(len(X), int(ties != "negative")), False) for X in rare]
    found = call("maths.cone", [[as_examples(X, y), bias, ties] for X, y, bias in data])
    for (X, y, bias), cone in zip(data, found, strict=True):
        expected = pn.feasible_cone(X, y, bias=bias, ties=ties)
        assert cone["kind"] == expected.kind
        edges, lines = (np.reshape(cone[part], (-1, 2)) for part in ("edges", "lines"))
        assert np.allclose(abs(lines @ expected.lines.T), np.eye(len(lines)))
        if len(lines):  # any edge on the correct side of the line describes the same half-space
            normal = lines[0] @ [[0, 1], [-1, 0]]
            assert (np.sign(edges @ normal) == np.sign(expected.edges @ normal)).all()
        else:
            assert sorted(edges.round(9).tolist()) == sorted(expected.edges.round(9).tolist())
    assert len({cone["kind"] for cone in found}) == (3 if ties == "mistake" else 7)


def test_generous_feasibility_matches_even_on_its_edge(call):
    calls, expected = [], []
    for rng, X, y, bias in problems(400):
        tried = [5 * numbers(rng, X.shape[1] + bias)]
        run = pn.train(X, y, bias=bias, ties="mistake", max_epochs=50)
        if pn.geometry.plane_distances(run.weights, X, y, bias=bias).min() > 1e-3:
            edge = run.weights * pn.geometry.generous_scale(run.weights, X, y, bias=bias)
            tried += [edge, edge * 0.999999]
        for w in tried:
            calls.append([w.tolist(), pn.geometry.inward_normals(X, y, bias=bias).tolist()])
            expected.append(pn.geometry.is_generously_feasible(w, X, y, bias=bias))
    assert call("maths.isGenerous", calls) == expected
    assert 50 < sum(expected) < len(expected) - 50


def test_the_vectors_left_behind_are_those_whose_distance_grows(call):
    w, z, others = np.random.default_rng(0).normal(size=(3, 200, 2))
    z *= -np.sign((w * z).sum(axis=1))[:, None]  # so that each is a mistake
    halves = call("maths.leftBehind", np.stack([w, z], axis=1).tolist())
    for start, x, other, half in zip(w, z, others, halves, strict=True):
        steps = pn.trace([x], [1], bias=False, initial_weights=start, max_epochs=1)
        before, after = steps.squared_distances(other)
        assert (other @ half["normal"] > half["offset"]) == (after > before)


def test_clipping_matches(call):
    rng = np.random.default_rng(0)
    for _ in range(60):
        normals, offsets = rng.integers(-3, 4, (3, 2)).tolist(), rng.normal(-1, 2, 3).tolist()
        halves = [{"normal": n, "offset": c} for n, c in zip(normals, offsets, strict=True)]
        (polygon,) = call("maths.clip", [[SQUARE, halves]])
        expected = pn.geometry.clip(SQUARE, normals, offsets)
        assert sorted(np.round(polygon, 9).tolist()) == sorted(expected.round(9).tolist())
        (ends,) = call("maths.lineIn", [[SQUARE, halves[0]]])
        expected = pn.geometry.line_in(SQUARE, normals[0], offsets[0])
        assert np.round(ends, 9).tolist() == expected.round(9).tolist()


def test_features_and_shifts_match(call):
    rng = np.random.default_rng(0)
    pairs, strips = rng.normal(size=(20, 1, 2)), rng.integers(0, 2, (20, 1, 16))
    assert call("maths.withProduct", pairs.tolist()) == pn.features.products(pairs[:, 0]).tolist()
    expected = pn.features.neighbour_products(strips[:, 0])
    assert call("maths.withNeighbourProducts", strips.tolist()) == expected.tolist()
    for (strip,), shifts in zip(strips, call("maths.shifts", strips.tolist()), strict=True):
        X, y = pn.datasets.shifted_patterns("".join(map(str, strip)))
        assert shifts == X[y == 1].tolist()


def test_separability_matches_and_its_evidence_holds(call):
    data = [(X, y, bias) for _, X, y, bias in problems(500)]
    rng = np.random.default_rng(1)
    for size in (30, 500):
        X, y = pn.datasets.clouds(size, margin=0.01)
        data += [(X, y, True), (X + 1000, y, True), (X, rng.permutation(y), True)]
    found = call("separability", [[as_examples(X, y), bias] for X, y, bias in data])
    for (X, y, bias), verdict in zip(data, found, strict=True):
        assert verdict["separable"] == pn.separability(X, y, bias=bias).separable
        Z = (np.c_[X, np.ones(len(X))] if bias else X) * (2 * y - 1)[:, None]
        if verdict["separable"]:
            assert (Z @ verdict["weights"] > 0).all()
            margin = pn.max_margin(X, y, bias=bias).margin
            assert verdict["bound"] == pytest.approx((Z**2).sum(axis=1).max() / margin**2, rel=1e-4)
        else:
            shares = np.array(verdict["witness"])
            assert np.flatnonzero(shares > 0).tolist() == verdict["rows"]
            assert shares.sum() == pytest.approx(1) and np.allclose(shares @ Z, 0)
    assert 150 < sum(verdict["separable"] for verdict in found) < 350


@pytest.mark.parametrize(
    ("X", "separable"),
    [
        ([[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]], False),
        ([[0.1, 0.3], [0.2, 0.6], [0.3, 0.9]], False),  # in line on paper, though not as floats
        ([[0, 0], [1, 1e-100], [2, 0]], True),
        ([[-1e100, 0], [0, 1e-100], [1e100, 0]], True),
    ],
)
def test_separability_is_exact(call, X, separable):
    (verdict,) = call("separability", [[as_examples(np.array(X), np.array([1, 0, 1])), True]])
    assert verdict["separable"] == separable
