import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

SOLVE = "Show weights that work"


def holds(figure):
    return ["yes" in text for text in figure.root.locator("td:last-child").all_inner_texts()]


def weights(figure):
    return np.array(figure.root.get_by_role("slider").evaluate_all("all => all.map(s => +s.value)"))


@pytest.mark.parametrize("mode", ["default", "product"])
def test_every_gate_has_weights_or_a_contradiction(open_figure, mode):
    figure = open_figure(f"gates:{mode}")
    for gate in pn.datasets.GATES:
        figure.choose("Gate", gate)
        figure.press(SOLVE)
        X, y = pn.datasets.gate(gate)
        X, w = pn.features.products(X) if mode == "product" else X, weights(figure)
        assert holds(figure) == ((X @ w[:-1] + w[-1] >= 0) == y).tolist()
        assert all(holds(figure)) == pn.separability(X, y).separable
        assert ("That is a contradiction" in figure.words.inner_text()) != all(holds(figure))


def test_xnor_shows_why_and_one_changed_label_cures_it(open_figure):
    figure = open_figure("gates")
    figure.press(SOLVE)
    expect(figure.words).to_contain_text("(0, 0) and (1, 1) add up to w₁ + w₂ + 2b ≥ 0")
    expect(figure.words).to_contain_text("(0, 1) and (1, 0) add up to w₁ + w₂ + 2b < 0")
    assert np.allclose(figure.panel("data").drawn("solid.clash"), 0.5, atol=0.01)
    figure.press("Label of (0, 0): 1", SOLVE)
    expect(figure.words).to_contain_text("this perceptron computes AND")


def test_the_product_bends_the_boundary(open_figure):
    figure = open_figure("gates:product")
    assert weights(figure).tolist() == [-1, -1, 0, 0.5]
    assert holds(figure) == [True, True, True, False]
    figure.control("w₃").fill("2")
    expect(figure.words).to_contain_text("this perceptron computes XNOR")
    curve, w = figure.panel("data").drawn("boundary"), weights(figure)
    assert len(curve) > 100
    assert np.allclose(pn.features.products(curve) @ w[:-1], -w[-1], atol=0.01)


def test_weight_space_is_a_slice_and_keeps_to_the_sliders(open_figure):
    figure = open_figure("gates")
    expect(figure.panel("weights").svg).to_be_hidden()
    figure.control("Show weight space").check()
    figure.control("b").press("ArrowRight")
    expect(figure.root).to_contain_text("Weight space: the slice at b = 1")
    figure.panel("weights").drag((-1, -1), (4, -4))
    expect(figure.root.locator(".slider .value")).to_have_text(["3", "−3", "1"])


@pytest.mark.parametrize("phone", [False, True])
def test_a_slider_follows_a_mouse_or_a_finger(open_figure, swipe, phone):
    figure = open_figure("gates", phone=phone)
    track = figure.root.locator(".track").first
    track.evaluate("track => track.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = track.bounding_box()
    start, end = ([box["x"] + box["width"] * share, box["y"] + 15] for share in (0.3, 1.1))
    if phone:
        assert figure.extent(figure.panel("data").svg, figure.control("b")) < 580
        swipe(figure.page, start, end)
    else:
        figure.page.mouse.move(*start)
        figure.page.mouse.down()
        figure.page.mouse.move(*end)
        figure.page.mouse.up()
    expect(figure.control("w₁")).to_have_value("3")
    track.click()
    expect(figure.control("w₁")).to_have_value("0")
