"""
How can three neurons compute XNOR?
===================================

One hidden unit outputs 1 when both inputs are on, and the other when both are off. The output
neuron asks whether either of them did.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

HIDDEN = np.array([[1, 1, -1.5], [-1, -1, 0.5]])  # a row for each hidden unit, with the bias last
OUTPUT = np.array([1, 1, -0.5])

figure, ax = pn.plot.panels(
    width=4.5,
    height=3.2,
    description="A network. Inputs x1 and x2 each feed hidden units h1 and h2, and both of those "
    "feed one output neuron. Each arrow has its weight, and each neuron its bias.",
)
ax.set(xlim=(-0.6, 6.4), ylim=(-2.1, 2.7), aspect="equal")
ax.axis("off")
inputs, hidden = np.array([[[0, 1.1], [0, -1.1]], [[3, 1.1], [3, -1.1]]])
output, radius = np.array([5.5, 0]), 0.47
nodes = zip(["$x_1$", "$x_2$", "$h_1$", "$h_2$", "0 or 1"], [*inputs, *hidden, output], strict=True)
for name, centre in nodes:
    ax.add_patch(plt.Circle(centre, radius, fill=False, color=WEIGHTS if centre[0] else MUTED))
    pn.plot.label(name, centre, ax=ax)
for heading, across in [("inputs", 0), ("hidden units", 3), ("output", 5.5)]:
    pn.plot.label(heading, (across, 2.55), color=MUTED, ax=ax)

neurons = [(hidden[0], inputs, HIDDEN[0]), (hidden[1], inputs, HIDDEN[1]), (output, hidden, OUTPUT)]
for centre, sources, (*weights, bias) in neurons:
    for source, weight in zip(sources, weights, strict=True):
        rim = radius * (centre - source) / np.linalg.norm(centre - source)
        pn.plot.arrow(source + rim, centre - rim, ax=ax)
        # Near the start of the arrow, clear of where two of them cross.
        pn.plot.label(f"${weight:g}$", source + 2.1 * rim, ax=ax)
        ax.texts[-1].set_bbox({"facecolor": "white", "linewidth": 0, "pad": 2})
    side = np.array([0, 1 if centre[1] > 0 else -1])
    pn.plot.label(f"bias ${{{bias:g}}}$", centre + radius * side, 4 * side, ax=ax)
plt.show()
