"""The answer boxes: on a small site with every kind of box, and then in the real chapters."""

import gzip
import json
import re
import subprocess
import sys
from fractions import Fraction
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.optimize import linprog

import perceptron_notes as pn

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "docs/_course"))

import expected as boxes  # noqa: E402
from problems import KINDS, published  # noqa: E402

AXE = Path(sys.prefix, "node_modules/axe-core/axe.min.js")  # put there by nox
OR, XNOR, ABC = pn.datasets.gate("OR"), pn.datasets.gate("XNOR"), pn.datasets.abc()
# Not by clicks, as a box may be folded away or on a later slide.
TRY_EACH = """(box, answers) => answers.map(answer => {
    if (typeof answer === "string") box.querySelector("input").value = answer;
    box.querySelectorAll("button")[typeof answer === "string" ? 0 : answer].click();
    return box.dataset.state;
})"""


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("boxes")
    source = ROOT / "tests/course/answers/site"
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-W", source, out], check=True)
    return out


@pytest.fixture
def open_boxes(fresh_pages, small_site):
    def open_boxes(width=1280, **settings):
        page = new_page(viewport={"width": width, "height": 800}, **settings)
        page.goto((small_site / "index.html").as_uri())
        return page

    with fresh_pages() as new_page:
        yield open_boxes


@pytest.fixture(scope="module")
def judge(browser, small_site):
    """Gives the page's message for each of a list of answers."""
    page = browser.new_page()
    page.goto((small_site / "index.html").as_uri())
    script = "([answers, box]) => answers.map(answer => Answers.judge(answer, box).message)"
    yield lambda box, answers: page.evaluate(script, [answers, box])
    page.close()


def answer(box, text):
    box.get_by_role("textbox").fill(text)
    box.get_by_role("textbox").press("Enter")


@pytest.mark.parametrize(
    ("box", "answers"),
    [
        (boxes.number(3 / 8), ["3/8", " 0.375 ", ".375", "0,375", "+6 / 16", "0.3750", "３/８"]),
        (boxes.number(-2), ["-2", "−2", "– 2", "-2.0", "a = -2", "(-2)", "1-3", "-√4", "-2."]),
        (boxes.number(8**-0.5), ["0.35", "0.354", "0.35355", "1/sqrt(8)", "√2/4", "1/(2√2)"]),
        (boxes.number(2 / 3), ["2/3", "0.67", "0,667", "⅔"]),
        (boxes.number(1000 * 2**0.5), ["1400", "1414", "1414.2"]),
        (boxes.number(0.1 + 0.2 - 0.3), ["0", "-0", "0/5"]),
        (boxes.number(2**20), ["1048576", "2^20", "2**20", "1/2^-20"]),
        (boxes.vector([1, -2, 0.5]), ["1,-2,.5", "[1 −2 1/2]", "w = (1, -2, 0.5)", "1 -2 0,5"]),
        (
            boxes.vector([1, -2, 0.5]),
            ["1; -2; 0,5", "1, -2, 0,5", "（1，-2，0.5）", "(1), -2, (½)"],
        ),
        (boxes.vector([7, -6]), ["array([ 7., -6.])", "[ 7. -6.]", "7, -6,"]),
        (boxes.weights_for(*OR), ["1, 1, -1", "0.1 0.1 -0.1", "√2, √8/2, -2/√2", "5, 9, -1/3"]),
        (boxes.weights_for(*pn.datasets.gate("AND")), ["0.1, 0.7, -0.8"]),  # floats miss this tie
        (boxes.witness_for(*XNOR), ["1/2 1/2 1/2 1/2", ".25, .25, .25, .25"]),
        (boxes.witness_for([[1], [-2]], [1, 1], bias=False), ["2/3, 1/3"]),
    ],
)
def test_every_way_to_write_a_right_answer_is_accepted(judge, box, answers):
    for typed, message in zip(answers, judge(box, answers), strict=True):
        assert message.startswith("Correct."), typed


@pytest.mark.parametrize(
    ("box", "causes"),
    [
        (
            boxes.number(3 / 8),
            {"0.38": "exact value", "-3/8": "sign", "1": "large", "0": "small"},
        ),
        (boxes.number(8**-0.5), {"0.4": "two significant", "0.353": "last digit", "1/3": "small"}),
        (boxes.number(144), {"140": "small", "1,440": "two ways", "1, 2": "only one", " ": "Type"}),
        (boxes.number(1), {"1/0": "zero", "√(-1)": "square root", "one": "not a number"}),
        (boxes.number(1), {"1.0.0": "not a number", "(1": "not a number", "1" * 121: "too long"}),
        (boxes.number(1), {"9^9^9": "simpler", "√" * 100 + "2": "simpler", "0^-1": "zero"}),
        (boxes.number(1, [(4, "No bias.")]), {"4": "No bias."}),
        (boxes.vector([1, 2, 3]), {"1, 2": "You gave 2", "1 2 4": "position 3", "3 2 1": "order"}),
        (boxes.vector([1, 2, 3]), {"-1 -2 -3": "Every sign", "0 2 0": "positions 1, 3"}),
        (boxes.weights_for(*OR), {"1, 1, 0": "(0, 0) is", "1 1 -1.5": "(0, 1), (1, 0). For"}),
        (boxes.witness_for(*XNOR), {"1 1 1 1": "add up to 2", "1 1 0 0": "(0, 0) for label 1"}),
        (boxes.witness_for(*XNOR), {"0 0 0 0": "add up to 0", "2 2 -1 -1": "negative"}),
        (boxes.witness_for([[0], [3], [1]], [1, 1, 0]), {"0.67, 0.33, 1": "exact shares"}),
        (boxes.spoiler_for(*ABC), {"1, 1": "still", "-2, 1": "(1, 2) still", "0, 0": "tie"}),
        (boxes.left_behind_by([0, -0.1], [0, 2], 1), {"0, 3": "9.61 to 1.21", "0, -1": "miscl"}),
        (boxes.centre_for([[1], [3], [5]], [0, 1, 0]), {"0, -1, 10": "example 1 is"}),
    ],
)
def test_a_wrong_answer_is_told_what_is_wrong(judge, box, causes):
    for (typed, cause), message in zip(causes.items(), judge(box, list(causes)), strict=True):
        assert cause in message, typed
        assert not message.startswith("Correct."), typed


def examples_of(box):
    X = [[float(Fraction(entry)) for entry in example["x"]] for example in box["examples"]]
    return np.array(X), np.array([example["label"] for example in box["examples"]])


def feasible_weights(X, y, bias, room):
    normals = pn.geometry.inward_normals(X, y, bias=bias)
    return linprog(np.zeros(normals.shape[1]), -normals, -room, bounds=(None, None)).x


@pytest.mark.parametrize(("label", "bias"), [(1, False), (0, False), (1, True), (0, True)])
def test_spoilers_agree_with_linear_programming(judge, label, bias):
    points = list(product(range(-4, 5), repeat=2))
    messages = judge(boxes.spoiler_for(*ABC, label=label, bias=bias), list(map(str, points)))
    for point, message in zip(points, messages, strict=True):
        X, y = np.vstack([ABC[0], point]), np.append(ABC[1], label)
        if feasible_weights(X, y, bias, room=1 - y) is None:
            assert message.startswith("Correct."), point
        else:
            offered = re.search(r"\((.*)\)", message)[1].replace("−", "-").split(", ")
            w = np.array([*map(Fraction, offered), 0])
            assert ((X @ w[:2] + w[2] >= 0) == y).all(), point


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_accepts_the_answers_of_the_worked_solutions(judge, kind):
    for problem in published(kind):
        for part in problem.parts:
            given = part.options.index(part.answer) if part.options else part.answer
            assert judge(part.expected, [given])[0].startswith("Correct.")


def test_a_question_is_answered_by_keyboard_and_then_explains(open_boxes):
    page = open_boxes()
    question = page.locator(".question").first
    explanation = question.locator("details > p")
    answer(question, "<b>2</b>")
    expect(question.get_by_role("status")).to_contain_text("<b>2</b>")
    expect(explanation).to_be_hidden()
    answer(question, "1")
    expect(explanation).to_be_visible()
    for key in ["Tab", "Tab", "Tab", "Tab", "Space"]:  # past Check, Answer and the first option
        page.keyboard.press(key)
    expect(page.locator(".answer-box").nth(1)).to_have_attribute("data-state", "right")


def test_an_option_gives_its_own_feedback_by_touch(open_boxes):
    question = open_boxes(360, has_touch=True, is_mobile=True).locator(".question").nth(1)
    assert "That is the activation" not in question.inner_text()
    question.get_by_role("button").first.tap()
    expect(question.get_by_role("status")).to_contain_text("That is the activation")
    question.get_by_role("button").nth(1).tap()
    assert "That is the activation" not in question.inner_text()
    assert "A tie gives 1" in question.inner_text()


def test_answers_and_new_numbers_survive_a_reload_and_back(open_boxes):
    page = open_boxes()
    first, practice = page.locator(".answer-box").first, page.locator(".practice").first
    answer(first, "2")
    practice.get_by_role("button", name="New numbers").click()
    expect(practice).to_have_attribute("data-variant", "1")
    box = practice.locator(".answer-box").first
    answer(box, published("classify")[1].parts[0].answer)
    page.reload()
    expect(box).to_have_attribute("data-state", "right")
    page.locator("article").get_by_role("link", name="Plain").click()
    page.go_back()
    expect(box).to_have_attribute("data-state", "right")
    expect(first.get_by_role("textbox")).to_have_value("2")
    expect(first.get_by_role("status")).to_contain_text("too large")


def test_new_numbers_that_do_not_load_leave_the_problem_and_say_so(open_boxes, small_site):
    page = open_boxes()
    script = small_site / "_static/answers/variants/classify-1.js"
    away = script.rename(small_site / "away.js")
    practice = page.locator(".practice").first
    practice.get_by_role("button", name="New numbers").click()
    expect(practice).to_contain_text("did not load")
    away.rename(script)
    practice.get_by_role("button", name="New numbers").click()
    expect(practice).to_have_attribute("data-variant", "1")


def test_every_variant_fits_a_phone_and_is_light(open_boxes, small_site):
    page = open_boxes(360)
    too_wide = page.evaluate("""async () => {
        const found = [];
        const practices = [...document.querySelectorAll(".practice")];
        for (const practice of practices) {
            for (const other of practices) other.hidden = other !== practice; // quicker to lay out
            for (let i = 0; i < practice.dataset.variants; i++) {
                const old = practice.querySelector(".problem");
                practice.querySelector(":scope > button").click();
                while (old.isConnected) await new Promise(done => setTimeout(done, 1));
                const problem = practice.querySelector(".problem");
                problem.querySelector("details").open = true;
                await document.fonts.ready;
                if (problem.scrollWidth > problem.clientWidth + 2) found.push(problem.innerText);
            }
        }
        return found;
    }""")
    assert too_wide == []
    variants = (small_site / "_static/answers/variants").iterdir()
    assert max(len(gzip.compress(variant.read_bytes())) for variant in variants) < 3500


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_answered_boxes_pass_axe(open_boxes, theme):
    page = open_boxes(360, color_scheme=theme)
    answer(page.locator(".answer-box").nth(0), "1")
    page.locator(".answer-options button").first.click()
    answer(page.locator(".answer-box").nth(2), "0, 0, 0")
    page.locator("details.because").evaluate_all("all => all.forEach(one => one.open = true)")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run('article', {resultTypes: ['violations'], preload: false})")
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found["violations"]] == []


@pytest.mark.parametrize("scripts", [True, False])
def test_paper_has_the_options_and_explanations_but_no_controls(open_boxes, scripts):
    page = open_boxes(java_script_enabled=scripts)
    expect(page.get_by_text("A tie gives 1")).to_be_hidden()
    page.emulate_media(media="print")
    text = page.locator("article").inner_text()
    assert "A tie gives 1" in text
    assert "It is not defined" in text
    assert not re.search("Check|New numbers|Show the", text)


def test_a_page_with_no_box_loads_none_of_their_files(small_site):
    assert "answers/" not in (small_site / "plain.html").read_text(encoding="utf-8")


def right_and_wrong(box):
    """One right answer and one wrong one, found without the page's code."""
    if box["kind"] == "values":
        values = [entry["value"] for entry in box["entries"]]
        return values, [Fraction(value) * 2 + 1000 for value in values]
    X, y = examples_of(box)
    if box["kind"] == "weights":
        w = feasible_weights(X, y, box["bias"], room=np.ones(len(y))).round(6)
        return w, -w
    if box["kind"] == "witness":
        shares = pn.separability(X, y, bias=box["bias"]).witness
        return [Fraction(share).limit_denominator(1000) for share in shares], np.eye(len(y))[0]
    return X[y != box["label"]][0], X[y == box["label"]][0]


def test_every_written_box_in_the_notes_can_be_got_right_and_wrong(site, open_page):
    paths = [path for path in site.rglob("*.html") if b'class="answer-box' in path.read_bytes()]
    assert paths
    for path in paths:
        page = open_page(path.relative_to(site).as_posix())
        for box in page.locator(".answer-box:not(.practice *)").all():
            accepted = json.loads(box.locator("> script").text_content())
            if accepted["kind"] == "choice":
                answers = [accepted["right"], int(accepted["right"] == 0)]
            else:
                answers = [", ".join(map(str, each)) for each in right_and_wrong(accepted)]
            assert box.evaluate(TRY_EACH, answers) == ["right", "wrong"], box.text_content()
