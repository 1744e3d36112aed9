"""The emails of chapter 1, separated by hand, by the rule, or while the reader only watches."""

import perceptron_notes as pn

from ._figure import Data, Figure, examples


def _data(mode: str) -> Data:
    return {"examples": examples(*pn.datasets.emails()), "start": pn.datasets.EMAILS_START}


FIGURE = Figure(
    _data,
    scripts=("../motion/glide", "../motion/movable-line", "picture", "hand", "rule", "watch"),
    styles=("../motion/movable-line", "style"),
    modes=("hand", "rule", "watch"),
)
