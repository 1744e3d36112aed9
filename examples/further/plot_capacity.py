"""
How many random labels can one perceptron learn?
================================================

About two for each weight. Cover's count gives the share of labellings that are separable,
for :math:`n` examples in general position and :math:`d` weights. Test it on random examples.

Needs the perceptron-notes package.
"""

from math import comb

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, MUTED, REFERENCE

TRIALS = 300
rng = np.random.default_rng(0)


def predicted(n, d):
    return sum(comb(n - 1, j) for j in range(d)) / 2 ** (n - 1)


def measured(n, d):
    inputs = rng.normal(size=(TRIALS, n, d - 1))  # the bias is the last of the d weights
    labels = rng.integers(0, 2, size=(TRIALS, n))
    return np.mean([pn.separability(X, y).separable for X, y in zip(inputs, labels, strict=True)])


# %%
# Every measured share should be within sampling error of the prediction.

figure, ax = pn.plot.panels(
    width=4.4,
    description="The share of random labellings that are separable, against examples per weight. "
    "Measured points follow Cover's curves, which all pass through one half at two examples per "
    "weight, and fall more steeply with more weights.",
)
for d, marker, dashes, sizes in [
    (4, "o", "--", range(4, 17, 2)),
    (24, "s", "-", range(30, 73, 6)),
]:
    every = np.arange(1, 4 * d + 1)
    ax.plot(every / d, [predicted(int(n), d) for n in every], dashes, color=REFERENCE)
    for n in sizes:
        share, p = measured(n, d), predicted(n, d)
        assert abs(share - p) <= 3 * np.sqrt(p * (1 - p) / TRIALS) + 1 / TRIALS
        ax.plot(n / d, share, marker, color=FEASIBLE, markersize=5, zorder=3)
every = np.arange(400, 1201, 10)
ax.plot(every / 400, [predicted(int(n), 400) for n in every], ":", color=REFERENCE)
ax.axhline(0.5, color=MUTED, linewidth=0.5)
leader = {"arrowstyle": "->", "color": REFERENCE, "linewidth": 0.6}
for n, d, place in [(11, 4, (3.2, 0.36)), (55, 24, (0.8, 0.14)), (776, 400, (2.5, 0.82))]:
    on_curve = n / d, predicted(n, d)
    ax.annotate(f"$d = {d}$", on_curve, place, color=REFERENCE, va="center", arrowprops=leader)
ax.set(xlabel="examples per weight, $n / d$", ylabel="share separable", xlim=(0, 4.1))
ax.set_yticks([0, 0.5, 1])
plt.show()
