"""The Check buttons of "Write your own perceptron", on a phone."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("lab")

EXERCISES = ["output", "loop", "slips", "theorem", "counts"]


@pytest.fixture(scope="module")
def page(reader):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    return reader("write-your-own.html", **phone)


def solution(page, name):
    return page.locator(f'[data-exercise="ex-own-{name}"] .cell_input pre').text_content()


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_fails_and_the_solution_passes(page, name):
    cell = page.cell(f"check-{name}-1")
    assert "Not yet." in cell.run(button="Check")
    expect(cell.output.locator("[data-panel=data] svg")).to_be_visible()
    assert "Correct." in cell.run(solution(page, name), button="Check")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_drawing_plays_as_far_as_the_first_wrong_step(page):
    cell = page.cell("check-loop-1")
    second_is_reversed = "w = w + s * x * (-1 if len(history) == 2 else 1)"
    cell.run(solution(page, "loop").replace("w = w + s * x", second_is_reversed).split("assert")[0])
    assert "Step 2 adds" in cell.run(button="Check")
    step = cell.output.locator(".readout")
    expect(step).to_contain_text("Step 2 is the first wrong step.", timeout=20_000)
    expect(cell.button("Step")).to_be_disabled()
    boundary = cell.output.locator("path.boundary")
    at_the_end = boundary.evaluate_all("paths => paths.map(path => path.getAttribute('d'))")
    cell.button("Back").tap()
    expect(step).to_contain_text("Step 1 of 2 goes from w = (0, 0, 0) to (−6, 2, −1).")
    assert boundary.first.get_attribute("d") not in at_the_end


def test_the_editors_and_the_verdicts_are_accessible(page):
    page.cell("check-slips-1").run("def learn(X, y): return [[0, 0, 0], [1, 1, 1]]", button="Check")
    page.evaluate(Path(sys.prefix, "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run('[data-cell=check-slips-1]').then((found) => found.violations)")
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []


def test_an_answer_uses_the_readers_earlier_answer_and_not_its_solution(page):
    page.cell("check-output-1").write("def output(w, x): return 'mine'")
    assert page.cell("check-loop-1").run("output(0, 0)") == "'mine'"


def test_an_endless_learn_is_reported(page):
    code = "def learn(X, y):\n    while True:\n        pass"
    assert "endless" in page.cell("check-loop-1").run(code, button="Check")
