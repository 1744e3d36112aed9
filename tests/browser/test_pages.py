"""Both editions' pages, on a phone and a desktop, light and dark, from a file and from a host."""

import gzip
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

HTML = Path(__file__).parents[2] / "docs/_build/editions"
PAGES = sorted(page.relative_to(HTML).as_posix() for page in HTML.rglob("*.html"))
AXE = Path(sys.prefix, "node_modules/axe-core/axe.min.js")  # put there by nox
PHONE, DESKTOP = 360, 1280
MAX_GZIPPED_BYTES = 400_000

# Each script lists what is wrong with a page.
FAULTS = {
    "broken images": """[...document.images]
        .filter(image => !image.naturalWidth).map(image => image.src)""",
    "maths not typeset": """[...document.querySelectorAll(".math")]
        .filter(maths => !maths.querySelector(".katex")).map(maths => maths.textContent)""",
    "raw TeX": r"""[...document.querySelectorAll("article :is(p, td, th, dt, h1, h2, h3)")]
        .filter(text => [...text.childNodes].some(
            node => node.nodeType === Node.TEXT_NODE && /\$|\\[a-z]{2}/.test(node.data)))
        .map(text => text.textContent)""",
    "fonts not loaded": """[...document.fonts]
        .filter(font => font.status === "error").map(font => font.family)""",
    "a downloaded font for the text": """[...document.fonts]
        .filter(font => !font.family.includes("KaTeX")).map(font => font.family)""",
    "sideways scrolling": """[document.documentElement.scrollWidth]
        .filter(width => width > document.documentElement.clientWidth)""",
    # At two thirds of its size, a figure's 10 pt text is 9 px.
    "figures too small to read": """[...document.querySelectorAll("img.drawn, .cell_output img")]
        .filter(image => image.width && image.width < image.naturalWidth * 2 / 3)
        .map(image => image.currentSrc)""",
    "figures in the other theme": """[...document.querySelectorAll("article img")]
        .filter(image => getComputedStyle(image).filter.includes("invert")
            !== matchMedia("(prefers-color-scheme: dark)").matches)
        .map(image => image.src)""",
}
SERIOUS_FOR_ACCESSIBILITY = """axe.run({resultTypes: ["violations"], preload: false}).then(
    ({violations}) => violations.filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`)))"""
SHOW_EVERYTHING = """async () => {
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    await Promise.allSettled([...document.images].map(image => {
        image.loading = "eager";
        return image.decode();
    }));
    await document.fonts.ready;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


@pytest.fixture
def visit(browser):
    """Opens a URL, and returns the page, the URLs that it asks for and the errors that it logs."""
    context = browser.new_context()

    def visit(url, width, theme="light"):
        page, requests, errors = context.new_page(), [], []
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(url)
        page.evaluate(SHOW_EVERYTHING)
        return page, requests, errors

    yield visit
    context.close()


def gzipped_bytes(urls):
    files = {url2pathname(urlsplit(url).path) for url in urls if url.startswith("file:")}
    return sum(len(gzip.compress(Path(file).read_bytes())) for file in files)


VISITS = [(page, "file", PHONE, "light") for page in PAGES]
VISITS += [(page, "host", DESKTOP, "dark") for page in PAGES]
# An audit is slow, and what surrounds the text is the same on every page.
VISITS += [("index.html", "host", PHONE, "dark"), ("index.html", "file", DESKTOP, "light")]


@pytest.mark.parametrize(("address", "origin", "width", "theme"), VISITS)
def test_page_has_no_faults(visit, editions, host, address, origin, width, theme):
    root = host if origin == "host" else editions.as_uri()
    page, requests, errors = visit(f"{root}/{address}", width, theme)
    if origin == "file":  # with every solution open and every image in view
        assert 0 < gzipped_bytes(requests) <= MAX_GZIPPED_BYTES
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = {"axe": page.evaluate(SERIOUS_FOR_ACCESSIBILITY), "errors": errors}
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        faults |= {f"{name} ({scheme})": page.evaluate(script) for name, script in FAULTS.items()}
    faults["outside requests"] = [url for url in requests if not url.startswith((root, "data:"))]
    report = "\n".join(f"{name}: {fault}" for name, found in faults.items() for fault in found)
    assert not report, report


def test_a_page_of_plain_text_loads_only_the_theme(visit, site):
    _, requests, _ = visit(f"{site.as_uri()}/bibliography.html", DESKTOP)
    extras = ("katex", "mystnb", "copybutton", "clipboard", "exercise", "sg_", "sg-", "interactive")
    loaded = [url.removeprefix(site.as_uri()) for url in requests]
    assert [url for url in loaded if any(extra in url for extra in extras)] == []


def test_wide_code_scrolls_by_keyboard_and_code_that_fits_is_no_tab_stop(open_page):
    page = open_page("gallery/weight_space/plot_cone.html", width=PHONE)
    code = page.locator("pre[tabindex='0']").first
    code.press("ArrowRight")
    page.wait_for_function("code => code.scrollLeft > 0", arg=code.element_handle())
    page.set_viewport_size({"width": DESKTOP, "height": 800})
    page.reload()
    assert page.locator("pre").count() > page.locator("pre[tabindex]").count()


def test_links_in_a_script_stand_out_from_the_code(open_page):
    page = open_page("gallery/weight_space/plot_cone.html")
    link = page.locator("pre a", has_text="pn.plot.panels").first
    line = link.evaluate("link => getComputedStyle(link).textDecorationColor")
    text_link = page.locator(".about-script a").first
    assert line == text_link.evaluate("link => getComputedStyle(link).color")
    assert link.evaluate("link => getComputedStyle(link).textDecorationLine") == "underline"
