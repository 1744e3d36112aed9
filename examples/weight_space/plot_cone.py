"""
Which weights classify every example correctly?
===============================================

Those on the correct side of every line at once. They form a cone, and the cone is convex:
it holds the average of any two of its points.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, FEASIBLE, NEGATIVE, POSITIVE, WEIGHTS

X, y = pn.datasets.abc()
u, v = np.array([3, 2]), np.array([2, 3])
# For the second figure: one input and a bias, and two weight vectors to walk between.
LINE_X, LINE_Y = [[-1], [0], [1]], [1, 0, 1]
start, end = np.array([-2, -1]), np.array([2, -1])

figure, ax = pn.plot.panels(
    height=4,
    description="Three lines, each with a small arrow to its correct side, leave a shaded wedge. "
    "Two solutions lie in it, and so does their average.",
)
view = pn.plot.view_around([1.5 * u, 1.5 * v, -u / 4, -v / 4], 0.2)
pn.plot.weight_space(X, y, bias=False, names=ascii_uppercase[: len(X)], view=view, ax=ax)
for x, label in zip(X, y, strict=True):
    unit = np.linalg.norm(u) * x / np.linalg.norm(x)
    for foot in np.outer([-0.42, 0.42], [unit[1], -unit[0]]):
        tip = foot + 0.13 * (2 * label - 1) * unit
        pn.plot.arrow(foot, tip, color=POSITIVE if label else NEGATIVE, ax=ax)
ax.plot(*np.transpose([u, (u + v) / 2, v]), "o-", color=WEIGHTS, linewidth=1)
for name, point in [("", u), ("", v), ("average ", (u + v) / 2)]:
    pn.plot.label(f"{name}({point[0]:g}, {point[1]:g})", point, (4, 3), ax=ax)
pn.plot.beside("feasible cone", 0.82 * (u + v), (0, 0), color=FEASIBLE, ax=ax)
plt.show()

# %%
# The number of misclassified examples is not convex. Walk in a straight line between two
# weight vectors that each misclassify one example.

normals = pn.geometry.inward_normals(LINE_X, LINE_Y)
with np.errstate(divide="ignore", invalid="ignore"):
    crossings = -(normals @ start) / (normals @ (end - start))
stops = np.unique([0, 1, *crossings[(crossings > 0) & (crossings < 1)]])
between = start + np.outer((stops[:-1] + stops[1:]) / 2, end - start)
errors = (between @ normals.T < 0).sum(axis=1)

figure, (weights, count) = pn.plot.panels(
    2,
    height=3,
    description="A straight walk in weight space crosses two lines. Along it, the number of "
    "misclassified examples goes from one up to two, and back to one.",
)
pn.plot.weight_space(
    LINE_X, LINE_Y, view=pn.plot.view_around([start, end, -start], 0.25), ax=weights
)
pn.plot.arrow(start, end, ax=weights)
pn.plot.beside("start", start, (0, -1), ax=weights)
pn.plot.beside("end", end, (0, -1), ax=weights)
count.stairs(errors, stops, baseline=None, color=CLASH, linewidth=2)
count.set(ylim=(0, errors.max() + 0.5), yticks=range(errors.max() + 1))
count.set_ylabel("misclassified examples")
count.set_xticks([0, 0.5, 1], ["start", "average", "end"])
plt.show()
