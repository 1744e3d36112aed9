"""
Can any line separate XNOR?
===========================

XNOR asks whether two bits are the same. A line can classify three of its four examples
correctly, but never all four, because the two diagonals cross.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, NEGATIVE, POSITIVE

X, y = pn.datasets.gate("XNOR")
w = np.array([1, 1, -1.5])

names = [f"({x1}, {x2})" for x1, x2 in X]
view = pn.plot.view_around(X, 0.45)
wrong = X[(X @ w[:2] + w[2] >= 0) != y]

figure, (attempt, diagonals) = pn.plot.panels(
    2,
    description="A line cuts off (1, 1), but leaves (0, 0) misclassified. The diagonal between the "
    "examples with label 1 crosses the diagonal between those with label 0, at (0.5, 0.5).",
)
pn.plot.data_space(X, y, names=names, view=view, ax=attempt)
attempt.set(title=f"{len(X) - len(wrong)} of {len(X)} correct", xticks=[0, 1], yticks=[0, 1])
pn.plot.ring(wrong, ax=attempt)
for x in wrong:
    pn.plot.beside("misclassified", x, (1, 0), color=CLASH, ax=attempt)
pn.plot.boundary(w, sides=["outputs 0", "outputs 1"], ax=attempt)

pn.plot.data_space(X, y, names=names, view=view, ax=diagonals)
diagonals.set(title="The diagonals cross", xticks=[0, 1], yticks=[0, 1])
diagonals.plot(*X[y == 1].T, color=POSITIVE)
diagonals.plot(*X[y == 0].T, "--", color=NEGATIVE)
witness = pn.separability(X, y).witness
if witness is not None:
    shared = witness @ X
    diagonals.plot(*shared, "X", color=CLASH, markersize=11, markeredgecolor="white")
    pn.plot.beside(f"({shared[0]:g}, {shared[1]:g})", shared, (1, 0), color=CLASH, ax=diagonals)
plt.show()
