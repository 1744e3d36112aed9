"""What a figure's module declares, and helpers for making its data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import perceptron_notes as pn

Data = dict[str, Any]


@dataclass(frozen=True)
class Figure:
    """Files are named without their endings, and are in the figure's folder."""

    data: Callable[[str], Data]  # from the mode; it holds keys of words.json, and never words
    scripts: tuple[str, ...] = ()  # in the order they load, before figure.js
    styles: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()  # besides "default"


def examples(X: ArrayLike, y: ArrayLike) -> list[Data]:
    rows = zip(np.asarray(X).tolist(), np.asarray(y).tolist(), strict=True)
    return [{"x": x, "label": int(label)} for x, label in rows]


def scene(
    name: str, X: ArrayLike, y: ArrayLike, *, bias: bool = True, start: ArrayLike | None = None
) -> Data:
    first = pn.trace(X, y, bias=bias, initial_weights=start, max_epochs=1).history[0]
    return {"name": name, "examples": examples(X, y), "bias": bias, "start": first.tolist()}


def one_input() -> tuple[ArrayLike, ArrayLike]:
    return [[1], [3]], [0, 1]


def clouds(margin: float) -> tuple[ArrayLike, ArrayLike]:
    X, y = pn.datasets.clouds(200, margin=margin)
    return (2.5 * X).round(2), y  # large enough to fill the view, and short enough to read
