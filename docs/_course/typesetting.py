"""A problem's Markdown and TeX as HTML, typeset as the chapters are."""

from __future__ import annotations

import re
from functools import cache

from katex_maths import MACROS, _close, _engine
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

OPTIONS = {"macros": MACROS, "trust": True, "strict": False}  # some macros add a colour's class
SHORT = 21  # symbols that fit one line of a list, in a box, on a phone


@cache
def _maths(tex: str) -> str:
    if len(re.sub(r"\\\w+|\s", "", tex)) <= SHORT:
        tex = f"{{{tex}}}"  # KaTeX does not break a line inside braces
    return str(_engine().call("katex.renderToString", tex, OPTIONS))


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(dollarmath_plugin, renderer=lambda tex, options: _maths(tex))
)


def close() -> None:
    """A program cannot exit while KaTeX's engine is open."""
    _close()


def blocks(markdown: str) -> str:
    # Outside its formula, a full stop or a comma could be left to start a line.
    return str(_MARKDOWN.render(re.sub(r"\$([.,])", r"\1$", markdown)))


def inline(markdown: str) -> str:
    return str(_MARKDOWN.renderInline(markdown))
