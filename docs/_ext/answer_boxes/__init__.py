"""Questions that the page checks at once. The contributing page shows the markup."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import _words
from docutils import nodes
from sphinx.application import Sphinx

sys.path.append(str(Path(__file__).parents[2] / "_course"))

from .directives import Answer, Because, Question
from .practice import Practice, write_variants

STATIC = Path(__file__).parents[2] / "_static/answers"
SCRIPTS = ["words", "exact", "reading", "feasibility", "judges", "boxes"]  # in the order they load


def _add_files(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if 'class="answer-box' in context.get("body", ""):
        app.add_css_file("answers/answers.css")
        words = _words.as_script(_words.read(STATIC))
        app.add_js_file(None, body=words, type="application/json", id="answer-words")
        for script in SCRIPTS:
            app.add_js_file(f"answers/{script}.js", loading_method="defer")
    raws = doctree.findall(nodes.raw) if doctree else []
    kinds = {raw["practice"] for raw in raws if "practice" in raw}
    if kinds:
        app.add_css_file("katex/katex.min.css")
        app.add_css_file("answers/problems.css")
        app.add_js_file("answers/practice.js", loading_method="defer")
    for kind in kinds:
        write_variants(app, kind)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("question", Question)
    app.add_directive("because", Because)
    app.add_directive("answer", Answer)
    app.add_directive("practice", Practice)
    app.connect("html-page-context", _add_files)
    return {"parallel_read_safe": True}
