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
from perceptron_notes.plot.style import MUTED, NEGATIVE, POSITIVE, WEIGHTS

X, y = pn.datasets.abc()
START = pn.datasets.ABC_START

names = ascii_uppercase[: len(X)]
steps = pn.trace(X, y, bias=False, initial_weights=START)
print(steps)

# %%
# The numbers count updates, so 0 is the start.

figure, (data, weights) = pn.plot.panels(
    2,
    description="In data space, the boundary after each update; the last one separates the "
    "examples. In weight space, the weights walk in four steps into the feasible cone.",
)
reach = 1.5 * np.abs(X).max()
pn.plot.data_space(X, y, steps.weights, names=names, view=(-reach, reach, -reach, reach), ax=data)
data.set_title("Data space")
view = pn.plot.view_around([*steps.history, *X], 0.22)
pn.plot.weight_path(steps, names=names, view=view, ax=weights).set_title("Weight space")

CIRCLE = {"boxstyle": "circle, pad=0.15", "fc": "white"}
feet = list(X)
for k, w in enumerate(steps.history):
    pn.plot.beside(str(k), w, w - steps.history.mean(axis=0), ax=weights)
    # Each boundary has its number, and an arrow to the side that outputs 1.
    color, normal = WEIGHTS if k == steps.n_updates else MUTED, reach * w / (np.hypot(*w) or 1)
    ends = np.outer([0.85, -0.85], [normal[1], -normal[0]])
    foot = max(ends, key=lambda end: np.linalg.norm(feet - end, axis=1).min())  # the clearer end
    feet.append(foot)
    pn.plot.boundary(w, shade=False, color=color, linewidth=0.7, ax=data)
    pn.plot.arrow(foot, foot + 0.22 * normal, color=color, ax=data)
    data.text(*foot, str(k), ha="center", va="center", zorder=6, bbox={**CIRCLE, "ec": color})

for k, row in enumerate(steps.rows):
    before, after = steps.history[k : k + 2]
    text, color = (f"+{names[row]}", POSITIVE) if y[row] else (f"−{names[row]}", NEGATIVE)
    middle = before + np.outer([0.5, 0.35, 0.65], after - before)
    pn.plot.beside(text, middle, middle[0] - steps.history.mean(axis=0), color=color, ax=weights)
plt.show()
