"""Correct the roles and labels from Sphinx and MyST-NB that screen readers cannot use."""

from __future__ import annotations

from typing import Any

from _markup import rewrite
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

# The bibliography is a list, and a list may hold only list items.
LIST_ITEM = 'role="doc-biblioentry"', 'role="listitem"'
# A heading needs a level.
HEADING_LEVEL = 'class="caption" role="heading"', r'\g<0> aria-level="2"'
# This label would be read out in place of the words on the button.
OWN_WORDS = ' aria-label="Toggle hidden content"', ""


def _correct(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if any(tree["caption"] for tree in app.env.tocs[app.config.root_doc].findall(addnodes.toctree)):
        context["furo_navigation_tree"] = rewrite(*HEADING_LEVEL, context["furo_navigation_tree"])
    if doctree is None:
        return
    if any(cell.get("hide_mode") for cell in doctree.findall(nodes.container)):
        context["body"] = rewrite(*OWN_WORDS, context["body"])
    if doctree.next_node(nodes.citation):
        context["body"] = rewrite(*LIST_ITEM, context["body"])
    if any(title.parent.get("toctree") for title in doctree.findall(nodes.title)):
        context["body"] = rewrite(*HEADING_LEVEL, context["body"])


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _correct, priority=900)  # after the theme made its sidebar
    return {"parallel_read_safe": True}
