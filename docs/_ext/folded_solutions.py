"""Fold each exercise's solution into a native ``<details>``, which needs no script."""

from __future__ import annotations

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.locale import _
from sphinx_exercise.nodes import is_exercise_node, solution_node


def _fold(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for solution in list(doctree.findall(solution_node)):
        _title, *body = solution.children
        details = f'<details class="solution" data-exercise="{solution["target_label"]}">'
        summary = _("Solution")
        opening = nodes.raw("", f"{details}<summary>{summary}</summary>", format="html")
        closing = nodes.raw("", "</details>", format="html")
        # The body comes wrapped in a section without a heading.
        parts = [part for node in body for part in (node if node.tagname == "section" else [node])]
        solution.parent.replace(
            solution, nodes.container("", opening, *parts, closing, ids=solution["ids"])
        )


def _drop_repeated_ids(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """sphinx-exercise gives the body of every exercise the same id."""
    for exercise in doctree.findall(is_exercise_node):
        body = exercise.next_node(nodes.section)
        if body is None or body["ids"] != ["exercise-content"]:
            raise ExtensionError("sphinx-exercise has changed how it wraps an exercise's body.")
        body["ids"] = []


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", _fold)
    app.connect("doctree-resolved", _drop_repeated_ids)
    return {"parallel_read_safe": True}
