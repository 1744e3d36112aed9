"""
What does it mean to know a pattern wherever it appears?
========================================================

Each pattern keeps its name when it is shifted along the strip. Pixels that leave one end
come back at the other.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import NEGATIVE, POSITIVE

A, B = pn.datasets.PATTERN_A, pn.datasets.PATTERN_B
SHIFTS = [0, 3, 9]

X, y = pn.datasets.shifted_patterns(A, B)

figure, axes = pn.plot.panels(
    2,
    height=2.2,
    description="Patterns A and B on a strip of pixels, each unshifted and at two shifts. At the "
    "larger shift, pixels leave the right end and come back at the left.",
)
for ax, name, label, color in zip(axes, "AB", [1, 0], [POSITIVE, NEGATIVE], strict=True):
    ax.axis("off")
    ax.set_title(f"Pattern {name}: label {label}")
    strips = X[y == label]
    for k, shift in enumerate(SHIFTS):
        place = ax.inset_axes([0, 1 - (k + 1) / len(SHIFTS), 1, 0.6 / len(SHIFTS)])
        pn.plot.patterns([np.roll(strips[0], shift)], color=color, totals=False, ax=place)
        wraps = strips[0].nonzero()[0].max() + shift >= strips.shape[1]
        title = f"shifted by {shift}: it wraps around" if wraps else f"shifted by {shift}"
        place.set_title(title if shift else "not shifted", size="medium", loc="left", pad=3)
plt.show()
