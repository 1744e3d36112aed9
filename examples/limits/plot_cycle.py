"""
What does the rule do when there is no solution?
================================================

It never stops. On small whole numbers it comes back to weights that it had before, and repeats
for ever. It does not settle on the weights that misclassify the fewest examples.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, REFERENCE

LOOP_X, LOOP_Y, START = [[2, 1], [-2, 1], [0, 2]], [1, 1, 0], (-1, -0.5)  # with no bias
GATE = "XNOR"
X, y = pn.datasets.gate(GATE)
BEST = np.array([1, 1, -1.5])

# Count the misclassified examples after each update, over three turns of the cycle.
steps = pn.trace(X, y)
turn = steps.history[1:][steps.epochs == steps.n_epochs]
history = np.vstack([steps.history, turn, turn])


def misclassified(w):
    return int(((X @ w[:2] + w[2] >= 0) != y).sum())


figure, count = pn.plot.panels(
    height=3.2,
    description="On XNOR the number of misclassified examples repeats, and stays above the best "
    "possible.",
)
count.plot([misclassified(w) for w in history], "o-", color=CLASH, markersize=4)
count.axhline(misclassified(BEST), linestyle="--", color=REFERENCE)
middle = len(history) / 2, misclassified(BEST)
pn.plot.beside("the best that a line can do", middle, (0, -1), color=REFERENCE, ax=count)
count.set(xlabel="updates", ylabel="misclassified examples", yticks=range(len(X) + 1))
count.set_title(f"The rule on {GATE}")
plt.show()

# %%
# With two weights and no bias, we can see a cycle in weight space.

loop = pn.trace(LOOP_X, LOOP_Y, bias=False, initial_weights=START)
print(loop)

figure, weights = pn.plot.panels(
    description="Three examples are three lines in weight space. Three updates take the weights "
    "round a triangle and back to the start.",
)
names = [f"({x1}, {x2})".replace("-", "−") for x1, x2 in LOOP_X]
pn.plot.weight_path(loop, names=names, view=pn.plot.view_around(loop.history, 0.6), ax=weights)
pn.plot.beside("start", START, START - loop.history.mean(axis=0), ax=weights)
plt.show()
