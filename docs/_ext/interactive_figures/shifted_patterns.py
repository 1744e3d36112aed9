"""Two patterns at every shift. The mode ``pairs`` adds the products of neighbouring pixels."""

import numpy as np

import perceptron_notes as pn

from ._figure import Data, Figure


def _data(mode: str) -> Data:
    patterns = [list(map(int, text)) for text in (pn.datasets.PATTERN_A, pn.datasets.PATTERN_B)]
    weights = np.random.default_rng(1).integers(-3, 4, len(patterns[0]))
    return {"patterns": patterns, "start": [*weights.tolist(), -1]}


FIGURE = Figure(_data, scripts=("strips",), styles=("style",), modes=("pairs",))
