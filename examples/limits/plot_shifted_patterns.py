"""
Can a perceptron tell two patterns apart wherever they appear?
==============================================================

Not if they have the same number of pixels on, and wrap around the ends of the strip.
Over all its shifts, either pattern turns each pixel on equally often.

Needs the perceptron-notes package.
"""

from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import NEGATIVE, POSITIVE

A, B = pn.datasets.PATTERN_A, pn.datasets.PATTERN_B

X, y = pn.datasets.shifted_patterns(A, B)

figure, axes = pn.plot.panels(
    2,
    height=3.9,
    description="Patterns A and B in each of their shifts along a strip of pixels. Every column "
    "has the same total, for either pattern.",
)
for ax, name, label, color in zip(axes, "AB", [1, 0], [POSITIVE, NEGATIVE], strict=True):
    pn.plot.patterns(X[y == label], color=color, ax=ax)
    ax.set(title=f"Pattern {name}: label {label}", ylabel="one row for each shift")
plt.show()

# %%
# Without wrap-around, the ends of a short strip show which pattern is which. Find the first
# strip on which they do not, and draw its witness.

for n_pixels in range(max(len(A.strip("0")), len(B.strip("0"))), X.shape[1] + 1):
    strips, labels = pn.datasets.shifted_patterns(A, B, wrap=False, n_pixels=n_pixels)
    verdict = pn.separability(strips, labels)
    print(n_pixels, "pixels:", "separable" if verdict.separable else "not separable")
    if verdict.separable:
        continue

    shares = [Fraction(share).limit_denominator(1000) for share in verdict.witness]
    copies = (np.array(shares) * np.lcm.reduce([s.denominator for s in shares])).astype(int)
    assert not (copies @ pn.geometry.inward_normals(strips, labels)).any()
    figure, axes = pn.plot.panels(
        2,
        height=2.2,
        description="Some placements of A and equally many placements of B, on a strip without "
        "wrap-around. The two sets have the same total in every column.",
    )
    for ax, name, label, color in zip(axes, "AB", [1, 0], [POSITIVE, NEGATIVE], strict=True):
        pn.plot.patterns(np.repeat(strips, copies * (labels == label), axis=0), color=color, ax=ax)
        ax.set_title(f"Placements of {name}")
    plt.show()
    break
