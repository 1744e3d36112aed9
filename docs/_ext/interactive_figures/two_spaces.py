"""The same examples and weights, in data space and in weight space."""

import perceptron_notes as pn

from ._figure import Data, Figure, clouds, one_input, scene


def _data(mode: str) -> Data:
    return {
        "scenes": [
            scene("two inputs", *pn.datasets.abc(), bias=False, start=[2, 2]),
            scene("one input", *one_input(), start=[1, -2]),
            scene("clouds", *clouds(margin=0.2), bias=False, start=[2, 2]),
        ]
    }


FIGURE = Figure(_data)
