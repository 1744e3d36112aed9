r"""
What does each method try to make small?
========================================

Each gives one example a loss that depends on :math:`m = s\,w \cdot x`. The example is on the
correct side when :math:`m` is positive.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, FEASIBLE, MUTED, REFERENCE, WEIGHTS

m = np.linspace(-2, 3, 501)
PERCEPTRON = [
    ("count of mistakes", np.where(m < 0, 1, 0), "--", CLASH, -0.05),
    ("perceptron", np.maximum(0, -m), "-", WEIGHTS, -1.7),
]
OTHERS = [
    ("Adaline", (1 - m) ** 2 / 2, ":", WEIGHTS, 2.8),
    ("hinge", np.maximum(0, 1 - m), "-", REFERENCE, 0.2),
    ("logistic", np.logaddexp(0, -m), "--", MUTED, -0.7),
]  # name, loss, line, colour, and the m at which the name goes

figure, axes = pn.plot.panels(
    2,
    height=3.3,
    description="Losses against m. The count of mistakes is a step. The perceptron loss slopes "
    "down to zero at m = 0, and the hinge loss at m = 1. The logistic loss nears zero smoothly. "
    "Adaline's loss is a bowl, which rises again after m = 1.",
)
for ax, curves in zip(axes, [PERCEPTRON, OTHERS], strict=True):
    ax.set(xlim=(m[0], m[-1]), ylim=(-0.1, 3), yticks=range(4), xticks=range(-2, 4), ylabel="loss")
    ax.set_xlabel(r"$m = s\,\mathbf{w \cdot x}$")
    ax.axvspan(0, m[-1], color=FEASIBLE, alpha=0.1, linewidth=0)
    pn.plot.label("correct side", (m[-1] / 2, 3), (0, -4), color=FEASIBLE, ax=ax)
    for name, loss, dashes, color, at in curves:
        ax.plot(m, loss, dashes, color=color, linewidth=1.8)
        pn.plot.beside(name, (at, np.interp(at, m, loss)), color=color, ax=ax)
plt.show()
