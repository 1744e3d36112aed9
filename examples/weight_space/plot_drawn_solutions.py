"""
What should the drawing exercises look like?
============================================

The solutions of three exercises on weight space.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, NEGATIVE, POSITIVE, WEIGHTS

x, LABEL, TRIALS = np.array([1, -1]), 0, [(0, 1), (1, 1), (2, 1)]  # the first exercise
LINE_X, LINE_Y = [[1], [3]], [0, 1]  # the second
X, y = pn.datasets.abc()  # the third
EXTRA = (-1, -1)

# %%
# One example, its correct side, and three weight vectors to try.

figure, ax = pn.plot.panels(
    description="The line of the example is the diagonal, and its correct side is above it. Of the "
    "three trial weights, one is on that side, one is on the line and one is on the wrong side.",
)
view = pn.plot.view_around([*TRIALS, x, -x], 0.35)
pn.plot.weight_space([x], [LABEL], bias=False, view=view, ax=ax)
color = POSITIVE if LABEL else NEGATIVE
pn.plot.arrow((0, 0), x, name=r"$\mathbf{x}$", color=color, ax=ax)
for w in TRIALS:
    ax.plot(*w, "o", color=WEIGHTS)
    pn.plot.beside(f"$({w[0]}, {{{w[1]}}})$", w, (0, 1), ax=ax)
pn.plot.beside(
    "correct side", np.outer([1.1, 1.4], x) * (2 * LABEL - 1), (0, 0), color=FEASIBLE, ax=ax
)
plt.show()

# %%
# With one input and a bias, each ray of the cone is one place for the boundary.

figure, ax = pn.plot.panels(
    description="In the plane of w1 and b, the feasible cone is the wedge between the directions "
    "(1, minus 1) and (1, minus 3).",
)
edges = np.array([(1, -x1) for (x1,) in LINE_X])
pn.plot.weight_space(
    LINE_X, LINE_Y, view=pn.plot.view_around([*edges, (-1, 0), (2, 0)], 0.3), ax=ax
)
for edge, label in zip(edges, LINE_Y, strict=True):
    color = POSITIVE if label else NEGATIVE
    ax.plot(*edge, "o", color=color, markersize=4)
    pn.plot.beside(f"$(1, {{{edge[1]}}})$", edge, (1 - 2 * label, 0), color=color, ax=ax)
inside = np.outer([1.7, 1.6, 1.5], edges.mean(axis=0))
pn.plot.beside("feasible\ncone", inside, (0, 0), color=FEASIBLE, ax=ax)
plt.show()

# %%
# One more example, with label 1, can leave no feasible weights.

figure, ax = pn.plot.panels(
    description="The cone of A, B and C, and the line of a fourth example. The correct side of "
    "that line faces away from the cone, so no weights are on the correct side of all four.",
)
view = 1.5 * np.abs([*X, EXTRA]).max() * np.array([-1, 1, -1, 1])
pn.plot.weight_space(X, y, bias=False, names=ascii_uppercase[: len(X)], view=view, ax=ax)
pn.plot.arrow((0, 0), EXTRA, color=POSITIVE, ax=ax)
pn.plot.boundary(
    EXTRA, name="new", sides=["", "its correct\nside"], color=POSITIVE, linewidth=2.5, ax=ax
)
inside = np.outer([0.45, 0.4, 0.5], view[1] * pn.feasible_cone(X, y, bias=False).edges.sum(axis=0))
pn.plot.beside("the old\ncone", inside, (0, 0), color=FEASIBLE, ax=ax)
plt.show()
