"""A run of the rule, one update at a time, on a preset or on the reader's own examples."""

from sklearn.datasets import load_iris

import perceptron_notes as pn

from ._figure import Data, Figure, clouds, one_input, scene


def _data(mode: str) -> Data:
    iris = load_iris()
    emails = scene("emails", *pn.datasets.emails(), start=pn.datasets.EMAILS_START)
    sepals = scene("iris", iris.data[:, :2], iris.target == 0)
    return {
        "presets": [
            emails | {"axes": ["links", "times written"], "labels": ["not spam", "spam"]},
            *(scene(name, *pn.datasets.gate(name)) for name in ("AND", "OR", "NAND", "XNOR")),
            scene("abc", *pn.datasets.abc(), bias=False, start=pn.datasets.ABC_START),
            scene("one input", *one_input()),
            scene("no width", [[1, 0], [-1, 0]], [1, 1], bias=False, start=[0.5, 0]),
            scene("clouds", *clouds(margin=0.02)),
            sepals | {"axes": ["sepal length", "sepal width"], "labels": ["other iris", "setosa"]},
        ]
    }


SCRIPTS = "link table paste separability run store session plots narration ending settings sharing"
FIGURE = Figure(_data, scripts=tuple(SCRIPTS.split()), styles=("style",))
