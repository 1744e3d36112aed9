"""The PDF, and the document that it was printed from."""

import re
import unicodedata
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

import perceptron_notes as pn

pytestmark = pytest.mark.xdist_group("handout")

PRINTED_WIDTH = 642  # CSS pixels: A4 less its margins


def letters(text):
    """Text as it survives printing, which moves spaces and joins letters into ligatures."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text)).lower()


@pytest.fixture(scope="module")
def pdf(hosted):
    return PdfReader(hosted / "perceptron-notes.pdf")


@pytest.fixture(scope="module")
def sheets(pdf):
    return [page.extract_text() for page in pdf.pages]


@pytest.fixture(scope="module")
def source(browser, site):
    viewport = {"width": PRINTED_WIDTH, "height": 900}
    with browser.new_page(viewport=viewport, java_script_enabled=False) as page:
        page.emulate_media(media="print")
        page.goto(site.with_name("handout.html").as_uri())
        yield page


@pytest.fixture(scope="module")
def page_of(pdf):
    return {
        unquote(name.lstrip("/")): pdf.get_destination_page_number(place) + 1
        for name, place in pdf.named_destinations.items()
    }


def test_it_opens_with_the_title_and_the_contents(pdf, sheets):
    assert pdf.metadata.title == "Perceptron notes"
    assert letters(sheets[0]).startswith("perceptronnotes")
    assert "Contents" in sheets[1]


def test_it_holds_the_teaching_pages_only(source, site):
    taught = [*site.glob("lecture/*.html"), *site.glob("further/*.html")]
    expected = {f"{page.parent.name}-{page.stem}" for page in taught}
    expected |= {"index", "write-your-own", "your-data", "questions"}
    expected |= {"glossary", "bibliography", "solutions"}
    assert {page.get_attribute("id") for page in source.locator("body > article").all()} == expected


def test_it_carries_its_licence_and_version(sheets):
    assert pn.__version__ in sheets[0]
    assert letters("Permission is hereby granted") in letters("".join(sheets[1:4]))
    for number, text in enumerate(sheets[1:], start=2):
        assert text.startswith(str(number))  # the margins are drawn first
        assert letters(f"Version {pn.__version__} MIT licence") in letters(text)


def test_the_contents_give_the_page_of_each_heading(source, sheets):
    entries = source.locator(".entry").evaluate_all(
        """entries => entries.map(({firstChild: title, dataset}) =>
            [title.firstChild.textContent, Number(dataset.page)])"""
    )
    assert entries
    for title, number in entries:
        assert number > 2 and letters(title) in letters(sheets[number - 1])


def test_links_lead_inside_the_handout_or_to_the_web(pdf, source):
    links = [note.get_object() for page in pdf.pages for note in page.annotations or []]
    inside = {link["/Dest"] for link in links if "/Dest" in link}
    assert inside and inside <= set(pdf.named_destinations)
    assert all(link["/A"]["/URI"].startswith("http") for link in links if "/A" in link)
    dangling = """links => links.map(link => decodeURIComponent(link.hash.slice(1)))
        .filter(id => !document.getElementById(id))"""
    assert source.locator("a[href^='#']").evaluate_all(dangling) == []


def test_each_cross_reference_gives_the_page_that_it_leads_to(source, sheets, page_of):
    links = source.locator("a[href^='#']:visible").evaluate_all(
        "links => links.map(a => [decodeURIComponent(a.hash.slice(1)), Number(a.dataset.page)])"
    )
    assert [(anchor, number) for anchor, number in links if page_of[anchor] != number] == []
    printed = re.findall(r"\(p\.\s*(\d+)\)", "".join(sheets))
    assert str(page_of["lecture-rule--unit"]) in printed


def test_every_solution_is_at_the_end_and_nowhere_else(source, site, sheets, page_of):
    pages = source.locator("body > article:not(#solutions)").evaluate_all("a => a.map(a => a.id)")
    folded = sum(
        len(re.findall('<details class="(?:solution|because)"', page.read_text(encoding="utf-8")))
        for page in site.rglob("*.html")
        if "-".join(page.relative_to(site).with_suffix("").parts) in pages
    )
    openings = source.locator("#solutions .solved > :nth-child(2)").evaluate_all(
        "parts => parts.map(part => part.firstChild?.data ?? '')"
    )
    assert len(openings) == source.locator(".to-solution").count() == folded > 0
    assert source.locator("details.solution, details.because").count() == 0
    assert page_of["solutions"] > max(page_of[page] for page in pages if page != "index")
    the_end = letters("".join(sheets[page_of["solutions"] - 1 :]))
    assert [text for text in openings if letters(text)[:20] not in the_end] == []


def test_it_asks_nothing_that_needs_a_screen(source, sheets):
    assert source.locator("button, input, select, .on-screen, .tag_hide-cell").count() == 0
    assert re.findall(r"(?i).*\b(?:drag|click|slider|button)s?\b.*", "\n".join(sheets)) == []


def test_maths_and_chinese_are_printed(pdf, sheets):
    fonts = " ".join(
        str(font.get_object().get("/BaseFont"))
        for page in pdf.pages
        for font in page["/Resources"]["/Font"].values()
    )
    assert "KaTeX_Math" in fonts
    assert "感知" in unicodedata.normalize("NFKC", "".join(sheets))


def test_nothing_is_clipped_or_missing(source):
    faults = source.locator("article *:not(.katex *, svg *)").evaluate_all(
        """elements => elements.filter(element =>
            element.getBoundingClientRect().right > innerWidth + 8
            || element.naturalWidth === 0
            || (getComputedStyle(element).overflowX !== "visible"
                && element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 2)
        ).map(element => element.outerHTML.slice(0, 200))"""
    )
    assert faults == []
