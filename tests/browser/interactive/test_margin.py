import itertools
import json

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn


@pytest.fixture
def figure(open_figure):
    return open_figure("margin")


def heights(polygon):
    return [polygon[:, 1].min().round(2), polygon[:, 1].max().round(2)]


def names(figure):
    return " ".join(figure.root.locator("text.label").all_text_contents())


def test_step_1_shows_an_update_that_moves_away(figure):
    plot = figure.panel("weights")
    expect(figure.words).to_contain_text("from 1.04 to 4.24: it grows by 3.2")
    assert heights(plot.drawn("stippled")) == [0, 0.9]
    assert "not feasible the update moves away from these points feasible" in names(figure)
    assert "generous" not in figure.state()[0]
    plot.drag((1, 0.1), (1, 1.5))
    expect(figure.words).to_contain_text("it falls by")
    figure.press("Reset")
    expect(figure.words).to_contain_text("it grows by 3.2")


def test_no_label_covers_another(figure):
    for _ in figure.steps():
        # Found and measured in one call, since a redraw replaces the labels.
        boxes = figure.root.evaluate("""root => [...root.querySelectorAll('text.label')]
            .map(text => text.getBBox()).map(box => [box.x, box.x + box.width, box.y])""")
        assert len(boxes) > 5
        for (left, right, y), (start, end, height) in itertools.combinations(boxes, 2):
            assert right < start or end < left or abs(y - height) > 12


def test_step_2_always_falls_enough(figure):
    figure.press("Next")
    plot = figure.panel("weights")
    assert heights(plot.drawn("hatched"))[0] == 2
    assert "generously feasible" in names(figure)
    plot.drag((1, 2.5), (0, 3))
    expect(figure.words).to_contain_text("from 16 to 4: it falls by 12")
    expect(figure.words).to_contain_text("a fall of at least ‖x‖² = 4")
    plot.drag((0, -1), (2, 1))
    expect(figure.words).to_contain_text("no mistake, so there is no update")


def test_step_3_follows_the_package(figure):
    steps = pn.trace(*pn.datasets.abc(), bias=False, initial_weights=pn.datasets.ABC_START)
    figure.press("Next", "Next")
    assert "generously feasible" in names(figure)
    for after in steps.history[1:]:
        expect(figure.words).to_contain_text("it falls by")
        assert np.allclose(figure.panel("weights").drawn("solid.weights"), [after], atol=0.01)
        figure.press("Make the update")
    expect(figure.button("Make the update")).to_be_disabled()


def test_w_cannot_leave_the_picture(figure):
    figure.press("Next", "Next")
    figure.panel("weights").drag((-3, -1), (-6, -6))
    expect(figure.words).to_contain_text("w = (−3, −3)")
    scene = json.loads(figure.root.locator("script").text_content())["steps"][-1]
    X, y = pn.datasets.abc()
    grid = np.arange(scene["range"]["min"], scene["range"]["max"] + 0.1, 0.5)
    for *start, turn in itertools.product(grid, grid, range(3)):
        rows = np.roll(range(3), turn)
        history = pn.trace(X[rows], y[rows], bias=False, initial_weights=start).history
        assert scene["view"][0] <= history.min() and history.max() <= scene["view"][1]


def test_touch_and_keyboard(open_figure):
    figure = open_figure("margin", phone=True)
    figure.press("Next")
    figure.panel("weights").hold_and_drag((1, 2.5), (2, -1))
    expect(figure.words).to_contain_text("w* = (2, −1) is not feasible")
    figure.unfold()
    figure.type("w*₂", 1.9)
    expect(figure.words).to_contain_text("not generously")
    figure.panel("weights").press("star", "ArrowUp")
    expect(figure.words).to_contain_text("w* = (2, 2) is generously feasible")
