"""Two hidden units for XNOR, and where they put its four examples."""

import perceptron_notes as pn

from ._figure import Data, Figure, examples


def _data(mode: str) -> Data:
    return {
        "examples": examples(*pn.datasets.gate("XNOR")),
        "start": [[1, 1, -1.5], [-1, -1, 0.5]],  # "both on" and "both off"
        "scrambled": [[2, 0, -1], [0, 2, -1]],  # each copies an input, which achieves nothing
    }


FIGURE = Figure(
    _data,
    scripts=(
        "../motion/glide",
        "../motion/movable-line",
        "../playground/separability",
        "spaces",
        "network",
    ),
    styles=("../motion/movable-line", "style"),
)
