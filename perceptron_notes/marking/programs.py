"""Calling a reader's program, and reading the history that it returns."""

import itertools
import os
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from .._input.arrays import require_finite
from .._types import Floats, Integers

MAX_LINES = 2_000_000

Learn = Callable[[Any, Any], Any]


def history_from(learn: Learn, X: Floats, y: Integers) -> Floats:
    """Rows of three weights, or a ValueError that tells the author what went wrong."""
    home, lines, debugger = getattr(learn, "__globals__", None), itertools.count(), sys.gettrace()

    def count_line(frame: FrameType, *_: object) -> Any:
        """Ends an endless loop. Python in a browser has no alarm or thread to do that."""
        if next(lines) > MAX_LINES:
            raise TimeoutError(f"still running after {MAX_LINES:,} lines; is a loop endless?")
        return count_line

    try:
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            sys.settrace(lambda frame, *_: count_line if frame.f_globals is home else None)
            result = learn(X.copy(), y.copy())
            rows = [_flat(row) for row in result] if np.iterable(result) else []
    except (Exception, SystemExit) as error:
        own = [n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_globals is home]
        place = f" at line {own[-1]}" if own else ""
        raise ValueError(f"It stopped{place} with {type(error).__name__}: {error}") from None
    finally:
        sys.settrace(debugger)
    if {len(row) for row in rows} != {3}:
        raise ValueError(
            f"It returned {reprlib.repr(result)}. Return only the history: a list of the starting "
            "weights and the weights after each update. Here a row is 2 weights and the bias."
        )
    return require_finite(np.array(rows), "The history")


def _flat(row: Any) -> Floats:
    """The numbers of a list, a column or a (w, b) pair; none if the row is something else."""
    try:
        return np.concatenate([np.asarray(part) for part in row], axis=None, dtype=np.float64)
    except (TypeError, ValueError):
        return np.empty(0)
