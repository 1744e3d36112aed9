"""Typeset the mathematics with KaTeX while building: pages need no script, and bad TeX fails."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

from docutils import nodes
from py_mini_racer import JSEvalException, MiniRacer
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

MACROS = {r"\w": r"\mathbf{w}", r"\x": r"\mathbf{x}", r"\z": r"\mathbf{z}"}
SHORT = 40  # characters of TeX that surely fit one line of a phone


@cache
def _engine() -> MiniRacer:
    engine = MiniRacer()
    engine.eval((files("sphinxcontrib") / "katex.min.js").read_text(encoding="utf-8"))
    return engine


def _typeset(translator: HTML5Translator, node: nodes.Element) -> None:
    display = isinstance(node, nodes.math_block)
    options = {"displayMode": display, "macros": MACROS, "strict": "error"}
    tex = node.astext()
    if not display and len(tex) < SHORT:
        tex = f"{{{tex}}}"  # KaTeX does not break a line inside braces
    try:
        html = _engine().call("katex.renderToString", tex, options)
    except JSEvalException as error:
        logging.getLogger(__name__).warning(str(error).splitlines()[0], location=node)
    else:
        tag = "div" if display else "span"
        translator.body.append(f"{translator.starttag(node, tag, '', CLASS='math')}{html}</{tag}>")
    raise nodes.SkipNode


def _add_styles(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if context.get("has_maths_elements"):
        app.add_css_file("katex/katex.min.css")


def _close(*_: object) -> None:
    _engine().close()
    _engine.cache_clear()


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_html_math_renderer("katex", (_typeset, None), (_typeset, None))
    app.connect("html-page-context", _add_styles)
    app.connect("build-finished", _close)
    return {"parallel_read_safe": True, "parallel_write_safe": False}
