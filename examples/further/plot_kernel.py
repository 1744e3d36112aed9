"""
How does a kernel bend the boundary?
====================================

The dual perceptron keeps a count of mistakes for each example, and needs only dot products.
Squaring each dot product gives it every product of two inputs as a feature.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import POSITIVE, WEIGHTS

X, y = pn.datasets.gate("XNOR")
POWER = 2

signs, counts = 2 * y - 1, np.zeros(len(X))


def activation(points):
    return (points @ X.T + 1) ** POWER @ (counts * signs)  # the + 1 is the constant input


for _ in range(100):
    for row, x in enumerate(X):
        if signs[row] * activation(x) <= 0:
            counts[row] += 1
print("mistakes on each example:", counts)

figure, ax = pn.plot.panels(
    description="The four inputs of XNOR, separated by a curved boundary.",
)
view = pn.plot.view_around(X, 0.6)
pn.plot.data_space(X, y, names=[f"({x1}, {x2})" for x1, x2 in X], view=view, ax=ax)
grid = np.meshgrid(np.linspace(*view[:2], 120), np.linspace(*view[2:], 120))
heights = activation(np.stack(grid, axis=-1))
ax.contourf(*grid, heights, [0, np.inf], colors=POSITIVE, alpha=0.1)
ax.contour(*grid, heights, [0], colors=WEIGHTS)
ax.set(xticks=[0, 1], yticks=[0, 1])
plt.show()
