"""
How fast does the distance fall?
================================

Each update cuts the squared distance to a generously feasible vector by at least the
squared length of the input. A squared distance cannot go below 0, so the updates must end.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import REFERENCE, WEIGHTS

X, y = pn.datasets.abc()
START = pn.datasets.ABC_START

steps = pn.trace(X, y, bias=False, initial_weights=START)
w = pn.max_margin(X, y, bias=False).weights
squares = steps.squared_distances(w * pn.geometry.generous_scale(w, X, y, bias=False))
least_fall = (X**2).sum(axis=1).min()
most_updates = squares[0] / least_fall
print("squared distances:", squares.round(6))
print(f"guaranteed fall: {least_fall}, so at most {most_updates:g} updates")

figure, ax = pn.plot.panels(
    height=3.2,
    description="The measured squared distance falls faster than the dashed guarantee, and the "
    "run ends long before the guarantee would reach zero.",
)
slowest = np.linspace((0, squares[0]), (most_updates, 0), 5)
ax.plot(*slowest.T, "--", color=REFERENCE)
ax.plot(squares, "o-", color=WEIGHTS, markersize=4)
ax.set(xlabel="updates", ylabel=r"squared distance to $\mathbf{w}^*$", ylim=(0, None))
pn.plot.beside("the run\nends here", (steps.n_updates, squares[-1]), (0, -1), ax=ax)
text = f"the slowest fall allowed:\n{least_fall} for each update"
pn.plot.beside(text, slowest[1:-1], color=REFERENCE, ax=ax)
plt.show()
