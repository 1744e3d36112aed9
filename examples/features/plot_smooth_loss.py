r"""
How wrong is one example?
=========================

The loss :math:`\ln(1 + e^{-sa})` is large on the wrong side of the boundary, and small on the
correct side. It has a slope everywhere, so every small improvement lowers it.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, FEASIBLE, MUTED, WEIGHTS

MARKED = [-2, 0, 2]

reach = np.abs(MARKED).max() + 1
sa = np.linspace(-reach, reach, 201)
top = np.logaddexp(0, reach) + 0.5

figure, ax = pn.plot.panels(
    height=3,
    description="The loss falls smoothly as s times a rises. It is steep on the wrong side of the "
    "boundary, and flattens toward 0 on the correct side.",
)
ax.set(xlabel="$s\\,a$", ylabel="loss", xlim=(-reach, reach), ylim=(0, top))
ax.axvline(0, color=MUTED, linewidth=0.8, zorder=1)
ax.plot(sa, np.logaddexp(0, -sa), color=WEIGHTS, linewidth=2)
for point in np.column_stack([MARKED, np.logaddexp(0, np.negative(MARKED))]):
    ax.plot(*point, "o", color=WEIGHTS)
    pn.plot.beside(f"{point[1]:.2f}", point, (1, 1), ax=ax)
for name, side, color in [("wrong side", -1, CLASH), ("correct side", 1, FEASIBLE)]:
    pn.plot.beside(name, (side * reach / 2, 0.92 * top), (0, 0), color=color, ax=ax)
plt.show()
