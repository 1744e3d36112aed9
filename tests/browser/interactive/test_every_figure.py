"""What holds for every figure, in each mode that a built page shows."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

TOUCHABLE = ":is(.handle, .track, .strip button:nth-child(5), svg.gestures):visible"
TEXT_SIZES = """all => all.map(part => {
    const { a, b } = part.getScreenCTM?.() ?? { a: 1, b: 0 };
    return parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b);
})"""
CHANGE_EVERY_CONTROL = """all => all.forEach(control => {
    if (control.type === 'checkbox') return control.click();
    if (control.type === 'range') control.value = control.max;
    else control.selectedIndex = (control.selectedIndex + 1) % control.length;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, {bubbles: true}));
})"""


def shows_only_the_still(figure):
    seen = [figure.root.locator(part).is_visible() for part in ("img", ".when-still")]
    unseen = [figure.root.locator(part).is_visible() for part in (".stage", ".when-live")]
    return all(seen) and not any(unseen)


def test_the_figures_are_found(pages):
    assert {("playground", "default"), ("gates", "product")} <= set(pages)


def test_the_still_shows_in_an_old_browser(open_figure):
    figure = open_figure("playground")
    figure.page.add_init_script("delete Array.prototype.with; delete Array.prototype.toReversed")
    figure.page.reload()
    assert shows_only_the_still(figure)


def test_the_still_shows_without_scripts(open_figure):
    assert shows_only_the_still(open_figure("playground", java_script_enabled=False))


def test_on_a_phone_it_fits_has_words_for_everything_and_scrolling_never_edits(
    open_figure, name, swipe
):
    figure = open_figure(name, phone=True)
    page, rng = figure.page, np.random.default_rng(0)
    for _ in figure.steps():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        boxes = figure.root.locator(":is(button, select, label, summary):visible").evaluate_all(
            "all => all.map(control => control.getBoundingClientRect().toJSON())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 32
        assert max(box["right"] for box in boxes) <= 360
        expect(figure.words).not_to_be_empty()
        parts = figure.root.locator(".stage :is(svg, [tabindex], input, select):visible")
        assert all(parts.evaluate_all("all => all.map(p => p.ariaLabel || p.labels[0].innerText)"))
        before = figure.state()
        for part in figure.root.locator(TOUCHABLE).all()[:4]:
            part.evaluate("part => part.scrollIntoView({block: 'center', behavior: 'instant'})")
            box, scrolled = part.bounding_box(), page.evaluate("scrollY")
            start = np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
            swipe(page, start, start + np.array([rng.uniform(-60, 60), 100]))
            page.wait_for_function("scrolled => scrollY < scrolled", arg=scrolled)
        assert figure.state() == before


def test_it_can_be_printed_or_read_from_the_back_of_a_room(open_figure, name):
    figure = open_figure(name, width=1920, height=1080)
    expect(figure.root.locator("img")).to_be_hidden()
    expect(figure.root.locator(".when-live")).to_be_visible()
    expect(figure.root.get_by_role("link", name="Script")).to_be_visible()
    figure.press("Full screen")
    for _ in figure.steps():
        assert figure.root.evaluate("root => root.scrollHeight <= 1080 && root.scrollWidth <= 1920")
        texts = figure.root.locator(":is(.readout p, button, svg text):visible")
        sizes = texts.evaluate_all(TEXT_SIZES)
        assert min(sizes) >= 16 and np.median(sizes) >= 18
    figure.page.keyboard.press("Escape")
    expect(figure.button("Full screen")).to_be_in_viewport()
    figure.page.emulate_media(media="print")
    assert shows_only_the_still(figure)


def test_controls_and_picture_agree_after_back(open_figure, name):
    figure = open_figure(name)
    controls = figure.root.locator(":is(select, [type=checkbox], [type=range]):visible")
    controls.evaluate_all(CHANGE_EVERY_CONTROL)
    figure.page.goto("about:blank")
    figure.page.go_back()
    figure.page.evaluate("new Promise(done => setTimeout(done, 50))")
    restored = figure.state()
    # Going to full screen and back redraws every control from the figure's own state.
    figure.button("Full screen").evaluate("button => { button.click(); button.click(); }")
    assert figure.state() == restored


@pytest.mark.parametrize(("theme", "fill"), [("light", 28), ("dark", 228)])
def test_marks_follow_the_theme(open_figure, theme, fill):
    mark = open_figure("two-spaces", color_scheme=theme).root.locator("path.solid.weights")
    expect(mark).to_have_css("fill", f"rgb({fill}, {fill}, {fill})")


def test_pages_load_only_the_figures_they_show(site):
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        loaded = set(re.findall(r'interactive/([\w-]+)/figure\.js\b[^<>]*"></script>', text))
        shown = set(re.findall(r'<div data-figure="([\w-]+)"', text))
        if page.name == "write-your-own.html":  # the playground's plots draw the reader's run
            shown.add("playground")
        assert loaded == shown
