r"""
Why must the updates stop?
==========================

From zero weights, after :math:`k` updates, the length of the weights is at least
:math:`k\gamma` and at most :math:`\sqrt{k} R`. The first grows faster, and the two
meet at :math:`k = (R/\gamma)^2`. So there can be no more updates than that.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, REFERENCE, WEIGHTS

X, y = pn.datasets.abc()

best = pn.max_margin(X, y, bias=False)
bound = best.mistake_bound
k = 1.6 * bound * np.linspace(0, 1, 101) ** 2
floor, ceiling = k * best.margin, np.sqrt(k) * best.radius

figure, ax = pn.plot.panels(
    height=3.5,
    description="Against the number of updates k, the straight line k gamma starts under the curve "
    "root k times R, and crosses it at R over gamma, squared. The length of the weights must lie "
    "between them, so no run goes past the crossing.",
)
ax.plot(k, ceiling, "--", color=REFERENCE)
ax.plot(k, floor, color=REFERENCE)
ax.fill_between(k, floor, ceiling, where=k <= bound, color=MUTED, alpha=0.15, linewidth=0)
ax.plot([bound, bound], [0, bound * best.margin], ":o", color=WEIGHTS, markevery=[1])
ax.set(xlabel="updates $k$", ylabel=r"length of the weights, $\|\mathbf{w}\|$")
ax.set(xlim=(0, k[-1]), ylim=(0, floor[-1]))
on_ceiling, on_floor = np.column_stack([k, ceiling]), np.column_stack([k, floor])
pn.plot.beside(r"at most $\sqrt{k}\,R$", on_ceiling[55:70], (-1, 1), color=REFERENCE, ax=ax)
pn.plot.beside(r"at least $k\gamma$", on_floor[45:60], (1, -1), color=REFERENCE, ax=ax)
text = f"no run\ngets past\n$(R/\\gamma)^2 = {bound:.3g}$"
pn.plot.beside(text, (bound, 0.3 * bound * best.margin), (1, 0), ax=ax)
plt.show()
