"""
What does one neuron compute?
=============================

It multiplies each input by a weight, adds up, and outputs 1 if the sum is 0 or more.
The bias is one more weight, on an input that is always 1.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

INPUTS = {"$x_1$": "$w_1$", "$x_2$": "$w_2$", "1": "$b$"}  # each input, and its weight

figure, ax = pn.plot.panels(
    width=4.5,
    height=2.7,
    description="Inputs x1, x2 and a constant 1 are multiplied by weights w1, w2 and b, and added "
    "up. A step turns that sum, the activation, into an output of 0 or 1.",
)
ax.set(xlim=(-0.55, 6.3), ylim=(-1.7, 2.1), aspect="equal")
ax.axis("off")
total, step, output = np.array([[2.3, 0], [4.1, 0], [5.85, 0]])
for height, (name, weight) in zip(np.linspace(1.2, -1.2, len(INPUTS)), INPUTS.items(), strict=True):
    source = np.array([0, height])
    along = (total - source) / np.linalg.norm(total - source)
    ax.add_patch(plt.Circle(source, 0.33, fill=False, color=MUTED))
    pn.plot.label(name, source, ax=ax)
    pn.plot.arrow(source + 0.33 * along, total - 0.5 * along, ax=ax)
    pn.plot.label(weight, source + along, (0, 5), ax=ax)

ax.add_patch(plt.Circle(total, 0.5, fill=False, color=WEIGHTS, linewidth=1.5))
ax.text(*total, "+", size=20, ha="center", va="center_baseline")
ax.add_patch(plt.Rectangle(step - 0.5, 1, 1, fill=False, color=WEIGHTS, linewidth=1.5))
ax.plot(*(step + 0.3 * np.array([[-1, -1], [0, -1], [0, 1], [1, 1]])).T, color=WEIGHTS)
for start, end in [(total, step), (step, output)]:
    pn.plot.arrow((start[0] + 0.5, 0), (end[0] - 0.5, 0), ax=ax)
pn.plot.label("0 or 1", output, ax=ax)

headings = {"inputs": 0, "weights": 1.15, "sum": total[0], "step": step[0], "output": output[0]}
for heading, across in headings.items():
    pn.plot.label(heading, (across, 1.9), color=MUTED, ax=ax)
pn.plot.label("the\nactivation", (total[0], -0.5), (0, -5), ax=ax)
pn.plot.label("is it 0\nor more?", (step[0], -0.5), (0, -5), ax=ax)
plt.show()
