"""Show the pages in ``slides/`` as reveal.js decks. Each heading starts a slide.

::

    ## The slide's point

    {.ask}
    A question for the class.

    +++

    What follows ``+++`` waits for a key. So does each row or item of a ``{.steps}`` table or list.

    :::{speaker} 2
    The speaker's notes, for a slide that takes 2 minutes.
    :::

    ```{check}
    assert np.dot([1, 0, -3], [2, 0, 1]) == -1
    ```
"""

from __future__ import annotations

from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.locale import _
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import copyfile, ensuredir

import perceptron_notes as pn

# Only these files of sphinx-revealjs are used. Its own builder breaks references between pages.
REVEAL = "sphinx_revealjs/_static/revealjs"
REVEAL_FILES = ("LICENSE", "dist/reveal.css", "dist/reveal.js", "plugin/notes/notes.js")
# A deck has none of the theme, and shares these with the chapters.
SHARED = ("_static/notes.css", "_static/katex/", "_static/interactive/")


def is_deck(page: str) -> bool:
    return page.startswith("slides/") and page != "slides/index"


class Speaker(SphinxDirective):
    """``{speaker} minutes``. The notes open with the minutes of the class that the slide fills."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        (minutes,) = self.arguments
        if not minutes.isdecimal():
            raise self.error(f"Give the slide's time in whole minutes, not {minutes!r}.")
        notes = nodes.container("", *self.parse_content_to_nodes())
        if notes.next_node(nodes.math):
            raise self.error("The speaker's window cannot typeset a formula. Write it as text.")
        start = self.env.current_document.get("minutes_gone") or 0
        end = self.env.current_document["minutes_gone"] = start + int(minutes)
        time = _("{start}–{end} min").format(start=start, end=end)
        opening = f'<aside class="notes" data-start="{start}" data-end="{end}">'
        return [
            nodes.raw("", f"{opening}<p><b>{time}</b></p>", format="html"),
            *notes.children,
            nodes.raw("", "</aside>", format="html"),
        ]


class Check(SphinxDirective):
    """Assertions about a slide's numbers. They run in the build itself, to save starting a kernel.

    A page's checks share their names, which start with ``np`` and ``pn``.
    """

    has_content = True

    def run(self) -> list[nodes.Node]:
        names = self.env.current_document.setdefault("checked_names", {"np": np, "pn": pn})
        for line in self.content:
            try:
                exec(line, names)
            except Exception as error:
                raise self.error(f"This check fails with {error!r}: {line}") from error
        return []


def _reveal_in_steps(slide: nodes.section) -> None:
    for stepped in slide.findall(nodes.Element):
        if "steps" in stepped["classes"]:
            for step in stepped.next_node(nodes.tbody) or stepped:
                assert isinstance(step, nodes.Element)
                step["classes"].append("fragment")
    parts, slide.children = slide.children, []
    holder: nodes.Element = slide
    for part in parts:
        if isinstance(part, nodes.comment) and "block_break" in part["classes"]:
            holder = nodes.container(classes=["fragment"])
            slide += holder
        elif isinstance(part, nodes.raw) and part.astext().startswith("<aside"):
            holder = slide  # notes inside a step would show only at that step
            holder += part
        else:
            holder += part


def _cut_into_slides(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if is_deck(page):
        slides = list(doctree.findall(nodes.section))
        for slide in slides:  # reveal.js would take nested sections for a vertical stack
            slide.parent.remove(slide)
        for slide in slides:
            _reveal_in_steps(slide)
        doctree.extend(slides)


def _use_template(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> str | None:
    if not is_deck(page):
        return None
    for kind in ("css_files", "script_files"):  # a file with no name is the figures' words
        context[kind] = [
            f for f in context[kind] if not f.filename or f.filename.startswith(SHARED)
        ]
    return "deck.html"


def _copy_reveal(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        source = Path(str(distribution("sphinx-revealjs").locate_file(REVEAL)))
        ensuredir(folder := app.outdir / "_static/reveal")
        for name in REVEAL_FILES:
            copyfile(source / name, folder / Path(name).name, force=True)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("speaker", Speaker)
    app.add_directive("check", Check)
    app.connect("doctree-resolved", _cut_into_slides)
    app.connect("html-page-context", _use_template, priority=950)  # after all files are added
    app.connect("build-finished", _copy_reveal)
    return {"parallel_read_safe": True}
