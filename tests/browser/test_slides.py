"""The decks: on two projectors, from the keyboard, on paper, and against the lesson plans."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

DOCS = Path(__file__).parents[2] / "docs"
DECKS = ["class-1", "class-2", "class-3"]
SCREENS = [(1920, 1080), (1024, 768)]

# What is wrong with each slide, when all its steps show. Lengths are in the slide's own pixels.
FAULTS = """async () => {
    const faults = [];
    for (const [index, slide] of Reveal.getSlides().entries()) {
        Reveal.slide(index, 0, 99);
        await new Promise(requestAnimationFrame);
        await document.fonts.ready;
        const say = fault => faults.push(`${slide.id}: ${fault}`);
        const shown = selector => [...slide.querySelectorAll(selector)]
            .filter(part => part.checkVisibility());
        const page = slide.getBoundingClientRect(), scale = Reveal.getScale();
        if (page.width < innerWidth - 2 || page.height < innerHeight - 2) say("small");
        const floor = page.bottom - (parseFloat(getComputedStyle(slide).paddingBottom) - 1) * scale;
        const aside = slide.querySelector(":scope.beside figure");
        for (const part of shown("p, h1, table, img, .katex-html > *, [data-figure]")) {
            const box = part.getBoundingClientRect();
            const isBeside = aside && !aside.contains(part) && !part.matches("h1");
            const wall = isBeside ? aside.getBoundingClientRect().left : page.right - 16 * scale;
            if (box.bottom > floor || box.right > wall + 1 || box.left < page.left)
                say(`overflows at ${part.tagName} ${part.textContent.slice(0, 30)}`);
        }
        for (const figure of shown("[data-figure]")) {
            if (!figure.matches(".live")) say("its figure is not live");
            const buttons = shown(".stage button").flatMap(button => Array(5).fill(button));
            for (const button of [null, ...buttons]) { // enough presses to reach every step
                button?.click();
                const { scrollHeight, clientHeight, scrollWidth, clientWidth } = figure;
                if (scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1)
                    say(`its figure scrolls after ${button?.textContent}`);
            }
        }
        // At its natural size, a figure's 10 pt text is 13 px.
        for (const image of shown("img")) {
            if (Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight) < 1)
                say("its picture is too small");
        }
    }
    return [...new Set(faults)];
}"""


@pytest.fixture
def open_deck(open_page):
    def open_deck(deck, slide="", edition="."):
        page = open_page(f"{edition}/slides/{deck}.html#/{slide}")
        page.locator(".reveal.ready").wait_for()
        return page

    return open_deck


def parse(page):
    return BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")


def slides(site, deck):
    return parse(site / f"slides/{deck}.html").select(".slides > section")


def place(page):
    return page.evaluate("Reveal.getCurrentSlide().id")


@pytest.mark.parametrize(("width", "height"), SCREENS)
@pytest.mark.parametrize("deck", DECKS)
def test_every_slide_fits_the_screen(open_deck, deck, width, height):
    page = open_deck(deck)
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("scale => Reveal.getScale() > scale - 0.01", arg=height / 720)
    page.wait_for_function("ratio => Reveal.getConfig().width === 720 * ratio", arg=width / height)
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("deck", DECKS)
def test_every_chinese_slide_fits_the_narrower_screen(open_deck, hosted, deck):
    page = open_deck(deck, edition="../editions/zh")
    page.set_viewport_size({"width": 960, "height": 720})
    page.wait_for_function("Reveal.getConfig().width === 960 && Reveal.getScale() > 0.99")
    assert page.evaluate(FAULTS) == []
    printed = PdfReader(hosted / f"zh/slides/{deck}.pdf").pages
    assert len(printed) == page.evaluate("Reveal.getTotalSlides()")


def test_a_slide_that_overflows_is_noticed(open_deck):
    page = open_deck("class-1")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.locator("#summary li p").first.evaluate("line => line.append(' more'.repeat(200))")
    assert {fault.split(":")[0] for fault in page.evaluate(FAULTS)} == {"summary"}


def test_an_answer_waits_for_a_key(open_deck):
    page = open_deck("class-1", "predict-a-new-email")
    answer = page.get_by_text("The perceptron says").first
    expect(page.locator(".present .ask")).to_be_visible()
    expect(answer).to_be_hidden()
    page.keyboard.press("Space")
    expect(answer).to_be_visible()
    page.keyboard.press("ArrowRight")
    assert place(page) == "slide-update"


def test_a_proof_comes_a_line_at_a_time(open_deck):
    page = open_deck("class-2", "step-3-put-them-together")
    for shown in range(5):
        expect(page.locator(".present tbody tr:visible")).to_have_count(shown)
        page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("deck", DECKS)
def test_no_control_of_a_figure_turns_the_slide_with_its_own_keys(open_deck, site, deck):
    page = open_deck(deck)
    keys = {"button": "Space", "select": "ArrowDown", "input": "ArrowRight"}
    keys["[tabindex='0']"] = "ArrowRight"
    live = [(n, s["id"]) for n, s in enumerate(slides(site, deck)) if s.select("[data-figure]")]
    assert live
    for index, name in live:
        page.evaluate("index => Reveal.slide(index)", index)
        for kind, key in keys.items():
            for control in page.locator(f".present .stage {kind}:visible").all()[:1]:
                control.press(key)
                assert place(page) == name, kind


def test_arrows_move_a_point_until_the_figure_is_left(open_deck):
    page = open_deck("class-1", "two-pictures-of-the-same-thing")
    page.keyboard.press("Tab")
    expect(page.locator(".present .stage :focus")).to_have_count(1)
    point = page.locator(".present [data-handle]").first
    before = point.bounding_box()
    point.press("ArrowRight")
    assert point.bounding_box()["x"] > before["x"]
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    assert place(page) == "points-and-lines-change-roles"
    assert not page.evaluate("Reveal.isOverview()")


def test_a_remote_control_works_from_inside_a_slider(open_deck):
    page = open_deck("class-3", "try-to-satisfy-all-four")
    slider = page.locator("#try-to-satisfy-all-four [type=range]").first
    before = slider.input_value()
    slider.press("PageDown")
    assert place(page) == "no-perceptron-computes-xnor"
    assert slider.input_value() == before


def test_a_dragged_point_follows_the_mouse_on_a_scaled_slide(open_deck):
    page = open_deck("class-1", "two-pictures-of-the-same-thing")
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.wait_for_function("Reveal.getScale() === 1.5")
    point = page.locator(".present [data-handle]").first
    point.hover(force=True)
    start = point.bounding_box()
    page.mouse.down()
    page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2 - 150)
    page.mouse.up()
    assert point.bounding_box()["y"] == pytest.approx(start["y"] - 150, abs=25)


def test_the_speakers_window_shows_the_notes_from_a_file(open_deck):
    page = open_deck("class-1", "slide-weight-space")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    notes = opened.value.locator(".speaker-controls-notes")
    expect(notes).to_contain_text("what is a point in this picture?", timeout=20_000)
    expect(notes).to_contain_text("27–29 min")


@pytest.mark.parametrize("deck", DECKS)
def test_every_slide_has_notes_and_they_fill_the_class(site, deck):
    notes = [slide.select("aside.notes") for slide in slides(site, deck)]
    assert {len(found) for found in notes} == {1}
    assert 45 <= int(notes[-1][0]["data-end"]) <= 50


@pytest.mark.parametrize("deck", DECKS)
def test_the_lesson_plan_has_the_minutes_of_the_notes(site, deck):
    rows = parse(site / "instructors.html").select(f"[id^='{deck}'] tbody tr")
    planned = [re.findall(r"\d+", row.td.text) for row in rows]
    deck_page = parse(site / f"slides/{deck}.html")
    firsts = [deck_page.find(id=row.a["href"].partition("#")[2]) for row in rows]
    starts = [first.find_next("aside")["data-start"] for first in firsts]
    ends = [*starts[1:], deck_page.select("aside.notes")[-1]["data-end"]]
    assert planned == [list(minutes) for minutes in zip(starts, ends, strict=True)]


def test_search_leaves_the_decks_out(site):
    listed = (site / "passages.js").read_text(encoding="utf-8")
    assert "Fills the screen" in listed and "Take a vote" not in listed


def test_each_slide_prints_on_one_page_with_its_answers_and_without_its_notes(site):
    subprocess.run([sys.executable, DOCS / "_publish/slides.py"], check=True)
    for deck in DECKS:
        pages = PdfReader(site.parent / f"slides/{deck}.pdf").pages
        texts = ["".join(page.extract_text().split()) for page in pages]
        titles = ["".join(slide.h1.contents[0].split()) for slide in slides(site, deck)]
        assert len(texts) == len(titles)
        assert [t for t, text in zip(titles, texts, strict=True) if t not in text] == []
        assert not any(page.annotations for page in pages)
    assert "Theguarantee" in texts[-2] and "westartagain" not in texts[-2]
