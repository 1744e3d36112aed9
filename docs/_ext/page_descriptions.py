"""Describe the generated pages to search engines. Written pages describe themselves."""

from __future__ import annotations

from html import escape
from typing import Any

from sphinx.application import Sphinx
from sphinx.locale import _


def _describe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    if page == "search":
        text = str(_("Search the notes, their glossary and the package's reference."))
    elif page.startswith("gallery/"):
        title = app.env.titles[page].astext()
        text = (
            f"{title}: Python scripts about the perceptron, each of which answers one question."
            if page.endswith("/index")
            else f"{title} The answer in figures, from a Python script to download and run."
        )
    else:
        return
    tag = f'<meta name="description" content="{escape(text)}">'
    context["metatags"] = context.get("metatags", "") + tag


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _describe)
    return {"parallel_read_safe": True}
