import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

X, y = pn.datasets.gate("XNOR")


@pytest.fixture
def figure(open_figure):
    return open_figure("hidden-units", reduced_motion="reduce")


def network(figure):
    """The hidden units' weights, and the output neuron's if there are any."""
    words = figure.panel("network").svg.get_attribute("aria-label").replace("−", "-")
    rows = np.array([row.split(",") for row in re.findall(r"\((.*?)\)", words)], dtype=float)
    return rows[:2], rows[2:]


def test_two_turns_solve_it_after_scrambling(figure):
    figure.press("Scramble")
    expect(figure.words).to_contain_text("Not linearly separable")
    data = figure.panel("data")
    data.drag((0.86, 1.2), (0.8, 1.5))
    expect(figure.words).to_contain_text("land on the same point")
    data.drag((-0.35, 0.86), (-0.05, 0.8))
    expect(figure.words).to_contain_text("computes XNOR")


def test_it_opens_on_the_chapters_network_and_points_in_one_place_both_show(figure):
    units, output = network(figure)
    assert units.tolist() == [[1, 1, -1.5], [-1, -1, 0.5]]
    assert output.tolist() == [[1, 1, -0.5]]
    hidden = figure.panel("hidden")
    expect(hidden.svg).to_contain_text("from (0, 0)")
    assert hidden.drawn("hollow.negative") == pytest.approx(np.zeros((2, 2)), abs=0.01)
    outer, inner = (mark.bounding_box() for mark in hidden.svg.locator(".hollow").all())
    assert outer["width"] > inner["width"] + 5
    figure.press("Flip h₁")
    assert network(figure)[0][0].tolist() == [-1, -1, 1.5]


@pytest.mark.parametrize("is_smooth", [False, True])
def test_the_points_and_the_verdict_are_the_packages(figure, is_smooth):
    rng, verdicts = np.random.default_rng(1), set()
    figure.control("Use tanh").set_checked(is_smooth)
    for _ in range(16):
        units, output = network(figure)
        activations = (X @ units[:, :2].T + units[:, 2]).round(9)
        h = np.tanh(activations) if is_smooth else 1.0 * (activations >= 0)
        marks = figure.panel("hidden").drawn("positive:is(.solid, .hollow)")
        assert marks == pytest.approx(h[y == 1], abs=0.01)
        separable = pn.separability(h, y).separable
        assert figure.words.inner_text().startswith("Linearly separable") == separable
        assert len(output) == separable
        assert all(((h @ w[:2] + w[2] > 0) == y).all() for w in output)
        verdicts.add(separable)
        handle = f"{rng.choice(['turn', 'slide'])} {rng.choice(['h1', 'h2'])}"
        figure.panel("data").press(handle, *[str(rng.choice(["ArrowLeft", "ArrowRight"]))] * 4)
    assert verdicts == {False, True}


def test_both_spaces_and_the_verdict_fit_a_phone_together(open_figure):
    figure = open_figure("hidden-units", phone=True)
    top, words = figure.panel("data").svg.bounding_box()["y"], figure.words.bounding_box()
    assert words["y"] + words["height"] - top < 560
