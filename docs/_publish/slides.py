"""Print each deck of the built site as a PDF, in docs/_build/slides. ``nox -s pdf`` runs this."""

from __future__ import annotations

import shutil

from editions import BUILD, Edition, chosen
from playwright.sync_api import sync_playwright


def main(edition: Edition) -> None:
    decks = sorted(edition.pages.glob("slides/class-*.html"))
    if not decks:
        raise SystemExit("There are no slides to print. Build the site first: nox -s docs")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(java_script_enabled=False)
        for deck in decks:
            tab.goto(deck.as_uri())
            # A link would hold the path of this build, which no reader has.
            tab.evaluate("[...document.links].forEach(link => link.removeAttribute('href'))")
            pdf = BUILD / "slides" / edition.file(deck.stem, ".pdf")
            tab.pdf(path=pdf, prefer_css_page_size=True, outline=True, tagged=True)


if __name__ == "__main__":
    main(chosen())
