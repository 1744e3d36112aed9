"""Runs a cell in the browser's worker, and reports to the page in messages.

Every run starts with no variables, so its result depends only on the code that the page shows.
"""

from __future__ import annotations

import ast
import builtins
import io
import json
import linecache
import pprint
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NoReturn

import numpy as np

from .dependencies import Cell, needs

SHOWN = 20_000  # characters of output
LINE = 40  # a new line counts as this many
ENDLESS = 100 * SHOWN
FRAMES = 4

Send = Callable[..., None]


class EndlessOutput(BaseException):
    """Not an Exception, so that the reader's ``except`` lets it through."""


class Output(io.TextIOBase):
    def __init__(self, send: Send) -> None:
        self.send, self.used = send, 0

    def write(self, text: str) -> int:
        room = SHOWN - self.used
        self.used += len(text) + LINE * text.count("\n")
        if room >= 0 and text:
            self.send("stream", text=_start_of(text, room))
            if self.used > SHOWN:
                self.send("note", key="output cut")
        elif self.used > ENDLESS:
            raise EndlessOutput
        return len(text)


def _start_of(text: str, room: int) -> str:
    return "".join(text[:room].splitlines(keepends=True)[: room // LINE + 1])


def _no_keyboard(prompt: object = "") -> NoReturn:
    raise EOFError


def _execute(cell: Cell, variables: dict[str, Any]) -> object:
    """The value of the last line, as in a notebook."""
    name = f"<{cell.id}>"
    linecache.cache[name] = (len(cell.text), None, cell.text.splitlines(keepends=True), name)
    tree = ast.parse(cell.text, name)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, name, "exec", dont_inherit=True), variables)
    if not isinstance(last, ast.Expr):
        return None
    return eval(compile(ast.Expression(last.value), name, "eval", dont_inherit=True), variables)


def _show(value: Any, send: Send) -> None:
    if type(value).__module__.startswith("perceptron_notes.") and hasattr(value, "_repr_html_"):
        send("html", html=value._repr_html_())
    elif value is not None:
        is_collection = isinstance(value, list | tuple | dict | set)
        text = pprint.pformat(value, width=79, sort_dicts=False) if is_collection else repr(value)
        send("value", text=(shown := _start_of(text, SHOWN)))
        if shown != text:
            send("note", key="output cut")


def _report(error: BaseException, cells: list[Cell], send: Send) -> None:
    """Only the reader's own lines are listed, and none of a library's."""
    if isinstance(error, EndlessOutput):
        send("note", key="endless output")
        return
    own = {f"<{cell.id}>": cell.id for cell in cells}
    summary = traceback.TracebackException.from_exception(error)
    places = [(frame.filename, frame.lineno or 1) for frame in summary.stack]
    message = "".join(summary.format_exception_only()).strip()
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
        message = f"{type(error).__name__}: {error.msg}"
    lines = [
        {"cell": own[file], "line": line, "text": linecache.getline(file, line).strip()[:200]}
        for file, line in dict.fromkeys(places)
        if file in own
    ]
    send("error", lines=lines[-FRAMES:], text=_start_of(message, SHOWN))
    if isinstance(error, ModuleNotFoundError):
        send("note", key="missing library")
    elif isinstance(error, EOFError):
        send("note", key="no keyboard")


def _judge(check: str, variables: dict[str, Any], send: Send) -> None:
    from .lab import judge  # it imports the package, which many cells do not need

    with redirect_stdout(Output(lambda *_, **__: None)):
        send("verdict", **judge(check, variables))


def _run(cells: list[Cell], is_check: bool, send: Send) -> bool:
    earlier, _ = needs(cells)
    if not all(cell.runnable for cell in earlier):
        send("start", cell=cells[-1].id)
        send("note", key="needs a cell that cannot run")
        return False
    variables = {"__name__": "__main__", "__builtins__": vars(builtins) | {"input": _no_keyboard}}
    for cell in [*earlier, cells[-1]]:
        send("start", cell=cell.id)
        output: Any = Output(send)
        try:
            with redirect_stdout(output), redirect_stderr(output):
                _show(_execute(cell, variables), send)
                if is_check and cell.check and cell is cells[-1]:
                    _judge(cell.check, variables, send)
        except BaseException as error:  # sys.exit() too
            _report(error, cells, send)
            return False
    return True


def run(request: str, post: Callable[[str], object]) -> bool:
    """The request, in JSON, lists the page's cells as far as the one to run."""
    asked = json.loads(request)

    def send(kind: str, **details: object) -> None:
        post(json.dumps({"kind": kind, **details}, allow_nan=False))

    with np.printoptions(), np.errstate(), warnings.catch_warnings():  # undone after the run
        return _run([Cell(**cell) for cell in asked["cells"]], asked["check"], send)
