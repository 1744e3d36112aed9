"""One update, and what it does to the distance from a feasible vector."""

import perceptron_notes as pn

from ._figure import Data, Figure, scene


def _data(mode: str) -> Data:
    X, y = pn.datasets.abc()
    start = pn.datasets.ABC_START
    end = pn.train(X, y, bias=False, initial_weights=start).weights
    generous = (end * pn.geometry.generous_scale(end, X, y, bias=False)).round(9)
    # Dragging keeps to the range, and the view has room for every update from there.
    near = {"view": [-1.5, 3.3, -1.5, 3.3], "range": {"min": -1.3, "max": 3.1}}
    far = {"view": [-5, 12, -5, 12], "range": {"min": -3, "max": 10}}
    one = [[0, 2]], [1]
    return {
        "steps": [
            scene("away", *one, bias=False, start=[0, -0.1]) | near | {"reference": [1, 0.1]},
            scene("generous", *one, bias=False, start=[0, -1]) | near | {"reference": [1, 2.5]},
            scene("run", X, y, bias=False, start=start) | far | {"reference": generous.tolist()},
        ]
    }


FIGURE = Figure(_data)
