"""Handwritten 3s and 7s: the weights as an image, and what a shift does to them."""

import numpy as np
from sklearn.datasets import load_digits

import perceptron_notes as pn

from ._figure import Data, Figure, examples

TRAINING = 60
SENT = 24  # of the other images, for the reader to look through
SIDE = 8
SHIFTS = range(-2, 3)  # any further, and the edge of the image cuts the digit in two


def _data(mode: str) -> Data:
    digits = load_digits()
    chosen = np.isin(digits.target, [3, 7])
    images, is_three = digits.data[chosen].astype(int), digits.target[chosen] == 3
    run = pn.trace(images[:TRAINING], is_three[:TRAINING])
    others, labels = images[TRAINING:], is_three[TRAINING:]
    shared = {
        "weights": run.weights.astype(int).tolist(),
        "others": examples(others[:SENT], labels[:SENT]),
    }
    if mode == "shift":
        squares = others.reshape(-1, SIDE, SIDE)
        shifted = (np.roll(squares, by, axis=2).reshape(others.shape) for by in SHIFTS)
        percents = [round(100 * float(np.mean(run.predict(X) == labels))) for X in shifted]
        return shared | {"tested": len(others), "shifts": list(SHIFTS), "percents": percents}
    return shared | {
        "trained": TRAINING,
        "history": run.history.astype(int).tolist(),
        "causes": examples(images[run.rows], is_three[run.rows]),
    }


FIGURE = Figure(
    _data,
    scripts=("images", "ink", "pad", "learn", "shift"),
    styles=("style",),
    modes=("shift",),
)
