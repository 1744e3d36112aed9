"""
Do more linear layers help?
===========================

No. Each one keeps straight lines straight, so the diagonals of XNOR still cross. Any
number of them do the work of one.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, NEGATIVE, POSITIVE

X, y = pn.datasets.gate("XNOR")
first, second = np.array([[1, 0.6], [-0.2, 1]]), np.array([[0.6, -0.9], [0.9, 0.3]])

np.testing.assert_allclose((X @ first.T) @ second.T, X @ (second @ first).T)
names = [f"({x1}, {x2})" for x1, x2 in X]

figure, axes = pn.plot.panels(
    2,
    description="The square of XNOR's inputs after one linear layer and after two. It is slanted "
    "and turned, but its grid stays straight and its diagonals still cross.",
)
titles = ["After one linear layer", "After two linear layers"]
for ax, layer, title in zip(axes, [first, second @ first], titles, strict=True):
    moved = X @ layer.T
    pn.plot.data_space(moved, y, names=names, view=pn.plot.view_around(moved, 0.4), ax=ax)
    pn.plot.hull(moved[y == 1], color=POSITIVE, ax=ax)
    pn.plot.hull(moved[y == 0], color=NEGATIVE, linestyle="--", ax=ax)
    for t in np.linspace(0, 1, 6):
        for ends in ([[t, 0], [t, 1]], [[0, t], [1, t]]):
            ax.plot(*layer @ np.transpose(ends), color=MUTED, linewidth=0.4, zorder=1)
    ax.set(
        title=title,
        xlabel="the layer's first output",
        ylabel="the layer's second output",
        box_aspect=1,
    )
plt.show()
