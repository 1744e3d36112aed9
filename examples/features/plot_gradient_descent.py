"""
How does gradient descent find good weights?
============================================

It takes small steps downhill on a loss. Each step is the slope times the learning rate, so
the steps shrink as the loss flattens.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, REFERENCE, WEIGHTS

BEST, START, RATE = 3, 0, 0.25
X, y = pn.datasets.gate("XNOR")  # for the second figure

path = [START]
for _ in range(3):
    slope = 2 * (path[-1] - BEST)
    path.append(path[-1] - RATE * slope)
print(path)
points = np.array([(w, (w - BEST) ** 2) for w in path])

figure, ax = pn.plot.panels(
    height=3.3,
    description="The loss is a bowl. Steps from the start go down one side of it toward the "
    "bottom, each shorter than the one before.",
)
w = BEST + 1.1 * abs(points[:, 0] - BEST).max() * np.linspace(-1, 0.45)
ax.plot(w, (w - BEST) ** 2, color=MUTED)
ax.plot(*points.T, "o", color=WEIGHTS, markersize=5)
for k in range(3):
    pn.plot.arrow(points[k], points[k + 1], ax=ax)
    pn.plot.beside(f"$w = {path[k]:g}$", points[k], ax=ax)
ax.plot(BEST, 0, "*", color=REFERENCE, markersize=12)
pn.plot.beside("lowest loss", (BEST, 0), (1, -1), color=REFERENCE, ax=ax)
ax.set(xlabel="weight $w$", ylabel=f"loss $(w - {BEST})^2$")
ax.margins(y=0.14)
plt.show()

# %%
# A network does the same with all its weights at once.

losses = pn.networks.train_network(X, y).losses
figure, ax = pn.plot.panels(
    height=3,
    description="The loss of a network that is learning XNOR falls, step by step, to nearly zero.",
)
ax.plot(losses, color=WEIGHTS)
ax.set(xlabel="steps of gradient descent", ylabel="loss", ylim=(0, None))
plt.show()
