"""Mend two roles that Sphinx writes and that screen readers cannot use."""

from __future__ import annotations

from typing import Any

from sphinx.application import Sphinx

MENDED = {
    # The bibliography is a list, and a list may hold only list items.
    'role="doc-biblioentry"': 'role="listitem"',
    # A heading needs a level.
    'class="caption" role="heading"': 'class="caption" role="heading" aria-level="2"',
}


def _mend(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    for part in {"body", "furo_navigation_tree"} & context.keys():
        for wrong, right in MENDED.items():
            context[part] = context[part].replace(wrong, right)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _mend, priority=900)  # after the theme has made its sidebar
    return {"parallel_read_safe": True}
