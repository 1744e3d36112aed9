"""
How can a whole perceptron be one point?
========================================

With no bias, a perceptron is two numbers. In data space they fix a boundary. In weight
space, which has an axis for each weight, they are a point.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, POSITIVE, WEIGHTS

PERCEPTRONS = {"P": (2, 2), "Q": (2, -1), "R": (-1, 2)}

reach = 1.5 * np.abs(list(PERCEPTRONS.values())).max()
figure, (data, weights) = pn.plot.panels(
    2,
    description="In data space, P, Q and R are three lines through the origin, each with small "
    "arrows to the side that outputs 1. In weight space they are three points.",
)
data.set(title="Data space: three boundaries", xlabel="$x_1$", ylabel="$x_2$")
weights.set(title="Weight space: three points", xlabel="$w_1$", ylabel="$w_2$")
for ax in (data, weights):
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
weights.axhline(0, color=MUTED, linewidth=0.4)
weights.axvline(0, color=MUTED, linewidth=0.4)

for name, w in PERCEPTRONS.items():
    weights.plot(*w, "o", color=WEIGHTS)
    pn.plot.beside(f"${{\\rm {name}}} = ({w[0]}, {{{w[1]}}})$", w, (0, 1), ax=weights)
    pn.plot.boundary(w, shade=False, name=name, ax=data)
    normal = reach * np.array(w) / np.linalg.norm(w)
    for foot in np.outer([-0.7, 0.7], [-normal[1], normal[0]]):
        pn.plot.arrow(foot, foot + 0.2 * normal, color=POSITIVE, ax=data)
    if name == next(iter(PERCEPTRONS)):
        tips = [-foot + 0.2 * normal, foot + 0.2 * normal]
        pn.plot.beside(f"{name} outputs 1\non this side", tips, w, color=POSITIVE, ax=data)
plt.show()
