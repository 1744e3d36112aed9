"""A problem's Markdown and TeX as HTML, typeset as the chapters are."""

from __future__ import annotations

from functools import cache

from katex_maths import MACROS, _close, _engine
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


@cache
def _maths(tex: str) -> str:
    return str(_engine().call("katex.renderToString", tex, {"macros": MACROS, "strict": "error"}))


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(dollarmath_plugin, renderer=lambda tex, options: _maths(tex))
)


def close() -> None:
    """A program cannot exit while KaTeX's engine is open."""
    _close()


def blocks(markdown: str) -> str:
    return str(_MARKDOWN.render(markdown))


def inline(markdown: str) -> str:
    return str(_MARKDOWN.renderInline(markdown))
