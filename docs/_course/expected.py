"""What an answer box accepts, as data for the page's script.

Each ``kind`` has a judge of the same name in ``_static/answers/judges.js``. Numbers travel as
text, such as ``"3/8"``, so that the page can compute with them exactly.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike

import perceptron_notes as pn

__all__ = ["choice", "number", "spoiler_for", "vector", "weights_for", "witness_for"]

Expected = dict[str, Any]
# Wrong answers that have a likely cause, each with the sentence that names it.
Slips = Sequence[tuple[Any, str]]

SHORT_DIGITS = 4  # a decimal with no more significant digits than this must be given in full


def _fraction(value: SupportsFloat) -> Fraction | None:
    """The simple fraction that a computed value stands for, if there is one."""
    size = float(value)
    if not np.isfinite(size):
        raise ValueError(f"An answer must be finite, not {size}.")
    for fraction in (Fraction(size).limit_denominator(1000), Fraction(f"{size:.6g}")):
        if abs(fraction - size) < 1e-11:
            return fraction
    return None


def _text(value: SupportsFloat) -> str:
    fraction = _fraction(value)
    return np.format_float_positional(float(value)) if fraction is None else str(fraction)


def _texts(values: Any) -> list[str]:
    return [_text(value) for value in np.ravel(values)]


def _entry(value: SupportsFloat) -> dict[str, str]:
    fraction = _fraction(value)
    if fraction is None:
        form = "irrational"
    elif fraction.denominator == 1 or fraction == Fraction(f"{float(value):.{SHORT_DIGITS}g}"):
        form = "short"
    else:
        form = "long"
    return {"value": _text(value), "form": form}


def _values(values: Any, slips: Slips) -> Expected:
    return {
        "kind": "values",
        "size": np.size(values),
        "entries": [_entry(value) for value in np.ravel(values)],
        "slips": [
            {"entries": [_entry(value) for value in np.ravel(slip)], "cause": cause}
            for slip, cause in slips
        ],
    }


def _examples(X: ArrayLike, y: ArrayLike) -> list[dict[str, Any]]:
    if np.ndim(X) != 2 or not np.isin(y, (0, 1)).all():
        raise ValueError("Give X as a table with a row for each example, and labels of 0 or 1.")
    rows = zip(np.asarray(X), np.asarray(y), strict=True)
    return [{"x": _texts(x), "label": int(label)} for x, label in rows]


def _require_feasible(X: ArrayLike, y: ArrayLike, bias: bool) -> None:
    """A tie gives 1, so only the examples with label 0 need room. Scaling makes that room 1."""
    from scipy.optimize import linprog  # slow to import, and most edits do not need it

    normals = pn.geometry.inward_normals(X, y, bias=bias)
    room = 1 - np.asarray(y, dtype=float)
    if not linprog(np.zeros(normals.shape[1]), -normals, -room, bounds=(None, None)).success:
        raise ValueError("No weights get all these examples right.")


def number(value: SupportsFloat, slips: Slips = ()) -> Expected:
    """This number. Unless it is a short decimal, it may be rounded to two or more digits."""
    if np.size(np.asarray(value)) != 1:
        raise ValueError("number() takes one number. For several, use vector().")
    return _values(value, slips)


def vector(values: ArrayLike, slips: Slips = ()) -> Expected:
    """These numbers in this order, each judged as by `number`."""
    if np.ndim(values) != 1 or not np.size(values):
        raise ValueError("vector() takes a flat list of numbers.")
    return _values(values, slips)


def choice(right: ArrayLike) -> Expected:
    """One option: its index from 0, or a boolean for each option with exactly one true."""
    given = np.asarray(right)
    if given.ndim == 0 and given.dtype.kind in "iu":
        return {"kind": "choice", "right": int(given)}
    if given.ndim != 1 or given.dtype != bool or given.sum() != 1:
        raise ValueError(f"choice() takes an index, or booleans with exactly one true: {given}.")
    return {"kind": "choice", "right": int(given.argmax()), "options": len(given)}


def weights_for(X: ArrayLike, y: ArrayLike, bias: bool = True) -> Expected:
    """Any weights that get every example right, where a tie gives 1."""
    examples = _examples(X, y)
    _require_feasible(X, y, bias)
    return {"kind": "weights", "size": np.shape(X)[1] + bias, "examples": examples, "bias": bias}


def witness_for(X: ArrayLike, y: ArrayLike, bias: bool = True) -> Expected:
    """Any witness: a share for each example. Each class's shares add up to 1, or all do."""
    examples = _examples(X, y)
    if pn.separability(X, y, bias=bias).witness is None:
        raise ValueError("These examples are linearly separable, so they have no witness.")
    return {"kind": "witness", "size": len(examples), "examples": examples, "bias": bias}


def spoiler_for(X: ArrayLike, y: ArrayLike, label: int = 1, bias: bool = False) -> Expected:
    """Any further example with this label that leaves no feasible weights."""
    examples = _examples(X, y)
    if np.shape(X)[1] != 2 or label not in (0, 1):
        raise ValueError("spoiler_for() takes examples with two inputs, and a label of 0 or 1.")
    _require_feasible(X, y, bias)
    return {"kind": "spoiler", "size": 2, "examples": examples, "label": int(label), "bias": bias}


def left_behind_by(w: ArrayLike, x: ArrayLike, label: int) -> Expected:
    """Any weights that get this example right, and that its update moves ``w`` away from."""
    (example,) = _examples(np.atleast_2d(x), [label])
    return {"kind": "leftBehind", "size": np.size(w), "example": example, "start": _texts(w)}


def centre_for(X: ArrayLike, y: ArrayLike) -> Expected:
    """Any (c, w, b) for which w (x − c)² + b gets every example with one input right."""
    return {"kind": "centre", "size": 3, "examples": _examples(X, y)}
