"""
How can a whole perceptron be one point?
========================================

With no bias, a perceptron is two numbers. In data space they fix a boundary. In weight
space, which has an axis for each weight, they are a point.

Needs the perceptron-notes package.
"""

from itertools import cycle

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

PERCEPTRONS = {"P": (2, 2), "Q": (2, -1), "R": (-1, 2)}
COLORS = [WEIGHTS, "#007c85", "#b3263e"]  # these only tell the perceptrons apart

reach = 1.5 * np.abs(list(PERCEPTRONS.values())).max()
figure, (data, weights) = pn.plot.panels(
    2,
    description="In data space, P, Q and R are three lines through the origin, each with a small "
    "arrow to the side that outputs 1. In weight space they are three points.",
)
data.set(title="Data space: three boundaries", xlabel="$x_1$", ylabel="$x_2$")
weights.set(title="Weight space: three points", xlabel="$w_1$", ylabel="$w_2$")
for ax in (data, weights):
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
weights.axhline(0, color=MUTED, linewidth=0.4)
weights.axvline(0, color=MUTED, linewidth=0.4)

feet = []
for (name, w), color in zip(PERCEPTRONS.items(), cycle(COLORS)):
    normal = reach * np.array(w) / np.linalg.norm(w)
    ends = np.outer([0.75, -0.75], [-normal[1], normal[0]])
    feet.append(max(ends, key=lambda end: sum(np.linalg.norm(end - foot) for foot in feet)))
    pn.plot.boundary(w, shade=False, color=color, linewidth=2, ax=data)
    pn.plot.arrow(feet[-1], tip := feet[-1] + 0.28 * normal, color=color, ax=data)
    if len(feet) == 1:
        pn.plot.beside(f"{name} outputs 1", tip, (0, w[1] or 1), color=color, ax=data)
    for ax, place in [(data, feet[-1]), (weights, w)]:
        ax.plot(*place, "o", color=color, markersize=16, zorder=6)
        ax.text(*place, name, color="white", weight="bold", ha="center", va="center", zorder=7)
    pn.plot.beside(f"$({w[0]}, {{{w[1]}}})$", w, (0, -1), color=color, ax=weights)
plt.show()
