"""
Why can no perceptron compute XNOR?
===================================

XNOR asks whether two bits are the same. The verdict comes with its own proof.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, NEGATIVE, POSITIVE

X, y = pn.datasets.gate("XNOR")
BIAS = 1

verdict = pn.separability(X, y)
print(verdict)

# %%
# Weight space has three axes, so look at a slice. The example (0, 0) needs a bias of 0 or more,
# and scaling changes no output, so take a bias of 1. (At a bias of 0 the two regions below touch
# at a corner, where (0, 1) and (1, 0) are misclassified.)

figure, (data, weights) = pn.plot.panels(
    2,
    description="In data space, the diagonal of the examples with label 1 crosses that of the "
    "examples with label 0. In weight space, the weights that classify (1, 1) correctly do not "
    "meet those that classify both (0, 1) and (1, 0) correctly.",
)
names = np.array([f"({x1}, {x2})" for x1, x2 in X])
pn.plot.verdict(verdict, names=names, ax=data).axis(pn.plot.view_around(X, 0.45))
data.set(title="Data space", xticks=[0, 1], yticks=[0, 1])
if not verdict.separable:
    pn.plot.beside("in both", verdict.witness @ X, (1, 0), color=CLASH, ax=data)

low, high = -BIAS + np.array([-2.5, 2.5]) * abs(BIAS)
box = [[low, low], [high, low], [high, high], [low, high]]
normals = pn.geometry.inward_normals(X, y)
for label, color, dashes in [(1, POSITIVE, "-"), (0, NEGATIVE, "--")]:
    rows = (y == label) & X.any(axis=1)
    levels = -BIAS * normals[rows, 2]
    for normal, level in zip(normals[rows, :2], levels, strict=True):
        weights.plot(*pn.geometry.line_in(box, normal, level).T, dashes, color=color)
    region = pn.geometry.clip(box, normals[rows, :2], levels)
    if rows.any() and len(region):
        weights.fill(*region.T, color=color, alpha=0.15, linewidth=0)
        text = "correct for\n" + "\n".join(names[rows])
        pn.plot.beside(text, region.mean(axis=0), (0, 0), color=color, ax=weights)
weights.set(xlim=(low, high), ylim=(low, high), aspect="equal", xlabel="$w_1$", ylabel="$w_2$")
weights.set_title(f"Weight space, sliced at $b = {BIAS}$")
plt.show()
