"""
Which feature tells the two patterns apart?
===========================================

Count the pairs of neighbouring pixels that are both on. A shift does not change that count.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import NEGATIVE, POSITIVE, WEIGHTS

A, B = pn.datasets.PATTERN_A, pn.datasets.PATTERN_B

X, y = pn.datasets.shifted_patterns(A, B)

figure, axes = pn.plot.panels(
    2,
    height=1.3,
    description="Strips A and B, with a bracket under each pair of neighbouring pixels that are "
    "both on. A has one such pair, and B has two.",
)
for ax, name, label, color in zip(axes, "AB", [1, 0], [POSITIVE, NEGATIVE], strict=True):
    strip = X[y == label][0]
    pairs = np.flatnonzero(strip * np.roll(strip, -1))
    pn.plot.patterns([strip], color=color, totals=False, ax=ax).set_ylim(2.4, -0.5)
    ax.set_title(
        f"Pattern {name}: 1 pair" if len(pairs) == 1 else f"Pattern {name}: {len(pairs)} pairs"
    )
    for first in pairs:
        ax.plot(first + np.array([-0.4, -0.4, 1.4, 1.4]), [0.7, 1, 1, 0.7], color=WEIGHTS)
        pn.plot.label("pair", (first + 0.5, 1), (0, -3), ax=ax)
plt.show()
