"""
What does a run look like in each space?
========================================

In data space the boundary turns. In weight space the same run is a walk: each step is at
right angles to the line of a misclassified example, toward its correct side.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, NEGATIVE, POSITIVE

X, y = pn.datasets.abc()
START = pn.datasets.ABC_START

names = ascii_uppercase[: len(X)]
steps = pn.trace(X, y, bias=False, initial_weights=START)
print(steps)

# %%
# Data space gets one small picture for each stop of the walk.

figure, (data, weights) = pn.plot.panels(
    2,
    height=3.4,
    description="Small pictures of data space show the boundary at the start and after each "
    "update, with rings on the misclassified examples. The last has none. In weight space, the "
    "weights walk in four steps into the feasible cone.",
)
data.set_title("Data space")
data.axis("off")
view = pn.plot.view_around([*steps.history, *X], 0.22)
pn.plot.weight_path(steps, names=names, view=view, ax=weights).set_title("Weight space")

reach = 1.8 * np.abs(X).max()
n_columns = int(np.ceil(np.sqrt(len(steps.history))))
n_rows = int(np.ceil(len(steps.history) / n_columns))
for k, w in enumerate(steps.history):
    row, column = divmod(k, n_columns)
    place = [column / n_columns, 1 - (row + 1) / n_rows, 0.95 / n_columns, 0.85 / n_rows]
    small = data.inset_axes(place, xticks=[], yticks=[])
    pn.plot.data_space(X, y, w, names=names, view=(-reach, reach, -reach, reach), ax=small)
    pn.plot.ring(X[(X @ w >= 0) != y], ax=small).set(xlabel="", ylabel="")
    small.set_title(f"update {k}" if k else "start", size="medium", pad=4)
    small.spines[:].set_color(MUTED)
    away = w - steps.history.mean(axis=0) if k else (0, 1)
    pn.plot.beside(str(k) if k else "start", w, away, ax=weights)

for k, row in enumerate(steps.rows):
    before, after = steps.history[k : k + 2]
    text, color = (f"+{names[row]}", POSITIVE) if y[row] else (f"−{names[row]}", NEGATIVE)
    middle = before + np.outer([0.5, 0.35, 0.65], after - before)
    pn.plot.beside(text, middle, middle[0] - steps.history.mean(axis=0), color=color, ax=weights)
plt.show()
