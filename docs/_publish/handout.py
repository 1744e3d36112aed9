"""Print the built site's chapters as one PDF. Usage: python handout.py [zh]"""

from __future__ import annotations

import shutil
from collections import defaultdict
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from binding import chapters, notice
from bs4 import BeautifulSoup
from editions import BUILD, Edition, chosen
from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader

import perceptron_notes

DOCS = Path(__file__).resolve().parents[1]
TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
INNER_LINKS = "a[href^='#']"


def compose(edition: Edition) -> BeautifulSoup:
    front, *rest = bound = chapters(edition.pages)
    styles = {style for chapter in bound for style in chapter.styles}
    markup = TEMPLATES.get_template("handout.html").render(
        front=front,
        chapters=rest,
        # The site's own styles override the theme's and the extensions', so they come last.
        styles=sorted(styles, key=lambda style: ("notes.css" in style, style)),
        version=perceptron_notes.__version__,
        notice=notice(edition.pages),
        language=edition.language,
        _=edition.words.gettext,
        licence=(DOCS.parent / "LICENSE").read_text(encoding="utf-8").split("\n\n"),
    )
    handout = BeautifulSoup(markup, "html.parser")
    anchors = {f"#{element['id']}" for element in handout.find_all(id=True)}
    for link in handout.select(INNER_LINKS):
        if link["href"] not in anchors:  # a passage for screens only
            link.unwrap()
    return handout


def print_handout(
    tab: Page, handout: BeautifulSoup, source: Path, page_numbers: Mapping[str, int]
) -> bytes:
    for link in handout.select(INNER_LINKS):
        link["data-page"] = number = str(page_numbers[str(link["href"])[1:]])
        link["style"] = f"--digits: {len(number)}"
    source.write_text(str(handout), encoding="utf-8")
    tab.goto(source.as_uri())
    return tab.pdf(prefer_css_page_size=True, print_background=True, outline=True, tagged=True)


def page_numbers_in(pdf: bytes) -> dict[str, int]:
    reader = PdfReader(BytesIO(pdf))
    return {
        unquote(name.lstrip("/")): index + 1
        for name, destination in reader.named_destinations.items()
        if (index := reader.get_destination_page_number(destination)) is not None
    }


def main(edition: Edition) -> None:
    handout, source = compose(edition), BUILD / edition.file("handout", ".html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(java_script_enabled=False)  # so figures show their stills
        # Chromium cannot refer to a page number, so links take theirs from a first print.
        # Every number takes the same room, so nothing moves in the second.
        draft = print_handout(tab, handout, source, defaultdict(int))
        pdf = print_handout(tab, handout, source, defaultdict(int, page_numbers_in(draft)))
    (BUILD / edition.file("perceptron-notes", ".pdf")).write_bytes(pdf)


if __name__ == "__main__":
    main(chosen())
