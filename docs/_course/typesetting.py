"""A problem's Markdown and TeX as HTML, typeset as the chapters are."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from katex_maths import MACROS, PUNCTUATION, _close, _engine
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

OPTIONS = {"macros": MACROS, "trust": True, "strict": False}  # some macros add a colour's class
SHORT = 20  # symbols that fit, with a full stop, on one line of a list in a box on a phone


@cache
def _maths(tex: str) -> str:
    if len(re.sub(r"\\\w+|\s", "", tex)) <= SHORT:
        tex = f"{{{tex}}}"  # KaTeX does not break a line inside braces
    return str(_engine().call("katex.renderToString", tex, OPTIONS))


def _inline_maths(_: object, tokens: list[Token], at: int, *__: Any) -> str:
    """A formula, held to the punctuation after it so that no line starts with a full stop."""
    formula = f'<span class="math inline">{_maths(tokens[at].content)}</span>'
    for after in tokens[at + 1 : at + 2]:
        if after.type == "text" and (marks := PUNCTUATION.match(after.content)):
            after.content = after.content[marks.end() :]
            return f'<span class="unbroken">{formula}{marks[0]}</span>'
    return formula


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(dollarmath_plugin, renderer=lambda tex, options: _maths(tex))
)
_MARKDOWN.add_render_rule("math_inline", _inline_maths)


def close() -> None:
    """A program cannot exit while KaTeX's engine is open."""
    _close()


def blocks(markdown: str) -> str:
    return str(_MARKDOWN.render(markdown))


def inline(markdown: str) -> str:
    return str(_MARKDOWN.renderInline(markdown))
