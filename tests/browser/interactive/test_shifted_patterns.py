import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

STRIPS, IS_A = pn.datasets.shifted_patterns()


def at_step(open_figure, step, **settings):
    figure = open_figure("shifted-patterns", **settings)
    figure.press(*["Next"] * (step - 1))
    return figure


def described(figure, panel):
    """The numbers of the vectors in what a screen reader says of a panel."""
    text = figure.panel(panel).svg.get_attribute("aria-label").replace("−", "-")
    return [int(n) for vector in re.findall(r"\(.*?\)", text) for n in re.findall(r"-?\d+", vector)]


def totals(figure):
    texts = figure.root.locator(".total").all_text_contents()
    return [int(text.split()[-1].replace("−", "-")) for text in texts]


def test_the_patterns_slide_round_and_stack_to_equal_counts(open_figure):
    figure = at_step(open_figure, 1)
    figure.control("Shift").fill("9")
    assert described(figure, "patterns") == [*STRIPS[9], *STRIPS[16 + 9]]
    figure.press("Next")
    expect(figure.root.locator(".count")).to_have_text(["4"] * 32)
    figure.control("Shifts stacked").fill("3")
    assert described(figure, "B") == STRIPS[16:19].sum(axis=0).tolist()


def test_the_totals_stay_equal_whatever_the_weights(open_figure):
    figure = at_step(open_figure, 3, phone=True)
    bars = figure.panel("weights")
    assert figure.extent(bars.svg, figure.panel("activations").svg, figure.control("b")) < 580
    bars.hold_and_drag(bars.drawn("solid")[4], (5, 4))
    before = bars.drawn("solid")[5, 1].round()
    bars.press("weight", "ArrowRight", "ArrowDown")
    figure.control("b").fill("2")
    w = bars.drawn("solid")[:, 1].round()
    assert w[[4, 5]].tolist() == [4, before - 1]
    assert described(figure, "activations") == (STRIPS @ w + 2).tolist()
    assert totals(figure) == [4 * w.sum() + 16 * 2] * 2


@pytest.mark.parametrize("pairs", [False, True])
def test_training_matches_the_package(open_figure, pairs):
    X = pn.features.neighbour_products(STRIPS) if pairs else STRIPS
    run = pn.train(X, IS_A)
    figure = open_figure("shifted-patterns:pairs")
    expect(figure.root.locator(".pair")).to_have_count(3)
    figure.control("Use the pairs").set_checked(pairs)
    figure.press("Train")
    ending = "Converged" if run.converged else "repeat"
    expect(figure.words).to_contain_text(f"{ending} after {run.n_updates} updates")
    expect(figure.panel("learned").svg).to_be_visible()
    assert described(figure, "learned") == run.weights.tolist()
    assert described(figure, "activations") == (X @ run.weights[:-1] + run.weights[-1]).tolist()


def test_one_more_pixel_makes_the_task_possible(open_figure):
    figure = at_step(open_figure, 4, phone=True)
    assert figure.extent(figure.button("A, pixel 1"), figure.panel("activations").svg) < 580
    figure.button("Train").tap()
    expect(figure.words).to_contain_text("never converge")
    figure.button("A, pixel 1").tap()
    expect(figure.words).not_to_contain_text("never converge")
    figure.button("Train").tap()
    expect(figure.words).to_contain_text("All 32 shifts are classified correctly")
    figure.press("Back")
    assert len(set(totals(figure))) == 1


def test_painting_by_keyboard(open_figure):
    figure = at_step(open_figure, 4)
    figure.button("B, pixel 1").press("ArrowLeft")
    figure.page.keyboard.press("Space")
    expect(figure.button("B, pixel 16")).to_have_attribute("aria-pressed", "true")
    assert np.ptp(totals(figure)) > 0
