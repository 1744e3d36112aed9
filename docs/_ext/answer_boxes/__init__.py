"""Questions that the page checks at once. The contributing page shows the markup."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

sys.path.append(str(Path(__file__).parents[2] / "_course"))

from .directives import Answer, Because, Question

SCRIPTS = ["words", "exact", "reading", "feasibility", "judges", "boxes"]  # in the order they load


def _add_files(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if 'class="answer-box' in context.get("body", ""):
        app.add_css_file("answers/answers.css")
        for script in SCRIPTS:
            app.add_js_file(f"answers/{script}.js", loading_method="defer")


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("question", Question)
    app.add_directive("because", Because)
    app.add_directive("answer", Answer)
    app.connect("html-page-context", _add_files)
    return {"parallel_read_safe": True}
