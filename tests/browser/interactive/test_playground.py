import json

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_notes as pn

AND = pn.datasets.gate("AND")


@pytest.fixture
def figure(open_figure):
    return open_figure("playground")


def stops_as(figure, steps):
    outcome = {"converged": "Converged", "repeated": "repeat", "epoch limit": "Stopped"}
    first = figure.ending.locator("p").first
    expect(first).to_contain_text(outcome[steps.outcome])
    expect(first).to_contain_text(f"after {steps.n_updates:,} update")
    expect(first).to_contain_text(f"epoch {len(steps.mistakes_per_epoch):,}")


def test_it_opens_on_the_emails(figure):
    steps = pn.trace(*pn.datasets.emails(), initial_weights=pn.datasets.EMAILS_START)
    for words in ["links in the email", "times you wrote to the sender", "not spam (label 0)"]:
        expect(figure.root.locator(".player")).to_contain_text(words)
    figure.press("End")
    stops_as(figure, steps)
    bars = figure.panel("mistakes").drawn("made")[1::4, 1]
    assert bars.round().tolist() == steps.mistakes_per_epoch.tolist()


def test_stepping_writes_out_each_update(figure):
    figure.choose("Data", "A, B and C")
    figure.press("Step", "Step")
    expect(figure.words.locator("p")).to_have_text(
        [
            "Update 2 of 4, in epoch 1. Example #1 has x = (1, −2) and label 0.",
            "w·x = (−1) × 1 + (−2) × (−2) = 3. The output is 1, which is a mistake, so subtract x.",
            "w = (−1, −2) − (1, −2) = (−2, 0).",
            "These weights misclassify 2 of the 3.",
        ]
    )
    assert np.allclose(figure.panel("weights").drawn("solid.weights"), [[-2, 0]], atol=0.01)
    figure.press("Back")
    expect(figure.words).to_contain_text("Update 1 of 4")
    figure.press("Start")
    expect(figure.words).to_contain_text("starts from w = (−3, −1)")


def test_start_ties_and_order_change_the_run(figure):
    figure.choose("Data", "AND")
    figure.press("End")
    figure.choose("A tie", "is a mistake")
    stops_as(figure, pn.trace(*AND, ties="mistake"))
    figure.type("Starting b", 2.5)
    for change in [lambda: figure.type("Order", "2, 0 3 1"), lambda: figure.press("Shuffle")]:
        change()
        order = list(map(int, figure.control("Order").input_value().split()))
        X, y = AND[0][order], AND[1][order]
        stops_as(figure, pn.trace(X, y, ties="mistake", initial_weights=[0, 0, 2.5]))


def test_new_data_starts_from_the_defaults(figure):
    figure.choose("Data", "A, B and C")
    figure.choose("A tie", "is a mistake")
    figure.paste("a,b,both\n0,0,no\n0,1,no\n1,0,no\n1,1,yes")
    figure.press("End")
    stops_as(figure, pn.trace(*AND))
    expect(figure.root.locator(".key")).to_contain_text("yes (label 1)")
    figure.choose("Data", "A, B and C")
    figure.press("Clear")
    assert "bias=1&start=0,0,0&" in figure.fragment()


def test_an_ending_without_a_bias_says_so_and_offers_one(figure):
    figure.choose("Data", "AND")
    figure.control("Use a bias").uncheck()
    figure.press("End")
    expect(figure.ending).to_contain_text("This run has no bias")
    expect(figure.ending).to_contain_text("With a bias, it is linearly separable")
    figure.press("Add a bias")
    stops_as(figure, pn.trace(*AND))


def test_a_slow_run_shows_a_line_that_works_and_offers_to_standardise(figure):
    X = np.array([[35, 40], [42, 38], [48, 45], [30, 55], [62, 58], [70, 65], [55, 72], [81, 77]])
    y = np.repeat([0, 1], 4)
    figure.paste(
        "\n".join(f"{a} {b} {['fail', 'pass'][t]}" for (a, b), t in zip(X, y, strict=True))
    )
    figure.press("End")
    expect(figure.ending).to_contain_text("The data is linearly separable")
    expect(figure.ending).to_contain_text("only slow")
    start, end = figure.panel("data").drawn("evidence")
    sides = np.sign((X - start) @ ((end - start) @ [[0, 1], [-1, 0]]))
    assert abs(sides @ (2 * y - 1)) == len(y)
    figure.press("Standardise the inputs")
    stops_as(figure, pn.trace((X - X.mean(axis=0)) / X.std(axis=0), y))


def test_xnor_names_the_weights_that_repeat_and_the_examples_that_clash(figure):
    steps = pn.trace(*pn.datasets.gate("XNOR"))
    figure.choose("Data", "XNOR")
    figure.press("End")
    stops_as(figure, steps)
    w = ", ".join(f"{weight:g}" for weight in steps.history[-1]).replace("-", "−")
    expect(figure.ending).to_contain_text(f"ends at w = ({w}), as epoch 2 did")
    expect(figure.ending).to_contain_text("#0 and #3 (label 1)")
    assert np.allclose(figure.panel("data").drawn("solid.clash"), 0.5, atol=0.01)
    figure.ending.get_by_role("link").click()
    assert figure.page.url.endswith("lecture/limits.html")


def test_every_preset_ends_with_its_verdict_in_view(open_figure):
    figure = open_figure("playground", height=800)
    presets = json.loads(figure.root.locator("script").text_content())["presets"]
    for k, preset in enumerate(presets):
        X, y = zip(*[(item["x"], item["label"]) for item in preset["examples"]], strict=True)
        figure.control("Data").select_option(index=k)
        figure.press("End")
        separable = pn.separability(X, y, bias=preset["bias"]).separable
        expect(figure.ending).to_contain_text(f"data is {'' if separable else 'not '}linearly")
        expect(figure.ending).to_be_in_viewport(ratio=1)
        assert figure.page.evaluate("scrollY") == 0


def test_a_refusal_outlasts_the_next_click_which_still_counts(figure):
    figure.choose("Data", "AND")
    figure.control("Order").fill("4 3 2 1")
    figure.press("End")
    expect(figure.notice).to_contain_text("leaves out #0")
    expect(figure.notice).to_be_in_viewport(ratio=1)
    stops_as(figure, pn.trace(*AND))
    figure.type("Order", "3 2 1 0")
    expect(figure.notice).to_have_count(0)


def test_neither_a_notice_nor_a_typed_change_swallows_a_click(figure):
    def place():
        return figure.button("Add an example").evaluate(
            "button => button.getBoundingClientRect().top + scrollY"
        )

    before = place()
    figure.press("Copy the link")
    expect(figure.notice).to_be_visible()
    assert place() == before
    figure.choose("Data", "A, B and C")
    figure.press("End")
    figure.control("Most epochs").fill("1")  # the ending will grow, and push the button down
    figure.button("Add an example").click(delay=50)
    expect(figure.control("Example").locator("option")).to_have_count(4)


@pytest.mark.parametrize(("motion", "updates"), [("no-preference", 3), ("reduce", 2)])
def test_play_and_pause(open_figure, motion, updates):
    figure = open_figure("playground", reduced_motion=motion)
    figure.page.clock.install(time=0)
    figure.page.clock.pause_at(3600)
    figure.press("Play")
    figure.page.clock.run_for(1700)
    figure.press("Pause")
    figure.page.clock.run_for(60_000)
    expect(figure.words).to_contain_text(f"Update {updates} of 4")
    figure.press("Play")
    figure.page.clock.run_for(60_000)
    expect(figure.ending).to_contain_text("Converged")
    expect(figure.button("Play")).to_be_visible()


def test_tapping_in_examples_and_dragging_them(open_figure):
    figure = open_figure("playground", phone=True)
    data = figure.panel("data")
    figure.button("Clear").tap()
    expect(figure.words).to_contain_text("There are no examples")
    data.tap((2, 3))
    figure.choose("New examples get", "label 0")
    data.tap((-1, -4))
    data.hold_and_drag((2, 3), (4, 1))
    assert figure.extent(data.svg, figure.button("Relabel"), figure.words.locator("p").first) < 580
    assert "cases=4,1,1;-1,-4,0&" in figure.fragment()


def test_removing_an_example_keeps_the_order_of_the_rest(figure):
    figure.choose("Data", "A, B and C")
    figure.press("Reverse")
    figure.panel("data").click((1, -2))
    figure.page.keyboard.press("Delete")
    assert "cases=2,-1,1;1,2,1&bias=0&start=-3,-1&order=1,0&" in figure.fragment()


@pytest.mark.parametrize(
    "X",
    [
        [[1.7e9], [1.7e9 + 1], [1.7e9 + 2]],
        [[1e-100, 3e-100], [2e-100, 1e-100], [4e-100, 2e-100]],
        [[1e100, 0.5], [-1e100, 0.25], [0, 1]],
        [[1e16, 1e16], [1e16 + 2, 1e16], [1e16 + 4, 1e16]],
        [[0, 0], [0, 0], [0, 0]],
    ],
)
def test_pasted_data_at_any_scale_runs_as_in_the_package(figure, X):
    y = [0, 1, 1]
    figure.paste("\n".join(",".join(map(str, [*x, t])) for x, t in zip(X, y, strict=True)))
    figure.control("Update").press("End")
    for bias in (True, False):
        figure.control("Use a bias").set_checked(bias)
        stops_as(figure, pn.trace(X, y, bias=bias))
        assert "NaN" not in figure.root.locator(".stage").inner_html()
        dots = figure.panel("data").svg.locator("path.solid.positive").get_attribute("d")
        assert dots.count("M") == 2


def test_a_bad_paste_is_explained_and_loses_nothing(figure):
    figure.press("Step")
    before, text = figure.fragment(), "1,2,0\n3,<b>4</b>,1"
    figure.paste(text)
    expect(figure.notice).to_have_text("Line 2, column 2: “<b>4</b>” is not a number.")
    expect(figure.root.locator("textarea")).to_have_value(text)
    assert figure.fragment() == before


def test_a_huge_paste_never_reaches_the_box(open_figure):
    figure = open_figure("playground", permissions=["clipboard-read", "clipboard-write"])
    box = figure.root.locator("textarea")
    box.fill("1,2,0")
    figure.page.evaluate("navigator.clipboard.writeText('1,2,0\\n'.repeat(1e6))")
    box.press("ControlOrMeta+V")
    expect(figure.notice).to_contain_text("too long")
    expect(box).to_have_value("1,2,0")
