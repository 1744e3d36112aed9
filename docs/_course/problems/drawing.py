"""A square grid, and the few marks that a solution draws on it, as SVG.

A mark's role is a class in ``_static/answers/problems.css``, which gives its colour.
"""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

import numpy as np

from .posing import Example

Point = Sequence[float]

REACH = 6  # the grid runs from -REACH to REACH
UNIT = 20  # pixels
ROLES = {1: "positive", 0: "negative"}
TICKS = (-4, -2, 2, 4)


def _complex(point: Point) -> complex:
    return complex(*point)


def _pixels(z: complex) -> tuple[float, float]:
    return round(UNIT * z.real, 1), round(-UNIT * z.imag, 1)


def _path(points: Sequence[complex], role: str) -> str:
    corners = " ".join("{:g},{:g}".format(*_pixels(z)) for z in points)
    return f'<path class="{role}" d="M{corners}"/>'


def _text(z: complex, role: str, text: str) -> str:
    x, y = _pixels(z)
    return f'<text class="{role}" x="{x:g}" y="{y:g}">{escape(text)}</text>'


def _clip(corners: list[complex], normal: Point, offset: float) -> list[complex]:
    """The part of a convex polygon where normal · point + offset is at least 0."""
    heights = [normal[0] * z.real + normal[1] * z.imag + offset for z in corners]
    kept = []
    for i, (z, height) in enumerate(zip(corners, heights, strict=True)):
        if height * heights[i - 1] < 0:
            kept.append(z + (corners[i - 1] - z) * height / (height - heights[i - 1]))
        if height >= 0:
            kept.append(z)
    return kept


SQUARE = [REACH * corner for corner in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)]


class Drawing:
    def __init__(self, symbol: str) -> None:
        """The axes are named by the symbol, with 1 and 2 below it."""
        self._marks: list[str] = []
        self._labels: list[tuple[complex, str, str]] = []
        self._inked: list[complex] = []  # what labels keep clear of
        edge, span = REACH * UNIT, 2 * REACH * UNIT
        rulings = (
            f"M{-edge},{at}h{span}M{at},{-edge}v{span}" for at in range(-edge, edge + 1, UNIT)
        )
        self._marks.append(f'<path class="ruling" d="{"".join(rulings)}"/>')
        for axis, subscript in ((1, "₁"), (1j, "₂")):
            self._stroke(-REACH * axis, REACH * axis, "axis")
            self._marks.append(_text((REACH + 0.6) * axis, "name", symbol + subscript))
            # The numbers stand outside the grid, where no mark can cover them.
            outside = -(REACH + 0.6) * 1j / axis
            self._marks += [
                _text(tick * axis + outside, "tick", str(tick).replace("-", "−"))
                for tick in (0, *TICKS)
            ]

    def _stroke(self, start: complex, end: complex, role: str) -> None:
        self._marks.append(_path([start, end], role))
        self._inked += [start + (end - start) * step / 40 for step in range(41)]

    def _arrow(self, start: complex, end: complex, role: str) -> None:
        back = 0.35 * (start - end) / abs(start - end)
        self._stroke(start, end, role)
        self._marks.append(_path([end + back * (1 + 0.5j), end, end + back * (1 - 0.5j)], role))

    def segment(self, start: Point, end: Point, role: str) -> None:
        self._stroke(_complex(start), _complex(end), role)

    def arrow(self, start: Point, end: Point, role: str) -> None:
        self._arrow(_complex(start), _complex(end), role)

    def line(self, normal: Point, offset: float, role: str) -> tuple[complex, complex]:
        """Draws normal · point + offset = 0, and returns its ends."""
        on_line = [
            z
            for z in _clip(SQUARE, normal, offset)
            if abs(normal[0] * z.real + normal[1] * z.imag + offset) < 1e-9
        ]
        self._stroke(on_line[0], on_line[-1], role)
        return on_line[0], on_line[-1]

    def shade(self, sides: Sequence[tuple[Point, float]], role: str = "feasible") -> None:
        """Fills the region where normal · point + offset ≥ 0, for each (normal, offset)."""
        region = SQUARE
        for normal, offset in sides:
            region = _clip(region, normal, offset)
        self._marks.append(_path(region, f"{role} shaded"))

    def example_line(self, example: Example) -> None:
        """An example in weight space, with arrows to its correct side."""
        role, normal = ROLES[example.label], _complex(example.signed)
        for end in self.line(example.x, 0, role):
            foot = 4.7 * end / abs(end)
            self._arrow(foot, foot + 0.8 * normal / abs(normal), role)
            if example.name:
                self._labels.append((foot, role, example.name))

    def example(self, example: Example) -> None:
        """An example in data space: a disc for label 1, and a square for label 0."""
        self.dot(example.x, ROLES[example.label], example.name, is_square=not example.label)

    def dot(self, point: Point, role: str, name: str = "", *, is_square: bool = False) -> None:
        x, y = _pixels(_complex(point))
        self._marks.append(
            f'<rect class="{role}" x="{x - 4:g}" y="{y - 4:g}" width="8" height="8" '
            f'rx="{0 if is_square else 4}"/>'
        )
        self._inked.append(_complex(point))
        if name:
            self.label(point, role, name)

    def label(self, point: Point, role: str, name: str) -> None:
        self._labels.append((_complex(point), role, name))

    def svg(self, description: str) -> str:
        """Each label goes to the side of its mark that has the most room."""
        inked, labels = list(self._inked), []
        for anchor, role, name in self._labels:
            places = anchor + 0.7 * np.exp(2j * np.pi * np.arange(16) / 16)
            place = complex(places[abs(places[:, None] - inked).min(axis=1).argmax()])
            labels.append(_text(place, role, name))
            inked.append(place)
        edge = round((REACH + 1.2) * UNIT)
        return (
            f'<svg class="problem-drawing" viewBox="{-edge} {-edge} {2 * edge} {2 * edge}" '
            f'role="img" aria-label="{escape(description)}">{"".join(self._marks + labels)}</svg>'
        )
