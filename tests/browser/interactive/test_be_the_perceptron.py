import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

X, y = pn.datasets.emails()
START = pn.datasets.EMAILS_START
RUN = pn.trace(X, y, initial_weights=START)


def numbers(locator):
    return [float(re.sub(r"\s", "", text).replace("−", "-")) for text in locator.all_inner_texts()]


def formula(figure):
    return numbers(figure.root.locator(".formula b"))


def weights(figure):
    return numbers(figure.root.locator(".sum p:last-child b"))


def draws(panel, w):
    ends = panel.drawn("boundary")
    return len(ends) == 2 and np.abs(ends @ w[:2] + w[2]).max() < 0.01 * np.hypot(*w[:2])


@pytest.fixture
def hand(open_figure):
    return open_figure("be-the-perceptron:hand")


@pytest.fixture
def rule(open_figure):
    return open_figure("be-the-perceptron:rule", reduced_motion="reduce")


def test_sliding_changes_only_the_bias(hand):
    assert formula(hand) == list(START)
    expect(hand.words).to_contain_text("2 emails are misclassified")
    hand.panel("emails").drag((3, 5), (1.5, 4))
    assert formula(hand) == [1, 0, -1.5]
    hand.panel("emails").press("slide line", "ArrowRight")
    assert formula(hand) == [1, 0, -1.7]


def test_turning_solves_it_and_the_arrow_stays_at_right_angles(hand):
    panel = hand.panel("emails")
    panel.drag((4.4, 3), (4.2, 2))
    expect(hand.words).to_contain_text("Solved")
    along = np.subtract(*panel.drawn("boundary"))
    arrow = panel.drawn("knob")[0] - panel.drawn("arrow")[0]
    assert along @ arrow == pytest.approx(0, abs=0.02)
    assert arrow @ formula(hand)[:2] > 0


def test_the_numbers_the_line_and_the_count_agree_all_the_way_round(hand):
    panel, seen = hand.panel("emails"), []
    for _ in range(12):
        panel.press("turn line", *["ArrowRight"] * 5)
        w = np.array(formula(hand))
        wrong = ((X @ w[:2] + w[2]).round(9) >= 0) != y
        assert draws(panel, w)
        assert panel.drawn("ring.clash") == pytest.approx(X[wrong], abs=0.01)
        expect(hand.words).to_contain_text(f"{wrong.sum()} email" if wrong.any() else "Solved")
        seen.append(tuple(w))
    assert len(set(seen)) == len(seen)


def test_it_says_what_each_change_does_to_the_line(hand):
    for name, value, effect in [
        ("b", "-2", "the line slid"),
        ("w₁", "2", "the line did not turn"),
        ("w₂", "-1", "so the line turned"),
    ]:
        hand.control(name).fill(value)
        expect(hand.words).to_contain_text(effect)
    hand.press("Reset")
    expect(hand.words).not_to_contain_text("turn")
    hand.panel("emails").drag((4.4, 3), (4.2, 2))
    expect(hand.words).to_contain_text("A new b slid it back")


def test_the_sliders_may_lose_the_line_and_it_says_so(hand):
    hand.control("b").fill("-20")
    expect(hand.words).to_contain_text("outside the picture")
    hand.control("w₁").fill("0")
    expect(hand.words).to_contain_text("there is no line")
    hand.press("Reset")
    assert formula(hand) == list(START)


def test_a_finger_moves_the_line_only_when_it_means_to(open_figure):
    figure = open_figure("be-the-perceptron:hand", phone=True)
    figure.panel("emails").hold_and_drag((3, 5), (2, 5))
    assert formula(figure) == [1, 0, -2]
    figure.panel("emails").swipe((2, 1), (2.6, 5))
    assert formula(figure) == [1, 0, -2]


def test_the_run_is_the_packages(rule):
    for row, old, new in zip(RUN.rows, RUN.history, RUN.history[1:], strict=False):
        rule.press("Step")
        assert numbers(rule.root.locator(".sum b")) == [*old, *(new - old), *new]
        assert (new - old).tolist() == [(2 * y[row] - 1) * x for x in (*X[row], 1)]
        expect(rule.words).to_contain_text(f"= {old @ [*X[row], 1]:g}".replace("-", "−"))
        assert draws(rule.panel("emails"), new)
    rule.press("Step")
    expect(rule.words).to_contain_text(f"Converged after {RUN.n_updates} updates: epoch 3")


def test_the_rule_takes_over_from_the_readers_line(rule):
    rule.press("Step")
    rule.panel("emails").drag((2 / 3, 1), (5.3, 1))
    expect(rule.words).to_contain_text("Your own line")
    run = pn.trace(X, y, initial_weights=weights(rule))
    assert run.n_updates > 0
    for new in run.history[1:]:
        rule.press("Step")
        assert weights(rule) == pytest.approx(new)
    rule.press("Step")
    expect(rule.words).to_contain_text("Converged")


def test_play_ends_with_a_new_email_to_drag(rule):
    rule.page.clock.install()
    rule.press("Play")
    rule.page.clock.run_for(20_000)
    expect(rule.button("Play")).to_be_visible()
    expect(rule.words).to_contain_text(re.compile(r"\(3,\s1\).*= 12.*output is 1: spam"))
    rule.panel("emails").drag((3, 1), (1.1, 2.9))
    expect(rule.words).to_contain_text(re.compile(r"\(1,\s3\).*= −14.*output is 0: not spam"))
    rule.panel("emails").press("new email", "ArrowLeft", "ArrowLeft")
    expect(rule.words).to_contain_text("(0, 3)")


def watching(open_figure, **settings):
    """The figure in view, on a clock that only the test moves."""
    figure = open_figure("be-the-perceptron:watch", **settings)
    figure.page.clock.install(time=0)
    figure.page.clock.pause_at(1000)
    figure.page.reload()
    scroll(figure, figure.root.locator("svg"))
    return figure


def scroll(figure, target):
    target.evaluate("""part => new Promise(done => {
        part.scrollIntoView({block: "center", behavior: "instant"});
        new IntersectionObserver(done).observe(part); })""")


def next_beat(figure):
    figure.page.clock.fast_forward(10_000)
    figure.page.clock.fast_forward(1000)
    return figure.words.inner_text()


@pytest.mark.parametrize("phone", [False, True])
def test_watching_loops_in_plain_words_and_moves_nothing_else(open_figure, phone):
    figure = watching(open_figure, phone=phone)
    first, height = figure.words.inner_text(), figure.root.bounding_box()["height"]
    for w in [*np.repeat(RUN.history, 2, axis=0)[1:], START]:
        sentence = next_beat(figure)
        assert re.fullmatch(r"[A-Za-z ,:]+\.", sentence)
        assert draws(figure.panel("emails"), np.array(w))
        assert figure.root.bounding_box()["height"] == height
    assert sentence == first
    live = figure.root.locator(".stage").bounding_box()["height"]
    figure.root.evaluate("root => root.classList.remove('live')")  # as before the scripts ran
    assert figure.root.locator("img").bounding_box()["height"] == pytest.approx(live, abs=1)


def test_watching_stops_for_pause_and_out_of_view(open_figure):
    figure = watching(open_figure, phone=True)
    first = figure.words.inner_text()
    figure.press("Pause")
    assert next_beat(figure) == first
    figure.press("Play")
    scroll(figure, figure.page.locator("footer"))
    assert next_beat(figure) == first


def test_watching_waits_for_a_reader_who_wants_less_motion(open_figure):
    figure = watching(open_figure, reduced_motion="reduce")
    assert "has learned" in next_beat(figure)
    assert draws(figure.panel("emails"), RUN.weights)
    figure.press("Play")
    expect(figure.words).to_contain_text("starts with a guess")
