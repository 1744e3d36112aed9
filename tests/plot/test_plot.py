from itertools import pairwise

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import perceptron_notes as pn

AND = pn.datasets.gate("AND")
LINE = [[1], [3]], [0, 1]
DRAWINGS = {
    "data": lambda ax: pn.plot.data_space(*AND, [2, 1, -3], ax=ax),
    "boundary": lambda ax: pn.plot.boundary([1, 1], ax=ax),
    "weights": lambda ax: pn.plot.weight_space(*LINE, generous=True, ax=ax),
    "path": lambda ax: pn.plot.weight_path(pn.trace(*LINE), ax=ax),
    "mistakes": lambda ax: pn.plot.mistakes(pn.trace(*AND), ax=ax),
    "distance": lambda ax: pn.plot.distance(pn.trace(*AND), [6, 6, -9], ax=ax),
    "patterns": lambda ax: pn.plot.patterns(np.eye(3), ax=ax),
    "verdict": lambda ax: pn.plot.verdict(pn.separability(*AND), ax=ax),
    "margin": lambda ax: pn.plot.margin(pn.max_margin(*AND), ax=ax),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_draws_only_where_it_is_told(name):
    settings = dict(mpl.rcParams)
    figure, (ax, other) = plt.subplots(1, 2)
    mine = ax.text(0, 0, "mine")
    assert DRAWINGS[name](ax) is ax
    figure.canvas.draw()
    assert ax.has_data() and not other.has_data() and mine in ax.texts
    assert plt.get_fignums() == [figure.number] and dict(mpl.rcParams) == settings


@pytest.mark.parametrize("scale", [(1, 1), (1e-150, 1e-150), (1e150, 1e150), (1e-6, 1e9)])
@pytest.mark.parametrize("weights", [(1, 0, -0.5), (0, -1, 0.5), (1, 1, -1.5)])
def test_the_boundary_and_the_tint_are_right_at_any_scale(weights, scale):
    X, w = AND[0] * np.array(scale), np.array(weights) / [*scale, 1]
    ax = pn.plot.data_space(X, AND[1], w)
    ax.figure.canvas.draw()
    ends = ax.lines[0].get_xydata()
    assert len(ends) == 2 and np.allclose(ends @ w[:2] + w[2], 0)
    tinted = ax.patches[0].contains_points(ax.transData.transform(X))
    assert tinted.tolist() == (X @ w[:2] + w[2] >= 0).tolist()


@pytest.mark.parametrize(("bias", "tinted"), [(0, 1), (-1, 0)])
def test_zero_weights_have_no_boundary(bias, tinted):
    ax = pn.plot.data_space(*AND, [0, 0, bias])
    assert (len(ax.lines[0].get_xydata()), len(ax.patches)) == (0, tinted)
    assert "no boundary" in ax.texts[0].get_text()


@pytest.mark.parametrize("scale", [1e-100, 1, 1e100])
def test_right_angles_are_right_on_the_screen(scale):
    x = np.array([2, 1]) * scale
    ax = pn.plot.weight_space([x], [1], bias=False, view=np.array([-3, 4, -2, 2]) * scale)
    ax.figure.canvas.draw()
    origin, tip, end = ax.transData.transform([[0, 0], x, ax.collections[0].get_segments()[0][0]])
    assert (tip - origin) @ (end - origin) == pytest.approx(0, abs=1e-3)


def test_the_shaded_cone_is_the_feasible_set():
    X, y = pn.datasets.clouds(9, margin=0.4)
    ax = pn.plot.weight_space(X, y, bias=False, generous=True, view=(-9, 9, -9, 9))
    points = np.random.default_rng(0).uniform(-9, 9, size=(500, 2))
    agreements = (points @ X.T) * (2 * y - 1)
    for patch, least in zip(ax.patches, (0, (X**2).sum(axis=1)), strict=True):
        assert (patch.get_path().contains_points(points) == (agreements > least).all(1)).all()


def test_only_the_examples_that_bind_make_walls():
    # For AND, the other three examples imply that (0, 0) is classified correctly.
    assert len(pn.plot.weight_space(*AND).collections) == 3


def test_many_features_keep_each_example_on_its_side():
    X, y = pn.datasets.clouds(n_features=6)
    ax = pn.plot.data_space(X, y, pn.separability(X, y).weights)
    _, negative, positive = (line.get_xdata() for line in ax.lines)
    assert negative.max() < 0 < positive.min()


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("shape", [(1, 1), (1, 3), (2, 2), (9, 1), (9, 2), (4, 9), (40, 5)])
def test_any_verdict_can_be_drawn(shape, bias):
    rng = np.random.default_rng(1)
    X, y = rng.integers(-2, 3, shape), rng.integers(0, 2, shape[0])
    verdict = pn.separability(X, y, bias=bias)
    ax = pn.plot.verdict(verdict)
    ax.figure.canvas.draw()
    assert any(line.get_marker() == "X" for line in ax.lines) != verdict.separable
    if verdict:
        assert pn.plot.margin(pn.max_margin(X, y, bias=bias)).has_data()


def test_names_stay_text():
    ax = pn.plot.data_space(pd.DataFrame(AND[0], columns=["$a^$", "b"]), ["_no"] * 3 + ["$\\x$"])
    ax.figure.canvas.draw()
    assert len(ax.get_legend().get_texts()) == 2


def test_the_default_view_holds_the_generous_region():
    ax = pn.plot.weight_space(*pn.datasets.clouds(margin=0.01), bias=False, generous=True)
    assert [patch.get_hatch() for patch in ax.patches] == [None, "//"]


def test_a_flat_plot_is_never_replaced():
    with pytest.raises(ValueError, match="3-D axes"):
        pn.plot.weight_space(*AND, ax=pn.plot.data_space(*AND))


@pytest.mark.parametrize("x", [30, 99, 1.7e9])
def test_a_very_thin_cone_still_shows(x):
    ax = pn.plot.weight_space([x, x + 1], [0, 1], generous=True)
    assert any(line.get_color() == pn.plot.style.FEASIBLE for line in ax.lines)


@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize("ties", ["positive", "negative"])
@pytest.mark.parametrize("y", [[1, 1, 1], [1, 1, 0], [0, 0, 0]])
def test_the_origin_is_filled_only_if_zero_weights_are_a_solution(y, ties, bias):
    X = [[2, -1], [-2, 1], [1, -2]]
    ax = pn.plot.weight_space(X, y, bias=bias, ties=ties)
    dots = [line for line in ax.lines if line.get_marker() == "o"]
    filled = [dot for dot in dots if dot.get_markerfacecolor() == pn.plot.style.FEASIBLE]
    assert bool(filled) == (pn.train(X, y, bias=bias, ties=ties).n_updates == 0)


def test_nothing_is_guaranteed_without_a_generous_reference():
    names = [
        pn.plot.distance(pn.trace(*AND), w).lines[0].get_label() for w in ([6, 6, -9], [2, 1, -2.5])
    ]
    assert names == ["guaranteed", "guaranteed only if\ngenerously feasible"]


def test_a_run_in_place_of_a_trace_or_of_weights_is_explained():
    with pytest.raises(TypeError, match=r"pn\.trace"):
        pn.plot.mistakes(pn.train(*AND))
    with pytest.raises(ValueError, match=r"\.weights"):
        pn.plot.data_space(*AND, pn.train(*AND))


@pytest.mark.parametrize(("draw", "needs"), [("verdict", "separability"), ("margin", "max_margin")])
def test_a_run_in_place_of_a_verdict_is_explained(draw, needs):
    with pytest.raises(TypeError, match=rf"pn\.{needs}.*Run"):
        getattr(pn.plot, draw)(pn.train(*AND))


def test_a_long_path_is_not_a_block_of_ink():
    ax = pn.plot.weight_path(pn.trace([20, 30, 50, 70], [0, 0, 1, 1]))
    ax.figure.canvas.draw()
    assert (np.asarray(ax.figure.canvas.buffer_rgba())[..., :3] < 128).all(axis=2).mean() < 0.08


@pytest.mark.parametrize("offset", [0, 1e6])
@pytest.mark.parametrize("labels", [[0, 1, 0, 1], [0, 0, 1, 1]])
def test_collinear_examples_are_drawn_on_a_line(labels, offset):
    X = offset + np.outer([0.1, 0.2, 0.3, 0.7], [1, 3, 7])
    ax = pn.plot.verdict(pn.separability(X, labels))
    assert not any(line.get_ydata().any() for line in ax.lines if line.get_marker() in "os")


def test_a_witness_without_a_bias_is_at_the_origin():
    X = [[1, 0, 2], [0, 3, 1], [-1, -3, -3], [5, 5, 1]]
    ax = pn.plot.verdict(pn.separability(X, [1, 1, 1, 1], bias=False))
    assert np.allclose(ax.lines[-1].get_xydata(), 0)


@pytest.mark.parametrize("shape", [(30, 16), (4, 40), (3, 3)])
def test_large_totals_do_not_overprint(shape):
    ax = pn.plot.patterns(np.full(shape, 1234))
    ax.figure.canvas.draw()
    boxes = [tick.get_window_extent() for tick in ax.get_xticklabels()]
    assert ax.get_xticklabels()[0].get_text() == str(1234 * shape[0])
    assert not any(a.overlaps(b) for a, b in pairwise(boxes))


def test_the_legend_is_clear_of_the_distances():
    ax = pn.plot.distance(pn.trace(*AND), [2, 1, -2.5])
    ax.figure.canvas.draw()
    legend = ax.get_legend().get_window_extent()
    assert not legend.overlaps(ax.bbox) and not legend.overlaps(ax.xaxis.label.get_window_extent())


@pytest.mark.parametrize("seed", range(5))
def test_the_hull_is_that_of_qhull(seed):
    spatial = pytest.importorskip("scipy.spatial")
    points = np.random.default_rng(seed).normal(size=(50, 2)) * [1e-3, 1e4]
    corners = pn.plot.hull(points).lines[0].get_xydata()[:-1]
    expected = points[spatial.ConvexHull(points).vertices]
    np.testing.assert_allclose(np.sort(corners, axis=0), np.sort(expected, axis=0))


@pytest.mark.parametrize("inches", [2.5, 8])
def test_labels_keep_clear_of_lines_and_of_each_other(inches):
    figure, ax = pn.plot.panels(width=inches, height=inches)
    (line,) = ax.plot([0, 1], [0, 1])
    for text in ("first", "second"):
        pn.plot.beside(text, (0.5, 0.5), ax=ax)
    figure.canvas.draw()
    boxes = [text.get_window_extent() for text in ax.texts]
    stroke = line.get_path().transformed(ax.transData)
    assert not boxes[0].overlaps(boxes[1])
    assert not any(stroke.intersects_bbox(box, filled=False) for box in boxes)
    assert all(box.padded(25).contains(*ax.transData.transform((0.5, 0.5))) for box in boxes)


def test_each_side_is_named_on_that_side():
    ax = pn.plot.boundary([1, -2, 0.5], sides=["no", "yes"])
    ax.figure.canvas.draw()
    for text, sign in zip(ax.texts, [-1, 1], strict=True):
        corners = ax.transData.inverted().transform(text.get_window_extent().corners())
        assert (sign * (corners @ [1, -2] + 0.5) > 0).all()


def test_names_take_the_place_of_the_legend():
    ax = pn.plot.data_space(*AND, names=["off", "off", "", "$\\on"])
    ax.figure.canvas.draw()
    assert len(ax.texts) == 2 and ax.get_legend() is None
    with pytest.raises(ValueError, match="3 entries"):
        pn.plot.data_space(*AND, names="ABC")


@pytest.mark.parametrize(
    ("bias", "notes"), [(-1.5, []), (-99, ["the boundary is outside this view"])]
)
def test_a_boundary_that_cannot_be_seen_is_noted(bias, notes):
    ax = pn.plot.data_space(*pn.datasets.gate("AND"), [1, 1, bias])
    assert [text.get_text() for text in ax.texts] == notes


def test_names_may_be_row_numbers():
    ax = pn.plot.data_space([[0, 0], [1, 1]], [0, 1], names=range(2))
    assert [text.get_text() for text in ax.texts] == ["0", "1"]
