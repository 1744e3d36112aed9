"""Typeset the mathematics with KaTeX while building: pages need no script, and bad TeX fails."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import Any

from docutils import nodes
from py_mini_racer import JSEvalException, MiniRacer
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

MACROS = {
    r"\w": r"\mathbf{w}",
    r"\x": r"\mathbf{x}",
    r"\z": r"\mathbf{z}",
    # A symbol has the colour of its mark in the figures.
    r"\one": r"\htmlClass{positive}{#1}",
    r"\zero": r"\htmlClass{negative}{#1}",
    r"\wrong": r"\htmlClass{clash}{#1}",
    r"\gold": r"\htmlClass{gold}{#1}",
    r"\ws": r"\gold{\w^*}",
    r"\gamma": r"\gold{γ}",
}
TYPESET = r"""
var typeset = (tex, options) => katex.renderToString(tex, {
  ...options,
  trust: ({ command }) => command === "\\htmlClass",
  strict: (fault) => (fault === "htmlExtension" ? "ignore" : "error"),
});
"""
PUNCTUATION = re.compile(r"[.,;:!?)”，。；：！？、）]+")
SHORT = 40  # characters of TeX that surely fit one line of a phone


@cache
def _engine() -> MiniRacer:
    engine = MiniRacer()
    engine.eval((files("sphinxcontrib") / "katex.min.js").read_text(encoding="utf-8"))
    engine.eval(TYPESET)
    return engine


def _typeset(translator: HTML5Translator, node: nodes.Element) -> None:
    display = isinstance(node, nodes.math_block)
    options = {"displayMode": display, "macros": MACROS}
    tex = node.astext()
    if not display and len(tex) < SHORT:
        tex = f"{{{tex}}}"  # KaTeX does not break a line inside braces
    try:
        html = _engine().call("typeset", tex, options)
    except JSEvalException as error:
        logging.getLogger(__name__).warning(str(error).splitlines()[0], location=node)
    else:
        tag = "div" if display else "span"
        translator.body.append(f"{translator.starttag(node, tag, '', CLASS='math')}{html}</{tag}>")
    raise nodes.SkipNode


def _hold_punctuation(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A browser may break the line after a formula, and leave its full stop alone on the next."""
    for formula in list(doctree.findall(nodes.math)):
        parent, at = formula.parent, formula.parent.index(formula)
        after = formula.next_node(descend=False, siblings=True)
        if isinstance(after, nodes.Text) and (marks := PUNCTUATION.match(after)):
            held = nodes.inline("", "", formula, nodes.Text(marks[0]), classes=["unbroken"])
            parent[at : at + 2] = [held, nodes.Text(after[marks.end() :])]


def _add_styles(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if context.get("has_maths_elements"):
        app.add_css_file("katex/katex.min.css")


def _close(*_: object) -> None:
    _engine().close()
    _engine.cache_clear()


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_html_math_renderer("katex", (_typeset, None), (_typeset, None))
    app.connect("doctree-resolved", _hold_punctuation)
    app.connect("html-page-context", _add_styles)
    app.connect("build-finished", _close)
    return {"parallel_read_safe": True, "parallel_write_safe": False}
