"""For a chapter's hidden cells: hand computed values to the prose's ``glue:text`` roles."""

from __future__ import annotations

import numpy as np
from myst_nb import glue


def _written(value: object) -> str:
    if isinstance(value, str):
        return value
    array = np.asarray(value)
    if array.ndim:
        return "(" + ", ".join(map(_written, array)) + ")"
    number = float(array) + 0.0
    return (f"{number:,.0f}" if number.is_integer() else f"{number:.3g}").replace("-", "−")


def quote(**values: object) -> None:
    """Whole numbers are written in full, others to three digits, and text as it is."""
    for name, value in values.items():
        glue(name, _written(value), display=False)
