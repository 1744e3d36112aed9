"""Load an extension's styles and scripts only on the pages that use them."""

from __future__ import annotations

from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

# How a file's name starts, and the markup that needs it.
NEEDED_BY = {
    "_static/clipboard": 'class="highlight"',
    "_static/copybutton": 'class="highlight"',
    "_static/mystnb": 'class="cell',
}
# notes.css styles the exercises, and the gallery, which has no tags to filter by.
NEVER_NEEDED = ("_static/exercise", "_static/sg_gallery", "_static/sg-tags")
KINDS = ("css_files", "script_files")


def _drop_unused(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    body = context.get("body", "")
    unused = (*NEVER_NEEDED, *(name for name, markup in NEEDED_BY.items() if markup not in body))
    files = [file.filename for kind in KINDS for file in context[kind]]
    for name in unused:
        if not any(file.startswith(name) for file in files):
            raise ExtensionError(f"No style or script starts with {name}: a library renamed it.")
    for kind in KINDS:
        context[kind] = [file for file in context[kind] if not file.filename.startswith(unused)]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _drop_unused, priority=900)  # after all have been added
    return {"parallel_read_safe": True}
