import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

X, y = pn.datasets.gate("AND")
INPUTS = np.column_stack([X, np.ones(4)])
RUN = pn.trace(X, y)


@pytest.fixture
def figure(open_figure):
    return open_figure("cone-3d", reduced_motion="reduce")


def written(vector):
    return "(" + ", ".join(f"{value:g}" for value in vector).replace("-", "−") + ")"


def drawn(figure, look):
    path = figure.panel("cone").svg.locator(f"path.{look}").last.get_attribute("d")
    return np.array(re.findall(r"[ML]([-\d.]+),([-\d.]+)", path), dtype=float)


def test_walls_and_planes_belong_to_their_examples(figure):
    data = json.loads(figure.root.locator("script").text_content())
    assert ((INPUTS @ np.mean(data["base"], axis=0) > 0) == y).all()
    assert [wall["example"] for wall in data["walls"]] == [1, 2, 3]
    for wall in data["walls"]:
        assert wall["corners"] @ INPUTS[wall["example"]] == pytest.approx(0)
    for example, x in zip(data["examples"], INPUTS, strict=True):
        assert example["plane"] @ x == pytest.approx(0)


def test_the_walk_is_the_packages_drawn_without_distortion(figure):
    places = []
    for row, w in zip(RUN.rows, RUN.history[1:], strict=True):
        figure.press("Step")
        expect(figure.words).to_contain_text(f"= {written(w)}.")
        expect(figure.panel("cone").svg).to_contain_text(f"plane of {written(X[row])}")
        places.append(drawn(figure, "rim")[0])
    expect(figure.words).to_contain_text("reached the cone")
    walk = np.column_stack([RUN.history[1:], np.ones(RUN.n_updates)])
    fit = np.linalg.lstsq(walk, places, rcond=None)[0]
    assert walk @ fit == pytest.approx(np.array(places), abs=0.02)
    squares = fit[:3].T @ fit[:3]
    assert squares / squares[0, 0] == pytest.approx(np.eye(2), abs=0.001)


def test_it_says_where_w_is_and_keys_only_what_is_drawn(figure):
    svg, key = figure.panel("cone").svg, figure.root.locator(".key span")
    expect(key).to_have_text(["feasible"])
    for row, w in zip(RUN.rows, RUN.history[1:], strict=True):
        figure.press("Step")
        is_feasible = ((INPUTS @ w >= 0) == y).all()
        expect(svg).to_contain_text("w: in the cone" if is_feasible else "w: outside")
        expect(key).to_have_text(["feasible", f"plane of an example with label {y[row]}"])
    expect(svg.locator(".walk.age-1").first).to_be_attached()
    expect(svg.locator(".walk.age-2")).to_have_count(0)


def test_dragging_keys_and_the_slider_turn_it_together(figure):
    svg, slider = figure.panel("cone").svg, figure.control("Turn")
    opening, wall = int(slider.input_value()), drawn(figure, "wall")
    svg.press("ArrowRight")
    expect(slider).to_have_value(str(opening + 5))
    svg.drag_to(svg, source_position={"x": 100, "y": 200}, target_position={"x": 200, "y": 200})
    expect(slider).to_have_value(str(opening + 65))
    assert (drawn(figure, "wall") != wall).any()
    slider.fill(str(opening))
    assert (drawn(figure, "wall") == wall).all()


def test_turning_shows_each_wall_by_name(figure):
    names = set()
    for turn in ("-120", "45"):
        figure.control("Turn").fill(turn)
        names |= set(figure.root.locator(".tag + text").all_text_contents())
    assert {" ".join(name.split()) for name in names} == {written(x) for x in X[1:]}
