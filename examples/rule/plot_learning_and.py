"""
How does the rule learn AND?
============================

Start from zero weights, and visit (0, 0), (0, 1), (1, 0) and (1, 1) in turn, until an epoch
has no mistake.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt

import perceptron_notes as pn

X, y = pn.datasets.gate("AND")

steps = pn.trace(X, y)
print(steps)

# %%
# The mistakes rise before they fall. The last boundary passes through the example (1, 1).
# That is enough, because an activation of 0 outputs 1.

figure, (progress, data) = pn.plot.panels(
    2,
    description="The mistakes in each epoch rise and then fall to zero. Among the four inputs of "
    "AND, the learned boundary passes through (1, 1).",
)
pn.plot.mistakes(steps, ax=progress)
names = [f"({x1}, {x2})" for x1, x2 in X]
pn.plot.data_space(X, y, names=names, view=pn.plot.view_around([*X, (1.5, 1.5)], 0.35), ax=data)
pn.plot.boundary(steps.weights, sides=["outputs 0", "outputs 1"], ax=data)
data.set(xticks=[0, 1], yticks=[0, 1])
plt.show()
