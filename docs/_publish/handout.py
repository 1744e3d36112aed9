"""Print the built site's chapters as one PDF. ``nox -s pdf`` runs this."""

from __future__ import annotations

import shutil
from collections import defaultdict
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from binding import Chapter, chapters
from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader

DOCS = Path(__file__).resolve().parents[1]
BUILD = DOCS / "_build"
TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)


def print_handout(tab: Page, bound: list[Chapter], page_numbers: Mapping[str, int]) -> bytes:
    front, *rest = bound
    styles = {style for chapter in bound for style in chapter.styles}
    html = TEMPLATES.get_template("handout.html").render(
        front=front,
        chapters=rest,
        # The site's own styles override the theme's and the extensions', so they come last.
        styles=sorted(styles, key=lambda style: ("notes.css" in style, style)),
        page_numbers=page_numbers,
    )
    source = BUILD / "handout.html"
    source.write_text(html, encoding="utf-8")
    tab.goto(source.as_uri())
    return tab.pdf(prefer_css_page_size=True, print_background=True, outline=True, tagged=True)


def page_numbers_in(pdf: bytes) -> dict[str, int]:
    reader = PdfReader(BytesIO(pdf))
    return {
        name.lstrip("/"): index + 1
        for name, destination in reader.named_destinations.items()
        if (index := reader.get_destination_page_number(destination)) is not None
    }


def main() -> None:
    bound = chapters(BUILD / "html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(java_script_enabled=False)  # so figures show their stills
        # Chromium cannot refer to a page number, so the contents take theirs from a first print.
        draft = print_handout(tab, bound, defaultdict(int))
        pdf = print_handout(tab, bound, page_numbers_in(draft))
    (BUILD / "perceptron-notes.pdf").write_bytes(pdf)


if __name__ == "__main__":
    main()
