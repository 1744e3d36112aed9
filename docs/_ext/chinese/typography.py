"""Set, in the Chinese way, the text that Sphinx puts together after it has translated a page."""

from __future__ import annotations

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx_exercise.nodes import is_exercise_node

WIDE_SPACE = "\N{IDEOGRAPHIC SPACE}"


def unbracket_titles(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A wide space, and not brackets, parts an exercise's title from its number."""
    for exercise in doctree.findall(is_exercise_node):
        title = exercise[0]
        if title.get("title") and title.children:  # it has a number and a title
            opening, *words, closing = title.children
            if (opening, closing) != (" (", ")"):
                raise ExtensionError("sphinx-exercise has changed how it writes a title.")
            title[:] = [nodes.Text(WIDE_SPACE), *words]


def space_references(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A link such as 练习 14 needs a space before the Chinese that follows it."""
    for link in list(doctree.findall(nodes.reference)):
        after = link.next_node(descend=False, siblings=True)
        if after and re.fullmatch(r"\d[一-鿿]", link.astext()[-1:] + after.astext()[:1]):
            link.parent.insert(link.parent.index(link) + 1, nodes.Text(" "))
