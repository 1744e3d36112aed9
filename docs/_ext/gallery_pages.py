"""Tie the pages that sphinx-gallery writes to the chapters, and trim them to what a reader uses."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from textwrap import indent
from xml.etree import ElementTree

from _markup import rewrite
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from stale_pages import changed

DOCS = Path(__file__).parents[1]

NEEDS = re.compile(r"^Needs the perceptron-notes package(.*(?:\n.+)*)", re.MULTILINE)
JUMP_TO_DOWNLOADS = r"(?s)\.\. only:: html\s+\.\. note::.*?example code\."
DOWNLOADS = r"(?s)\.\. _sphx_glr_download_.*"
TAG_FILTER = r"\.\. raw:: html\s+<div id='sg-tag-list'.*"  # empty, and repeated with one id
CARD_TITLE = r'<div class="sphx-glr-thumbnail-title">.*'  # the card's link repeats it


@cache
def _figures_shown() -> list[tuple[str, str]]:
    """The script and the page of each figure in the notes, with the front page's last."""
    pages = sorted(DOCS.glob("[!_]*/*.md")) + sorted(DOCS.glob("*.md"))
    return [
        (script, page.relative_to(DOCS).with_suffix("").as_posix())
        for page in pages
        for script in re.findall(r"{gallery-figure} (\w+)", page.read_text(encoding="utf-8"))
    ]


def first_appearance(filename: str) -> tuple[int, str]:
    """Sorts a topic's scripts in the order that their chapter shows them."""
    name = Path(filename).stem
    return [*(script for script, _ in _figures_shown()), name].index(name), name


def _shown_in(name: str) -> list[str]:
    return list(dict.fromkeys(page for script, page in _figures_shown() if script == name))


def _shown_elsewhere_now(app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
    scripts = [page for page in env.found_docs if page.startswith("gallery/")]
    return changed(env, "shown in", {page: _shown_in(Path(page).name) for page in scripts})


def _trim_index(index: str, has_cards: bool) -> str:
    index = rewrite(TAG_FILTER, "", index)
    if not has_cards:
        return index
    return rewrite(":alt:", ":alt:\n    :loading: lazy", rewrite(CARD_TITLE, "", index))


def _about(name: str, other_needs: str) -> str:
    lines = [
        f"Download the :download:`script <{name}.py>` or the :download:`notebook <{name}.ipynb>`. "
        f"Needs the :doc:`perceptron-notes package </install>`{other_needs}"
    ]
    if pages := _shown_in(name):
        lines.insert(0, "Shown in: " + " · ".join(f":doc:`/{page}`" for page in pages))
    return ".. container:: about-script\n\n" + indent("\n\n".join(lines), "   ")


def _rewrite(app: Sphinx, docname: str, source: list[str]) -> None:
    if not docname.startswith("gallery/"):
        return
    name = docname.rpartition("/")[2]
    if name == "index":
        source[0] = _trim_index(source[0], any((DOCS / docname).parent.rglob("plot_*.py")))
        return
    page = rewrite(DOWNLOADS, "", rewrite(JUMP_TO_DOWNLOADS, "", source[0]))
    source[0], found = NEEDS.subn(lambda needs: _about(name, needs[1]), page, count=1)
    if not found:
        logging.getLogger(__name__).warning(
            f'End the docstring of {name}.py with "Needs the perceptron-notes package."',
            location=docname,
        )


def _drop_thumbnails_words(app: Sphinx, error: Exception | None) -> None:
    """They are too small to read, and their letters are half of the gallery page's weight."""
    words = ("text_", "legend_")  # without its words, a legend's marks would look like data
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    for path in Path(app.outdir).glob("_images/*_thumb.svg"):
        if b'id="text_' not in path.read_bytes():
            continue
        picture = ElementTree.parse(path)
        for group in picture.iter():
            group[:] = [part for part in group if not part.get("id", "").startswith(words)]
        picture.write(path, encoding="utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("source-read", _rewrite)
    app.connect("build-finished", _drop_thumbnails_words)
    app.connect("env-get-outdated", _shown_elsewhere_now)
    return {"parallel_read_safe": True}
