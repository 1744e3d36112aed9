"""
Why is an example a line in weight space?
=========================================

The weights that give one input an activation of 0 form a line through the origin, at right
angles to that input. The label picks the correct side of it.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, MUTED, NEGATIVE, POSITIVE, WEIGHTS

x = np.array([2, 1])
TRIALS = [(1, 1), (-1, 0), (-1, 2)]

along = np.array([-x[1], x[0]])
reach = 1.6 * np.abs([x, *TRIALS]).max()

figure, axes = pn.plot.panels(
    2,
    description="Weight space for one example: a line through the origin at right angles to x. "
    "For label 1 the correct side is the one that x points to, and three trial weights lie on "
    "that side, on the other side and on the line. For label 0 the sides swap, and "
    "s x, which is minus x, points to the correct side.",
)
for ax, label, color in zip(axes, [1, 0], [POSITIVE, NEGATIVE], strict=True):
    pn.plot.weight_space([x], [label], bias=False, view=(-reach, reach, -reach, reach), ax=ax)
    ax.set_title(f"Label {label}")
    signed = (2 * label - 1) * x
    ax.plot(*(0.14 * np.array([signed, signed - along, -along])).T, color=color, linewidth=0.8)
    name = r"$s\,\mathbf{x} = \mathbf{x}$" if label else r"$s\,\mathbf{x} = -\mathbf{x}$"
    pn.plot.arrow((0, 0), signed, color=color, ax=ax)
    pn.plot.beside(name, signed, (0, signed[1] or 1), color=color, ax=ax)
    pn.plot.beside(r"$\mathbf{w \cdot x} = 0$", np.outer([-1, -0.8], along), x, color=color, ax=ax)
    correct = reach * (0.7 * signed + np.outer([0.45, -0.45], along)) / np.linalg.norm(x)
    pn.plot.beside("correct side", correct, (0, 0), color=FEASIBLE, ax=ax)
    pn.plot.beside("wrong side", -correct, (0, 0), color=MUTED, ax=ax)
pn.plot.arrow((0, 0), x, color=MUTED, ax=axes[1])
pn.plot.beside(r"$\mathbf{x}$", x, x, color=MUTED, ax=axes[1])
for w in TRIALS:
    axes[0].plot(*w, "o", color=WEIGHTS, markersize=5)
    pn.plot.beside(f"$({w[0]}, {{{w[1]}}})$", w, (-1, 0) if w[0] < 0 else (0, 1), ax=axes[0])
plt.show()
