"""Put the Chinese pages among the English ones, sharing their files, and link each to its twin."""

from __future__ import annotations

import posixpath
import re
import shutil
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from editions import CHINESE, ENGLISH, Edition
from package_wheel import site_address

# All that the Chinese edition does not share. practice.js looks for the variants beside itself.
OWN = [
    "**/*.html",
    "passages.js",
    "_images/*.zh.*",
    "_static/answers/practice.js",
    "_static/answers/variants/*",
    "_static/documentation_options.js",
    "_static/translations.js",
]
# The theme does not pass these through gettext.
THEME_LABELS = [
    "Toggle site navigation sidebar",
    "Toggle table of contents sidebar",
    "Toggle navigation of",
    "Toggle Light / Dark / Auto color theme",
    "Menu",
    "Contents",
    "Expand",
    "Light mode",
    "Dark mode",
    "Auto light/dark, in light mode",
    "Auto light/dark, in dark mode",
]
STATIC = "_static/editions"
ADDRESS = re.compile(r'(<(\w+)\b[^<>]*? (?:href|src|srcset)=")([^"]+)"')
PLACE_OF_SWITCH = re.compile(r'<article role="main"|</nav>\s*</body>')  # on a page, or on slides


def _(english: str) -> str:
    return CHINESE.words.gettext(english)


def _insert(before: re.Pattern[str] | str, addition: str, markup: str) -> str:
    place = re.search(before, markup)
    if place is None:
        raise SystemExit(f"A page has no {before}, so the language switch has no place.")
    return markup[: place.start()] + addition + markup[place.start() :]


def _share_files(markup: str, page: str, site: Path) -> str:
    """Lead to the English edition's copy of a file, and mark the links to English pages."""

    def lead(found: re.Match[str]) -> str:
        start, tag, address = found.groups()
        parts = urlsplit(address)
        if parts.scheme or not parts.path:
            return found[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(parts.path)))
        if target.startswith("../"):
            return found[0] + (f' hreflang="{ENGLISH.language}"' if tag == "a" else "")
        if (site / CHINESE.folder / target).exists():
            return found[0]
        rest = address.removeprefix(parts.path)
        return f'{start}{"../" * (page.count("/") + 1)}{target}{rest}"'

    return ADDRESS.sub(lead, markup)


def _name_the_controls(markup: str) -> str:
    for english in THEME_LABELS:
        label = rf'(aria-label="|<title>){re.escape(english)}(?=["<]|(?<=of) )'
        markup = re.sub(label, rf"\g<1>{escape(_(english))}", markup)
    return markup


def _add_switch(markup: str, page: str, edition: Edition, has_twin: bool) -> str:
    """A page that is only in English leads to the Chinese front page."""
    other = CHINESE if edition is ENGLISH else ENGLISH
    top = "../" * posixpath.join(edition.folder, page).count("/")
    styles = ["switch", "chinese"] if edition is CHINESE else ["switch"]
    head = "".join(f'<link rel="stylesheet" href="{top}{STATIC}/{name}.css">' for name in styles)
    if has_twin:
        head += f'<script defer src="{top}{STATIC}/switch.js"></script>'
        for each in (ENGLISH, CHINESE):
            address = escape(site_address() or top) + posixpath.join(each.folder, page)
            head += f'<link rel="alternate" hreflang="{each.language}" href="{address}">'
    address = top + posixpath.join(other.folder, page if has_twin else "index.html")
    link = f'<a href="{address}" lang="{other.language}" hreflang="{other.language}">'
    notice = _("This page is model-translated from the English.")
    said = f"<span>{escape(notice)}</span> " if edition is CHINESE else ""
    switch = f'<p class="language-switch">{said}{link}{other.name}</a></p>'
    return _insert(PLACE_OF_SWITCH, switch, _insert("</head>", head, markup))


def _pages(folder: Path) -> list[str]:
    found = (page.relative_to(folder).as_posix() for page in folder.rglob("*.html"))
    return sorted(page for page in found if not page.startswith("_"))


def join(english: Path, chinese: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(english, site)
    for file in (file for pattern in OWN for file in chinese.glob(pattern)):
        copy = site / CHINESE.folder / file.relative_to(chinese)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    twins = _pages(chinese)
    for edition, pages in [(ENGLISH, _pages(english)), (CHINESE, twins)]:
        for page in pages:
            file = site / edition.folder / page
            markup = file.read_text(encoding="utf-8")
            if edition is CHINESE:
                markup = _name_the_controls(_share_files(markup, page, site))
            file.write_text(_add_switch(markup, page, edition, page in twins), encoding="utf-8")
