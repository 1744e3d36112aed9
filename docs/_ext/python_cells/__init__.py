"""Let readers edit and run the code cells, wherever ``_publish/python_runtime.py`` has been.

A cell can run if it, and every cell that it needs, uses only NumPy, the package and Python's own
library. The tag ``no-run`` takes the buttons from a cell that would take over ten seconds.
"""

from __future__ import annotations

import builtins
import html
import sys
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import _words
from docutils import nodes
from package_wheel import WHEEL
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx_exercise.nodes import solution_node

from .dependencies import Cell, names, needs

STATIC = Path(__file__).parents[2] / "_static/python"
LIBRARIES = {"numpy", "perceptron_notes", *sys.stdlib_module_names}
IN_THE_WORKER = ["dependencies.py", "runner.py", "lab.py"]
MANIFEST = "runtime/manifest.js"
# In the order they load.
SCRIPTS = ["cells", "edits", "interpreter", "output", "cell", "page"]


def can_run(cells: list[Cell]) -> bool:
    """Whether the last of these cells can."""
    cell = cells[-1]
    earlier, unset = needs(cells)
    return (
        cell.names.libraries <= LIBRARIES
        and "pn.plot" not in cell.text  # it imports matplotlib
        and all(other.runnable for other in earlier)
        and unset <= set(vars(builtins)) | {n for c in [cell, *earlier] for n in c.names.sets}
    )


def _is_source(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and node.get("nb_element") == "cell_code_source"


def _around(node: nodes.Element) -> list[nodes.Element]:
    return [node.parent, *_around(node.parent)] if node.parent else []


def _place(cell: nodes.Element) -> str:
    """The label of the exercise that it solves, or else its section."""
    for outer in _around(cell):
        if isinstance(outer, solution_node):
            return str(outer["target_label"])
        if isinstance(outer, nodes.section) and isinstance(outer[0], nodes.title):
            return str(outer["ids"][0])
    return "top"


def _read_cells(doctree: nodes.document) -> dict[Cell, nodes.Element]:
    """A cell is named after its check or its place, with a number to tell it from others there."""
    found: dict[Cell, nodes.Element] = {}
    places = Counter[str]()
    for node in doctree.findall(nodes.container):
        source = node.next_node(_is_source) if node.get("nb_element") == "cell_code" else None
        if source is None:
            continue
        text, tags = source.astext().strip("\n"), node["cell_metadata"].get("tags", [])
        try:
            names(text)
        except SyntaxError:  # IPython's own syntax
            continue
        check = next((tag[len("check-") :] for tag in tags if tag.startswith("check-")), None)
        place = f"check-{check}" if check else _place(node)
        places[place] += 1
        cell = Cell(f"{place}-{places[place]}", text, text, check=check)
        found[replace(cell, runnable="no-run" not in tags and can_run([*found, cell]))] = node
    return found


def _add_note(app: Sphinx, page: str, cells: list[nodes.Element]) -> None:
    """Scripts remove it where Python can run. It goes by the first cell that is not folded."""
    unfolded = [
        cell
        for cell in cells
        if "tag_hide-cell" not in cell["classes"]
        and not any(isinstance(outer, solution_node) for outer in _around(cell))
    ]
    said = {key: html.escape(_words.read(STATIC)[key]) for key in ("cannot run", "how to run")}
    address = app.builder.get_relative_uri(page, "install")
    link = f'<a href="{address}#in-the-page">{said["how to run"]}</a>'
    markup = f'<p class="python-note on-screen">{said["cannot run"]} {link}</p>'
    source = next(filter(_is_source, (unfolded or cells)[0].findall(nodes.container)))
    source.insert(0, nodes.raw("", markup, format="html"))


def _mark_cells(app: Sphinx, doctree: nodes.document, page: str) -> None:
    cells = _read_cells(doctree)
    if blocked := [cell.id for cell in cells if cell.check and not cell.runnable]:
        raise ExtensionError(f"{page}: {blocked[0]} has a check, but cannot run in the page.")
    if not any(cell.runnable for cell in cells):
        return
    for cell, node in cells.items():
        node["ids"].insert(0, f"cell-{cell.id}")
    _add_note(app, page, [node for cell, node in cells.items() if cell.runnable])
    if any(cell.check for cell in cells):  # a checked run is drawn by the playground's scripts
        doctree += nodes.raw("", "", format="html", interactive="playground")
    doctree["python_cells"] = [
        {"id": cell.id, "runnable": cell.runnable, "check": cell.check}
        | {"digest": sha256(cell.text.encode()).hexdigest()[:8]}
        for cell in cells
    ]


def _add_files(
    app: Sphinx, page: str, template: str, context: object, doctree: nodes.document | None
) -> None:
    cells = doctree.get("python_cells") if doctree else None
    if not cells:
        return
    data = {"page": page, "wheel": WHEEL, "cells": cells, "words": _words.read(STATIC)}
    body = _words.as_script(data)
    app.add_js_file(None, body=body, type="application/json", id="python-cells")
    drawing = ["drawing"] if any(cell["check"] for cell in cells) else []
    first, *rest = (f"python/{script}.js" for script in [*SCRIPTS[:-1], *drawing, SCRIPTS[-1]])
    for script in [first, MANIFEST, *rest]:
        app.add_js_file(script, loading_method="defer", priority=600)  # after the figures'
    app.add_css_file("python/cells.css")


def _write_files(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    static = app.outdir / "_static"
    for folder in ("python", "runtime"):
        (static / folder).mkdir(parents=True, exist_ok=True)
    if not (static / MANIFEST).exists():
        (static / MANIFEST).write_text("Cells.runtime = null;\n", encoding="utf-8")
    with ZipFile(static / "python/cells.zip", "w") as archive:
        for name in IN_THE_WORKER:
            undated = ZipInfo(f"python_cells/{name}")  # so that two builds give the same file
            archive.writestr(undated, Path(__file__).with_name(name).read_bytes())


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", _write_files)
    app.connect("doctree-resolved", _mark_cells, priority=400)  # before solutions are folded
    app.connect("html-page-context", _add_files)
    return {"parallel_read_safe": True}
