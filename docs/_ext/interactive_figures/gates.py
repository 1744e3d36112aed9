"""The four inequalities of each gate. The mode ``product`` adds the input x1·x2."""

from numpy.typing import ArrayLike

import perceptron_notes as pn

from ._figure import Data, Figure, examples


def _slider_weights(X: ArrayLike, y: ArrayLike) -> list[float] | None:
    """Weights that work with no tie, in the sliders' quarters from -3 to 3."""
    run = pn.train(X, y, ties="mistake")
    if not run.converged:
        return None
    divisor = next(n for n in (1, 2, 4) if abs(run.weights).max() <= 3 * n)
    return [float(weight) / divisor for weight in run.weights]


def _gate(name: str, mode: str) -> Data:
    X, y = pn.datasets.gate(name)
    features = pn.features.products(X) if mode == "product" else X
    witness = pn.separability(features, y).witness
    return {
        "name": name,
        "examples": examples(X, y),
        "witness": None if witness is None else witness.round(12).tolist(),
        "weights": _slider_weights(features, y),
    }


def _data(mode: str) -> Data:
    return {
        "gates": [_gate(name, mode) for name in pn.datasets.GATES],
        "first": pn.datasets.GATES.index("XNOR"),
        "start": [-1, -1, 0, 0.5] if mode == "product" else [-1, -1, 0.75],
    }


FIGURE = Figure(_data, scripts=("plots",), styles=("style",), modes=("product",))
