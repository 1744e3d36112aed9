"""Bind the built pages' articles into one document, whose links stay inside it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup, Tag
from solutions import Solution, take_solutions

# The sidebar's groups that hold one of these pages are bound, but for the playground.
PARTS = {"lecture/rule.html", "questions.html", "further/capacity.html"}
PLAYGROUND = "playground.html"
BACK_MATTER = ("glossary.html", "bibliography.html")
SCREEN_ONLY = ".on-screen, .when-live, .script-link, .tag_hide-cell, .headerlink, source, script"


@dataclass
class Chapter:
    part: str
    anchor: str
    article: Tag
    styles: list[str]
    solutions: list[Solution]

    @property
    def title(self) -> str:
        return self.article.select("h1")[0].get_text()

    @property
    def sections(self) -> list[tuple[str, str]]:
        """The anchor and the markup of each second-level heading."""
        return [
            (str(section["id"]), section.select("h2")[0].decode_contents())
            for section in self.article.select("section:has(> h2)")
        ]


def _parse(page: Path) -> BeautifulSoup:
    return BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")


def _contents(front: Path) -> dict[Path, str]:
    """Each page to bind, in the sidebar's order, with the name of its part."""
    parts = {front: ""}
    for group in _parse(front).select(".sidebar-tree > ul"):
        part = group.find_all_previous(class_="caption", limit=1)[0].get_text()
        pages = [str(link["href"]) for link in group.select(".toctree-l1 > a")]
        for page in pages:
            if page in BACK_MATTER or (PARTS.intersection(pages) and page != PLAYGROUND):
                parts[front.parent / page] = part
    return parts


def _relink(article: Tag, address: str, anchors: dict[str, str]) -> None:
    for element in article.select("[id]:not(svg *)"):
        element["id"] = f"{anchors[address]}--{element['id']}"
    for image in article.select("img"):
        image["src"] = urljoin(address, str(image["src"]))
    for link in article.select("a[href]"):
        target, fragment = urldefrag(urljoin(address, str(link["href"])))
        if target in anchors:
            link["href"] = f"#{anchors[target]}" + (f"--{fragment}" if fragment else "")
        elif target.startswith("file:"):  # a page that the handout leaves out
            link.unwrap()


def _chapter(page: Path, part: str, anchors: dict[str, str], numbers: Iterator[int]) -> Chapter:
    soup, address = _parse(page), page.as_uri()
    article = soup.select("article")[0]
    for screen_only in article.select(SCREEN_ONLY):
        screen_only.extract()
    for folded in article.select("details"):
        folded["open"] = ""
    _relink(article, address, anchors)
    styles = [urljoin(address, str(link["href"])) for link in soup.select("link[rel=stylesheet]")]
    return Chapter(part, anchors[address], article, styles, take_solutions(article, numbers))


def notice(html: Path) -> str:
    """The copyright line at the foot of the site's pages."""
    return _parse(html / "index.html").select(".copyright")[0].get_text().strip()


def chapters(html: Path) -> list[Chapter]:
    """The front page, then the handout's chapters."""
    parts = _contents(html / "index.html")
    anchors = {
        page.as_uri(): "-".join(page.relative_to(html).with_suffix("").parts) for page in parts
    }
    numbers = count(1)
    return [_chapter(page, part, anchors, numbers) for page, part in parts.items()]
