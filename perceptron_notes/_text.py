"""Numbers, tables and progress, for a terminal and for a notebook."""

import html
import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from typing import Self

from ._types import Floats

MAX_SHOWN_ENTRIES = 12
QUIET_SECONDS = 2.0


def number(value: float, digits: int = 6) -> str:
    return f"{value + 0.0:.{digits}g}"  # adding 0.0 turns -0 into 0


def vector(values: Floats, digits: int = 6) -> str:
    if len(values) <= MAX_SHOWN_ENTRIES:
        return "(" + ", ".join(number(value, digits) for value in values) + ")"
    return f"{vector(values[:4], digits)[:-1]}, ..., {vector(values[-2:], digits)[1:]}"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def kind_of(value: object) -> str:
    """The type of a value, as in "a list" or "an int"."""
    name = type(value).__name__
    return f"{'an' if name[0] in 'aeioAEIO' else 'a'} {name}"


def text_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in [header, *rows])


def html_table(header: Sequence[str], rows: Sequence[Sequence[str]], css_class: str) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = re.sub(r"(?<!\w)-(?=\d)", "−", "".join(line("td", row) for row in rows))  # true minus
    head = line("th", header)
    return f'<table class="{css_class}"><thead>{head}</thead><tbody>{body}</tbody></table>'


class Readable:
    """Shows its sentences at a prompt as well as in ``print``, and wraps them in a notebook."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return "".join(f"<p>{html.escape(line)}</p>" for line in str(self).splitlines())


class Progress:
    """One line on standard error that rewrites itself, if the wait is long and someone is there."""

    def __init__(self) -> None:
        self._due = time.monotonic() + QUIET_SECONDS
        self._width = 0

    def show(self, message: str) -> None:
        if time.monotonic() >= self._due and _someone_is_watching():
            self._due = time.monotonic() + 0.25
            self._width = max(self._width, len(message))
            print("\r" + message.ljust(self._width), end="", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)


def _someone_is_watching() -> bool:
    if os.environ.get("PERCEPTRON_NOTES_PROGRESS") == "0" or sys.stderr is None:
        return False
    return sys.stderr.isatty() or type(sys.stderr).__module__.startswith("ipykernel")
