import itertools

import numpy as np
import pytest
from scipy.optimize import lsq_linear

import perceptron_notes as pn


@pytest.mark.parametrize(
    ("X", "y", "kind"),
    [
        ([[0, 0]], [1], "everything"),
        ([[0, 0]], [0], "empty"),
        ([[1, 2], [2, 4]], [1, 1], "half-space"),
        ([[1, 0], [0, 1]], [1, 0], "wedge"),
        ([[1, 0], [-1, 0]], [1, 1], "line"),
        ([[0.1, 0.3], [-0.3, -0.9]], [1, 1], "line"),
        ([[1, 0], [1, 0]], [1, 0], "empty"),
        ([[1, 0], [-1, 0], [0, 1]], [1, 1, 0], "ray"),
        ([[1, 0], [-1, 1], [-1, -1]], [1, 1, 1], "origin"),
        ([[1.7e15, 1], [1.7e15 + 1, 1]], [0, 1], "wedge"),
        ([[1e150, 1e-150], [1e150, 2e-150]], [0, 1], "wedge"),
        ([[1, 1, 1]], [0], "half-space"),
        ([[1, 0, 0], [0, 1, 0]], [1, 1], "wedge"),
        ([[1, 0, 0], [-1, 0, 0]], [1, 1], "plane"),
        ([[1, 0, 0], [-1, 0, 0], [0, 1, 0]], [1, 1, 1], "half-plane"),
        ([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, 0, 1]], [1] * 4, "sector"),
        ([[1, 0, 0], [0, 1, 0], [-1, -1, 0], [0, 0, 1]], [1] * 4, "ray"),
    ],
)
def test_every_kind(X, y, kind):
    assert pn.feasible_cone(X, y, bias=False).kind == kind


@pytest.mark.parametrize("size", [2, 3])
def test_the_cone_spans_exactly_the_feasible_points_of_a_grid(size):
    rng = np.random.default_rng(size)
    grid = np.array(list(itertools.product(range(-3, 4), repeat=size)))
    for _ in range(150):
        X = rng.integers(-1, 2, size=(rng.integers(1, 7), size))
        y = (rng.random(len(X)) < 0.8).astype(int)
        cone = pn.feasible_cone(X, y, bias=False)
        feasible = grid[((grid @ X.T >= 0) == y).all(axis=1)]
        assert (cone.kind == "empty") == (len(feasible) == 0)
        spanning = np.vstack([cone.edges, cone.lines, -cone.lines])
        assert ((spanning @ X.T) * (2 * y - 1) > -1e-12).all()
        for point in rng.permutation(feasible)[: 5 * bool(len(spanning))]:
            assert lsq_linear(spanning.T, point, (0, np.inf), method="bvls").cost < 1e-12
        if X.any(axis=1).all():
            assert cone.has_interior == pn.separability(X, y, bias=False).separable


def test_the_tie_rule_decides_flat_cones():
    assert pn.feasible_cone([[1, 0], [-1, 0]], [1, 1], bias=False, ties="mistake").kind == "empty"
    assert pn.feasible_cone([[1, 0], [-1, 0]], [0, 0], bias=False, ties="negative").kind == "line"


def test_more_weights_are_refused():
    with pytest.raises(ValueError, match="has 4"):
        pn.feasible_cone(*pn.datasets.parity(3))


def test_only_an_empty_cone_is_false():
    true = [bool(pn.feasible_cone(*pn.datasets.gate(name))) for name in ("AND", "XOR", "XNOR")]
    assert true == [True, False, False]
    assert pn.feasible_cone([[1, 0], [-1, 0]], [1, 1], bias=False)  # flat, but ties are correct
