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

m = np.linspace(-3, 3, 601)
PERCEPTRON = [
    ("count of\nmistakes", np.where(m < 0, 1, 0), "--", CLASH, -2.1),
    ("perceptron", np.maximum(0, -m), "-", WEIGHTS, -2.1),
]
OTHERS = [
    ("Adaline", (1 - m) ** 2 / 2, ":", WEIGHTS, 2.35),
    ("hinge", np.maximum(0, 1 - m), "-", REFERENCE, -2.35),
    ("logistic", np.logaddexp(0, -m), "--", MUTED, -2.05),
]  # name, loss, line, colour, and the m at which the name goes

figure, axes = pn.plot.panels(
    2,
    height=3.3,
    description="Losses against m. The count of mistakes is a step. The perceptron loss slopes "
    "down to zero at m = 0, and the hinge loss at m = 1. The logistic loss nears zero smoothly. "
    "Adaline's loss is a bowl, which rises again after m = 1.",
)
for ax, curves in zip(axes, [PERCEPTRON, OTHERS], strict=True):
    ax.set(xlim=(m[0], m[-1]), ylim=(-0.1, 4), yticks=range(5), xticks=range(-3, 4), ylabel="loss")
    ax.set_xlabel(r"$m = s\,\mathbf{w \cdot x}$")
    ax.axvspan(0, m[-1], color=FEASIBLE, alpha=0.1, linewidth=0)
    pn.plot.label("correct side", (m[-1] / 2, 4), (0, -4), color=FEASIBLE, ax=ax)
    for name, loss, dashes, color, at in curves:
        ax.plot(m, loss, dashes, color=color, linewidth=1.8)
        look = {"ha": "center", "va": "center", "bbox": {"fc": "white", "lw": 0, "pad": 1}}
        ax.text(at, np.interp(at, m, loss), name, color=color, **look)
plt.show()
