"""
What does one more example do to the cone?
==========================================

It can only cut weights away. It may leave a narrower cone, or just an edge with no inside.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE

X, y = pn.datasets.abc()
EXTRAS = [(-1, 1), (-2, 1)]  # one for each panel, with label 1
TITLES = {"wedge": "A narrower cone", "empty": "No solutions"}

figure, axes = pn.plot.panels(
    len(EXTRAS),
    height=3.8,
    description="A fourth example, D, cuts the cone of A, B and C. One choice of D leaves a "
    "narrower wedge. Another has the same line as A, and leaves only half of that line.",
)
names = list(ascii_uppercase[: len(X) + 1])
for ax, extra in zip(axes, EXTRAS, strict=True):
    examples = np.vstack([X, extra]), [*y, 1]
    cone = pn.feasible_cone(*examples, bias=False)
    reach = 2 * np.abs(examples[0]).max()
    view = reach * np.array([-0.6, 1, -0.6, 1])
    pn.plot.weight_space(*examples, bias=False, names=names, view=view, ax=ax)
    if not cone.has_interior:
        for edge in cone.edges:
            pn.plot.label("feasible", 0.7 * reach * edge, (8, -6), color=FEASIBLE, ax=ax)
    ax.set_title(TITLES.get(cone.kind, "A cone with no inside"))
plt.show()
