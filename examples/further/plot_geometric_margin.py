r"""
How far is the boundary from the nearest example?
=================================================

That distance is the geometric margin. It is the smallest :math:`s\,w \cdot x`, divided by the
length of the weights without the bias.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import REFERENCE

X, y = pn.datasets.gate("AND")
w = np.array([2, 2, -3])

length = np.linalg.norm(w[:2])
distances = (X @ w[:2] + w[2]) / length
margin = abs(distances).min()
print(f"geometric margin: {margin:.3f}")

figure, ax = pn.plot.panels(
    description="The four inputs of AND, and a boundary in the middle of an empty band. Three "
    "examples, the support vectors, lie on its edges, at the geometric margin from the boundary.",
)
support = np.isclose(abs(distances), margin)
names = [
    f"({x1}, {x2})" + "\nsupport\nvector" * int(on_edge)
    for (x1, x2), on_edge in zip(X, support, strict=True)
]
view = pn.plot.view_around(X, 0.85)
pn.plot.data_space(X, y, names=names, view=view, ax=ax)
pn.plot.boundary(w, shade=False, ax=ax).set(xticks=[0, 1], yticks=[0, 1])
box = np.take(view, [[0, 2], [1, 2], [1, 3], [0, 3]])
band = pn.geometry.clip(box, [w[:2], -w[:2]], [-w[2] - margin * length, w[2] - margin * length])
ax.fill(*band.T, color=REFERENCE, alpha=0.18, linewidth=0)
gaps = []
for row in np.flatnonzero(support):
    gaps.append(np.linspace(X[row], X[row] - distances[row] * w[:2] / length, 3))
    ax.plot(*gaps[-1].T, color=REFERENCE, linewidth=2.5)
pn.plot.beside(f"{margin:.3f}", gaps[1][1], (w[1], -w[0]), color=REFERENCE, ax=ax)
plt.show()
