"""What a problem is made of, and ways to write its numbers in Markdown and TeX."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from expected import Expected
from translation import _

Vector = tuple[int, ...]


class Part(NamedTuple):
    """One thing to answer. Where many answers are right, ``answer`` is one of them."""

    label: str
    expected: Expected
    answer: str
    options: Sequence[str] = ()

    @property
    def is_only_answer(self) -> bool:
        return self.expected["kind"] not in ("weights", "leftBehind", "centre")


@dataclass(frozen=True)
class Problem:
    """The texts are Markdown with TeX. ``grid`` is an SVG to draw on, and ``drawing`` its key."""

    title: str
    statement: str
    parts: list[Part]
    solution: str
    grid: str = ""
    drawing: str = ""


class Example(NamedTuple):
    name: str
    x: Vector
    label: int

    @property
    def sign(self) -> int:
        return 2 * self.label - 1

    @property
    def signed(self) -> Vector:
        return scaled(self.sign, self.x)


def named(X: Sequence[Vector], y: Sequence[int]) -> list[Example]:
    return list(map(Example, ascii_uppercase, X, y))


def columns(examples: Sequence[Example]) -> tuple[list[Vector], list[int]]:
    return [example.x for example in examples], [example.label for example in examples]


def nonzero(rng: Random, size: int, most: int) -> Vector:
    """Whole numbers up to ``most`` in size. A zero would save one student some work."""
    return tuple(rng.choice((-1, 1)) * rng.randint(1, most) for _entry in range(size))


def shuffled_labels(rng: Random, size: int) -> list[int]:
    """Both labels, as nearly half and half as can be."""
    first = rng.randrange(2)
    return rng.sample([(first + i) % 2 for i in range(size)], size)


def dot(u: Vector, v: Vector) -> int:
    return sum(a * b for a, b in zip(u, v, strict=True))


def scaled(factor: int, v: Vector) -> Vector:
    return tuple(factor * entry for entry in v)


def added(u: Vector, v: Vector, factor: int = 1) -> Vector:
    return tuple(a + factor * b for a, b in zip(u, v, strict=True))


def bracketed(value: int) -> str:
    return f"({value})" if value < 0 else str(value)


def products(u: Vector, v: Vector) -> str:
    """The dot product written out, before any of it is worked."""
    return " + ".join(rf"{bracketed(a)} \cdot {bracketed(b)}" for a, b in zip(u, v, strict=True))


def squares(v: Vector) -> str:
    return " + ".join(f"{bracketed(entry)}^2" for entry in v)


def linear(weights: Vector, symbols: Sequence[str]) -> str:
    """Such as ``2 x_1 - x_2 + 3``, where the symbol of the constant is empty."""
    terms = [
        f"{'-' if weight < 0 else '+'} {'' if abs(weight) == 1 and symbol else abs(weight)}{symbol}"
        for weight, symbol in zip(weights, symbols, strict=True)
        if weight
    ]
    return " ".join(terms).removeprefix("+ ")


def paragraphs(*texts: str) -> str:
    return "\n\n".join(texts)


def bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {text}" for text in texts)


def table(examples: Sequence[Example], *rows: tuple[str, Iterable[object]]) -> str:
    """A column for each example. A row is its heading and then its TeX."""
    lines = [
        [_("Example"), *(example.name for example in examples)],
        [":--", *(":-:" for _example in examples)],
        *([heading, *(f"${value}$" for value in values)] for heading, values in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def data_table(examples: Sequence[Example]) -> str:
    X, y = columns(examples)
    if len(X[0]) == 1:
        return table(examples, (_("Input $x$"), (x for (x,) in X)), (_("Label"), y))
    return table(examples, (_("Inputs"), X), (_("Label"), y))
