"""End each function's entry in the reference with links to the gallery examples that call it."""

from __future__ import annotations

import re
from pathlib import Path

from sphinx.application import Sphinx


def _link_examples(
    app: Sphinx, what: str, name: str, _object: object, _options: object, lines: list[str]
) -> None:
    if what != "function":
        return
    examples, call = Path(app.srcdir).parent / "examples", name.replace("perceptron_notes", "pn")
    links = [
        f":doc:`/gallery/{script.parent.name}/{script.stem}`"
        for script in sorted(examples.glob("*/plot_*.py"))
        if re.search(rf"{re.escape(call)}\b", script.read_text(encoding="utf-8"))
    ]
    if links:
        lines += ["", ".. rst-class:: used-in", "", "Used in: " + " · ".join(links), ""]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-docstring", _link_examples, priority=600)
    return {"parallel_read_safe": True}
