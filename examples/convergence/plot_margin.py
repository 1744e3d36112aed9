r"""
What is the margin?
===================

It is the distance from the boundary to the nearest example. The widest margin that any
boundary through the origin can have is :math:`\gamma`. The longest input has length :math:`R`.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, REFERENCE

X, y = pn.datasets.abc()
NARROW = (2, 3)
MEANING = "margin: the distance from the\nboundary to the nearest example"

best = pn.max_margin(X, y, bias=False)
reach = 1.35 * best.radius
box = reach * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])

figure, axes = pn.plot.panels(
    2,
    height=4.3,
    description="Two boundaries that separate A, B and C. One passes close to A, so its empty band "
    "is narrow. The other has the widest band, of half-width gamma. A circle of radius R holds "
    "all three examples.",
)
for ax, w, name in zip(axes, [NARROW, best.weights], ["margin", r"$\gamma$"], strict=True):
    unit = w / np.linalg.norm(w)
    distances = pn.geometry.plane_distances(unit, X, y, bias=False) * np.linalg.norm(X, axis=1)
    margin, nearest = distances.min(), X[distances.round(9).argmin()]
    view = (-reach, reach, -reach, reach)
    pn.plot.data_space(X, y, names=ascii_uppercase[: len(X)], view=view, ax=ax)
    pn.plot.boundary(w, shade=False, ax=ax)
    ax.fill(*pn.geometry.clip(box, [unit, -unit], -margin).T, color=REFERENCE, alpha=0.18, lw=0)
    gap = np.linspace(nearest - (nearest @ unit) * unit, nearest, 3)
    key = ax.plot(*gap.T, color=REFERENCE, linewidth=2.5, label=MEANING)
    pn.plot.beside(name, gap[1], (-unit[1], unit[0]), color=REFERENCE, ax=ax)
    pn.plot.style.legend_below(ax, key)
    ax.set_title(
        f"A narrow margin: {margin:.2f}" if w is NARROW else f"The widest margin: {margin:.2f}"
    )

axes[1].add_patch(plt.Circle((0, 0), best.radius, fill=False, color=MUTED, linewidth=0.8))
pn.plot.arrow((0, 0), -best.radius * best.weights, name="$R$", color=MUTED, ax=axes[1])
plt.show()
