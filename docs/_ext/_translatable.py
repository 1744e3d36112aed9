"""Offer part of a caption or a title for translation, apart from what stands beside it."""

from __future__ import annotations

from docutils import nodes
from sphinx.util.docutils import SphinxDirective


def translatable(
    directive: SphinxDirective, source: str, parsed: nodes.Node, *classes: str
) -> nodes.inline:
    """The children of ``parsed``, as one message whose text is ``source``."""
    message = nodes.inline(source, "", *parsed.children, translatable=True)
    directive.set_source_info(message)
    return nodes.inline("", "", message, classes=list(classes))  # Sphinx unwraps the inner one
