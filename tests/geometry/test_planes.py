import numpy as np
import pytest
from scipy.spatial import ConvexHull, HalfspaceIntersection

import perceptron_notes as pn
from perceptron_notes import geometry

SQUARE = [[-1, -1], [1, -1], [1, 1], [-1, 1]]


@pytest.mark.parametrize("seed", range(20))
def test_clip_equals_qhull(seed):
    rng = np.random.default_rng(seed)
    normals, offsets = rng.normal(size=(12, 2)), -rng.random(12)
    sides = [[1, 0, -1], [-1, 0, -1], [0, 1, -1], [0, -1, -1]]
    halves = np.vstack([np.column_stack([-normals, offsets]), sides])
    area = ConvexHull(HalfspaceIntersection(halves, np.zeros(2)).intersections).volume
    x, y = geometry.clip(SQUARE, normals, offsets).T
    assert (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2 == pytest.approx(area)


def test_lines_that_graze_or_miss():
    assert sorted(geometry.line_in(SQUARE, [1, 0], 1).tolist()) == [[1, -1], [1, 1]]
    assert sorted(geometry.line_in(SQUARE, [1, -1]).tolist()) == [[-1, -1], [1, 1]]
    for normal, offset in (([1, 1], 2), ([1, 0], 5), ([0, 0], 0)):
        assert len(geometry.line_in(SQUARE, normal, offset)) == 0
    assert len(geometry.clip(SQUARE, [[1, 0]], 2)) == 0


@pytest.mark.parametrize("scale", [1e-100, 1, 1e100])
@pytest.mark.parametrize("seed", range(5))
def test_the_generous_scale_is_just_enough(seed, scale):
    X, y = pn.datasets.clouds(seed=seed)
    w, X = pn.max_margin(X, y, bias=False).weights, X * scale
    star = w * geometry.generous_scale(w, X, y, bias=False)
    assert ((2 * y - 1) * (X @ star) / (X**2).sum(axis=1)).min() == pytest.approx(1)
    assert geometry.is_generously_feasible(star, X, y, bias=False)
    assert not geometry.is_generously_feasible(star * 0.999999, X, y, bias=False)


def test_weights_on_a_plane_cannot_be_made_generous():
    with pytest.raises(ValueError, match=r"not strictly feasible.* row 3"):
        geometry.generous_scale([2, 1, -3], *pn.datasets.gate("AND"))
