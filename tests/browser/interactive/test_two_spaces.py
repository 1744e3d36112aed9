import numpy as np
import pytest
from playwright.sync_api import expect


@pytest.fixture
def figure(open_figure):
    figure = open_figure("two-spaces")
    figure.unfold()
    return figure


def is_at_right_angles(ends, normal):
    return len(ends) == 2 and np.allclose(ends @ normal, 0, atol=0.01)


def cone_angle(panel):
    x, y = np.transpose([corner for corner in panel.drawn("tint.feasible") if max(corner) > 1])
    return np.ptp(np.degrees(np.arctan2(y, x))).round(1)


def test_it_opens_with_only_the_two_spaces_and_reset(open_figure):
    figure = open_figure("two-spaces")
    expect(figure.root.locator("select:visible")).to_have_count(0)
    expect(figure.button("Relabel")).to_be_hidden()
    expect(figure.button("Reset")).to_be_visible()
    expect(figure.words).not_to_contain_text("wedge")


def test_dragging_an_example_turns_its_plane(figure):
    figure.panel("data").drag((1, -2), (-1.5, -0.5))
    expect(figure.words).to_contain_text("B: x = (−1.5, −0.5), label 0. w·x = −4")
    assert is_at_right_angles(figure.panel("weights").drawn("plane.negative"), (-1.5, -0.5))


@pytest.mark.parametrize("panel", ["data", "weights"])
def test_dragging_the_weights_turns_the_boundary(figure, panel):
    figure.panel(panel).drag((2, 2), (-1, 3))
    expect(figure.words).to_contain_text("w = (−1, 3) misclassifies A.")
    data = figure.panel("data")
    assert is_at_right_angles(data.drawn("boundary"), (-1, 3))
    assert np.allclose(data.drawn("ring"), [[2, -1]], atol=0.01)


def test_pointing_lights_up_the_twin(figure):
    data, weights = figure.panel("data"), figure.panel("weights")
    data.hover((1, 2))
    assert is_at_right_angles(weights.drawn("glow"), (1, 2))
    weights.hover((-2, -1))
    assert np.allclose(data.drawn("halo"), [[1, -2]], atol=0.01)
    weights.hover((2, 2))
    assert is_at_right_angles(data.drawn("glow"), (2, 2))
    data.hover((-3, 3))
    assert np.allclose(weights.drawn("halo"), [[2, 2]], atol=0.01)
    figure.page.mouse.move(0, 0)
    assert len(weights.drawn("halo")) == 0


def test_the_cone_shrinks_vanishes_and_comes_back(figure):
    data, weights = figure.panel("data"), figure.panel("weights")
    assert cone_angle(weights) == 36.9
    data.click((-1, 1.5))
    expect(figure.words).to_contain_text("D: x = (−1, 1.5)")
    assert cone_angle(weights) == 29.7
    data.click((-1, -1))
    expect(figure.words).to_contain_text("The cone is empty")
    assert len(weights.drawn("feasible")) == 0
    figure.press("Relabel")
    expect(figure.words).not_to_contain_text("empty")
    assert cone_angle(weights) == 29.7
    figure.choose("Example", "D")
    figure.press("Remove")
    expect(figure.control("Example").locator("option")).to_have_text(["A", "B", "C", "E"])
    assert cone_angle(weights) == 36.9


def test_with_a_bias_examples_stay_on_the_constant_input(figure):
    figure.choose("Show", "One input and a bias")
    figure.panel("data").drag((1, 1), (2.5, -2))
    expect(figure.words).to_contain_text("A: x = (2.5, 1), label 0. w·x = 0.5")
    figure.type("b", -2.8)
    expect(figure.words).to_contain_text("w = (1, −2.8) classifies every example correctly")


def test_the_suggested_steps_work_in_order(figure):
    data, weights = figure.panel("data"), figure.panel("weights")
    data.drag((2, -1), (3, 1))
    assert is_at_right_angles(weights.drawn("glow"), (3, 1))
    figure.press("Reset")
    weights.drag((2, 2), (0.5, 2))
    expect(figure.words).to_contain_text("misclassifies A.")
    figure.press("Reset")
    data.click((-1, -1))
    expect(figure.words).to_contain_text("The cone is empty")


@pytest.mark.parametrize("side", [1, -1])
def test_dragging_the_boundary_turns_it(figure, side):
    figure.panel("data").drag((-3 * side, 3 * side), (0, 3 * side))
    expect(figure.words).to_contain_text("w = (2.8, 0) ")
    expect(figure.control("Example").locator("option")).to_have_count(3)


def test_a_tap_beside_an_example_chooses_it(open_figure):
    figure = open_figure("two-spaces", phone=True)
    figure.panel("data").tap((0.4, -2.6))
    expect(figure.control("Example")).to_have_value("B")
    expect(figure.control("Example").locator("option")).to_have_count(3)


def test_dragging_keeps_to_the_limits_of_the_boxes(figure):
    figure.panel("weights").drag((2, 2), (4.5, -4.5))
    expect(figure.words).to_contain_text("w = (3.5, −3.5)")


def test_the_keyboard_does_everything(figure):
    data = figure.panel("data")
    data.press("example", "PageDown", "ArrowLeft", "Shift+ArrowUp", "Enter")
    expect(figure.words).to_contain_text("B: x = (0.9, −1.5), label 1")
    data.press("example", "Delete", "Delete", "Delete")
    expect(figure.words).to_contain_text("all of weight space")
    figure.button("Add an example").press("Enter")
    expect(figure.words).to_contain_text("half of weight space")
    figure.panel("weights").press("weights", "ArrowDown")
    expect(figure.words).to_contain_text("w = (2, 1.9)")


def test_a_number_out_of_view_is_refused(figure):
    figure.type("w₁", 50)
    expect(figure.notice).to_have_text("w₁: “50” is not from −3.5 to 3.5.")
    expect(figure.control("w₁")).to_have_value("2")


def test_a_finger_drags_an_example_and_otherwise_scrolls(open_figure):
    figure = open_figure("two-spaces", phone=True)
    data = figure.panel("data")
    expect(figure.root.locator(".touch-hint")).to_be_visible()
    data.tap((-2, -2))
    expect(figure.words).to_contain_text("D: x = (−2, −2)")
    data.hold_and_drag((2, -1), (2.5, -3))
    expect(figure.words).to_contain_text("A: x = (2.5, −3)")
    before = figure.page.evaluate("scrollY")
    data.swipe((2.5, -3), (2.5, 1))
    figure.page.wait_for_function("before => scrollY > before", arg=before)
    expect(figure.control("Example").locator("option")).to_have_count(4)
