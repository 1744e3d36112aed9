"""
How do the two spaces mirror each other?
========================================

In data space an example is a point and the weights are a line. In weight space the weights
are a point and an example is a line. Both pictures show the same examples and the same weights.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import WEIGHTS

X, y = pn.datasets.abc()
w = np.array([2, 2])

names = ascii_uppercase[: len(X)]
view = 1.5 * np.abs([*X, w]).max() * np.array([-1, 1, -1, 1])

figure, (data, weights) = pn.plot.panels(
    2,
    description="In data space, examples A, B and C are points, split by the line of the weights. "
    "In weight space, A, B and C are lines, and the weights are a point in the wedge that is on "
    "the correct side of all three.",
)
pn.plot.data_space(X, y, names=names, view=view, ax=data)
data.set_title("Data space: examples are points")
pn.plot.arrow((0, 0), w, ax=data)
pn.plot.beside(r"$\mathbf{w}$", w, w, ax=data)
pn.plot.boundary(w, sides=["outputs 0", "outputs 1"], ax=data)

pn.plot.weight_space(X, y, bias=False, names=names, view=view, ax=weights)
weights.set_title("Weight space: examples are lines")
weights.plot(*w, "o", color=WEIGHTS)
pn.plot.beside(r"$\mathbf{w}$", w, w, ax=weights)
plt.show()
