"""Uses a figure as a reader does, and reads positions back off its axes."""

import random
import re
from pathlib import Path

import numpy as np
import pytest

HTML = Path(__file__).parents[3] / "docs/_build/html"
# Where each figure first appears at its ordinary size, by its name and mode.
PAGES = {
    shown: page.relative_to(HTML).as_posix()
    for page in sorted(HTML.rglob("*.html"), key=lambda page: (len(page.parts), page), reverse=True)
    for shown in re.findall(
        r'data-figure="([\w-]+)" data-mode="([\w-]+)" data-top="[./]+">', page.read_text("utf-8")
    )
}
TICKS = """ticks => ticks.map(tick => [
    tick.matches('.end'), +tick.textContent.replace('−', '-'),
    +tick.getAttribute('x'), +tick.getAttribute('y')])"""


class Panel:
    def __init__(self, figure, name):
        self.page = figure.page
        self.svg = figure.root.locator(f'[data-panel="{name}"] svg')

    def _scales(self):
        """The slope and offset that take each axis to the SVG's own coordinates."""
        ticks = np.array(self.svg.locator("text.tick").evaluate_all(TICKS), dtype=float)
        across, up = ticks[ticks[:, 0] == 0], ticks[ticks[:, 0] == 1]
        return np.transpose([np.polyfit(*across[:, [1, 2]].T, 1), np.polyfit(*up[:, [1, 3]].T, 1)])

    def spot(self, point):
        self.svg.evaluate("svg => svg.scrollIntoView({block: 'center', behavior: 'instant'})")
        slope, offset = self._scales()
        to_page = """(svg, [x, y]) => {
            const spot = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [spot.x, spot.y]; }"""
        return self.svg.evaluate(to_page, (slope * point + offset).tolist())

    def drawn(self, look):
        """The points that the marks with these classes are drawn through."""
        paths = self.svg.locator(f"g path.{look}").evaluate_all(
            "paths => paths.map(path => path.getAttribute('d')).join('')"
        )
        points = np.array(re.findall(r"[ML]([-\d.]+),([-\d.]+)", paths), dtype=float)
        slope, offset = self._scales()
        return (points.reshape(-1, 2) - offset) / slope

    def hover(self, point):
        self.page.mouse.move(*self.spot(point))

    def click(self, point):
        self.page.mouse.click(*self.spot(point))

    def tap(self, point):
        self.page.touchscreen.tap(*self.spot(point))

    def drag(self, start, end):
        self.hover(start)
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(end), steps=4)
        self.page.mouse.up()

    def swipe(self, start, end):
        swipe(self.page, self.spot(start), self.spot(end))

    def hold_and_drag(self, start, end):
        swipe(self.page, self.spot(start), self.spot(end), hold=True)

    def press(self, handle, *keys):
        for key in keys:
            self.svg.locator(f'[data-handle="{handle}"]').press(key)


def swipe(page, start, end, hold=False):
    device = page.context.new_cdp_session(page)
    for k, (x, y) in enumerate(np.linspace(start, end, 8).tolist()):
        kind = "touchMove" if k else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        if hold and not k:
            page.locator(".dragging").wait_for()
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    device.detach()


class Figure:
    def __init__(self, page, name, mode):
        self.page = page
        self.root = page.locator(f'[data-figure="{name}"][data-mode="{mode}"]').first
        self.words = self.root.locator(".readout").last
        self.ending = self.root.locator(".ending")
        self.notice = self.root.locator(".notice p")

    def panel(self, name):
        return Panel(self, name)

    def control(self, label):
        return self.root.get_by_label(label, exact=True)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, label, option):
        self.control(label).select_option(label=option)

    def type(self, label, value):
        self.control(label).fill(str(value))
        self.control(label).press("Enter")

    def paste(self, text):
        self.root.locator("textarea").fill(text)
        self.press("Use these rows")

    def unfold(self):
        self.root.locator("details").evaluate_all("all => all.forEach(part => part.open = true)")

    def state(self):
        """Everything that it shows: its words, its controls' values and its marks."""
        return self.root.locator(".stage").evaluate("""stage => [
            stage.innerText,
            [...stage.querySelectorAll('input, select')].map(c => [c.value, c.checked]).join(),
            [...stage.querySelectorAll('path')].map(path => path.getAttribute('d')).join(),
        ]""")

    def steps(self):
        """Goes through the figure's numbered steps, or its only one."""
        yield
        while self.button("Next").count() and self.button("Next").is_enabled():
            self.press("Next")
            yield

    def extent(self, *parts):
        """The height of screen that these parts need to be seen together."""
        boxes = [part.bounding_box() for part in parts]
        return max(box["y"] + box["height"] for box in boxes) - min(box["y"] for box in boxes)

    def fragment(self):
        return self.control("Link").input_value().split("#")[1]


@pytest.fixture
def open_figure(open_page):
    def open_figure(name, fragment="", *, address=None, phone=False, **settings):
        name, _, mode = name.partition(":")
        mode = mode or "default"
        if phone:
            settings |= {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
        page = open_page((address or PAGES[name, mode]) + (fragment and f"#{fragment}"), **settings)
        return Figure(page, name, mode)

    return open_figure


@pytest.fixture(params=sorted(map(":".join, PAGES)))
def name(request):
    """Each figure of the built site in turn, as "name:mode"."""
    return request.param


@pytest.fixture(scope="session")
def pages():
    return PAGES


@pytest.fixture(name="swipe")
def swipe_fixture():
    return swipe


@pytest.fixture(scope="session")
def call(browser, site):
    """Calls a function under Notes on each list of arguments. A refusal comes back as its text."""
    page = browser.new_page()
    page.goto((site / "playground.html").as_uri())
    script = """([path, calls]) => calls.map(args => {
        try { return path.split('.').reduce((owner, key) => owner[key], Notes)(...args); }
        catch (error) { if (error instanceof Notes.Refusal) return error.message; throw error; }
    })"""
    yield lambda path, calls: page.evaluate(script, [path, calls])
    page.close()


@pytest.fixture
def mutations():
    """Seeded damage to good texts: pieces put in, and stretches cut out."""

    def mutations(texts, pieces, count=2000):
        rng = random.Random(0)
        for _ in range(count):
            text = rng.choice(texts)
            for _ in range(rng.randint(1, 4)):
                at = rng.randint(0, len(text))
                piece = rng.choice(["", rng.choice(pieces)])
                text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 1, 5]) :]
            yield text

    return mutations
