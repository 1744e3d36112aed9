"""List every passage of the site with an address of its own, for ``_static/search.js``.

Sphinx's own index knows only which page has a word. It can neither open a page at the
passage, nor quote the passage from ``file://``.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from docutils import nodes
from docutils.utils.math import tex2unichar
from sphinx import addnodes
from sphinx.application import Sphinx

KINDS: dict[type, str] = {
    nodes.paragraph: "text",
    nodes.caption: "text",
    nodes.row: "text",
    nodes.term: "text",
    nodes.literal_block: "code",
    nodes.doctest_block: "code",
}
UNSEEN = (nodes.raw, nodes.Invisible, nodes.image, nodes.system_message, nodes.label)
UNSEARCHED = {
    "no-search",
    "script-link",
    "when-still",
    "when-folded",
    "when-open",
    "question-title",
    "tag_hide-cell",
    "toctree-wrapper",
}
UNSEARCHED |= {"used-in", "about-script", "figure-download"}
SYMBOLS = tex2unichar.mathalpha | tex2unichar.mathbin | tex2unichar.mathrel | tex2unichar.mathord
SYMBOLS |= tex2unichar.mathop | {"|": "‖", "lVert": "‖", "rVert": "‖", "w": "w", "x": "x", "z": "z"}

Passage = tuple[str, str, str, str]  # its kind, anchor, heading and text


def _is_searched(node: nodes.Element) -> bool:
    return not isinstance(node, UNSEEN) and UNSEARCHED.isdisjoint(node["classes"])


def _text(node: nodes.Node) -> str:
    if isinstance(node, nodes.math):
        tex = re.sub(r"\\([A-Za-z]+|.)", lambda name: SYMBOLS.get(name[1], ""), node.astext())
        return re.sub(r"_(\d)", lambda low: "₀₁₂₃₄₅₆₇₈₉"[int(low[1])], re.sub("[{}]", "", tex))
    if not isinstance(node, nodes.Element):
        return node.astext()
    gap = "" if isinstance(node, nodes.TextElement) else " "
    return gap.join(map(_text, node.children)) if _is_searched(node) else ""


def _opening(node: nodes.Element) -> str:
    paragraph = node.next_node(nodes.paragraph)
    return _text(paragraph) if paragraph else ""


def _passages(parent: nodes.Element, heading: str, numbers: Iterator[int]) -> Iterator[Passage]:
    for node in parent.children:
        if not (isinstance(node, nodes.Element) and _is_searched(node)):
            continue
        first = node.children[0] if node.children else None
        if isinstance(node, nodes.section) and isinstance(first, nodes.title) and node["ids"]:
            yield "heading", node["ids"][0], _text(first), _opening(node)
            yield from _passages(node, _text(first), numbers)
        elif isinstance(first, addnodes.desc_signature) and first["ids"]:
            name = first["ids"][0].replace("perceptron_notes.", "pn.")
            yield "name", first["ids"][0], name, _opening(node)
            yield from _passages(node, name, numbers)
        elif isinstance(first, nodes.term) and first["ids"]:
            *terms, definition = node.children
            yield "term", first["ids"][0], ", ".join(map(_text, terms)), _text(definition)
        elif type(node) in KINDS:
            if text := _text(node).strip():
                place = parent if isinstance(node, nodes.caption) else node
                place["ids"] = place["ids"] or [f"passage-{next(numbers)}"]
                yield KINDS[type(node)], place["ids"][0], heading, text
        else:
            yield from _passages(node, heading, numbers)


def _file(app: Sphinx, page: str) -> Path:
    return app.doctreedir / f"{page}.passages.json"


def _list_page(app: Sphinx, doctree: nodes.document, page: str) -> None:
    left_out = not {"nosearch", "no-search"}.isdisjoint(app.env.metadata[page])
    passages = [] if left_out else _passages(doctree, "", count(1))
    listing = {
        "address": app.builder.get_target_uri(page),
        "title": app.env.titles[page].astext(),
        "passages": [[*place, " ".join(text.split())] for *place, text in passages],
    }
    _file(app, page).write_text(json.dumps(listing, ensure_ascii=False), encoding="utf-8")


def _write_list(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        in_reading_order = app.env.collect_relations()
        pages = [*in_reading_order, *sorted(app.env.found_docs - in_reading_order.keys())]
        listings = ",\n".join(_file(app, page).read_text(encoding="utf-8") for page in pages)
        # A script, because a page opened from file:// cannot fetch.
        (app.outdir / "passages.js").write_text(f"window.PAGES = [{listings}];\n", encoding="utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", _list_page, priority=900)  # after the others have rewritten it
    app.connect("build-finished", _write_list)
    return {"parallel_read_safe": True}
