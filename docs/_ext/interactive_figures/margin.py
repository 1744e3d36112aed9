"""One update, and what it does to the distance from a feasible vector."""

import perceptron_notes as pn

from ._figure import Data, Figure, scene


def _data(mode: str) -> Data:
    X, y = pn.datasets.abc()
    one = scene("one example", [[0, 2]], [1], bias=False, start=[0, -0.1])
    three = scene("three examples", X, y, bias=False, start=pn.datasets.ABC_START)
    end = pn.train(X, y, bias=False, initial_weights=pn.datasets.ABC_START).weights
    generous = (end * pn.geometry.generous_scale(end, X, y, bias=False)).round(9)
    return {
        "scenes": [
            one | {"reference": [1, 0.1], "view": [-1.8, 2.8, -1.3, 3.3]},
            three | {"reference": generous.tolist(), "view": [-4, 9, -4, 9]},
        ]
    }


FIGURE = Figure(_data)
