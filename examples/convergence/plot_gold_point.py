"""
Does an update move closer to every solution?
=============================================

No. An update can jump so far past the line that it ends further from a solution that is
only just on the correct side. The lecture draws that solution as a gold point.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import REFERENCE

x = np.array([0, 2])
START, gold = (0, -0.1), np.array([1, 0.1])

steps = pn.trace([x], [1], bias=False, initial_weights=START)
before, after = steps.history[0], steps.history[-1]
old, new = steps.squared_distances(gold)[[0, -1]]
print(f"squared distance to the gold point: {old:.2f} before, {new:.2f} after")

figure, ax = pn.plot.panels(
    description="The weights start just under an example's line and jump far above it. The gold "
    "point is just above the line, so the distance to it grows.",
)
centre, reach = (before + after + gold) / 3, np.ptp([before, after, gold], axis=0).max()
view = pn.plot.view_around([centre - 0.5 * reach, centre + 0.75 * reach], 0.12)
pn.plot.weight_path(steps, view=view, ax=ax)
ax.plot(*np.transpose([before, gold, after]), ":", color=REFERENCE)
ax.plot(*gold, "*", color=REFERENCE, markersize=13)
pn.plot.beside(r"gold point $\mathbf{w}^*$", gold, color=REFERENCE, ax=ax)
for name, w, square in [("before", before, old), ("after", after, new)]:
    pn.plot.beside(name, w, before - gold, ax=ax)
    halfway = (w + gold) / 2
    text = f"squared\ndistance {square:.2f}"
    pn.plot.beside(text, halfway, halfway - centre, color=REFERENCE, ax=ax)
pn.plot.beside(r"add $\mathbf{x}$", (before + after) / 2, before - gold, ax=ax)
plt.show()
