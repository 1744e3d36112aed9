"""
Which solutions does every update move toward?
==============================================

Those that are at least one input's length from that input's line, on the correct side.
They are called generously feasible, and are hatched here.

Needs the perceptron-notes package.
"""

from string import ascii_uppercase

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, REFERENCE, WEIGHTS

X, y = pn.datasets.abc()
w = np.array([1, 1])  # any weights strictly inside the feasible cone

scale = pn.geometry.generous_scale(w, X, y, bias=False)
star = scale * w
print(f"{w} becomes generously feasible when multiplied by {scale:g}")

# %%
# For one example the region is a half-plane. For several, it is where all of theirs overlap.

figure, (one, every) = pn.plot.panels(
    2,
    description="For one example, the hatched, generously feasible region starts one input's "
    "length from the line. For three examples it is a smaller wedge deep inside the feasible "
    "cone, and scaling up feasible weights reaches it.",
)
x = (2 * y[0] - 1) * X[0]
view = pn.plot.view_around([x, -x, x[::-1], -x[::-1], 2.2 * x], 0.2)
pn.plot.weight_space(X[:1], y[:1], bias=False, generous=True, names="A", view=view, ax=one)
one.set_title("One example")
pn.plot.arrow((0, 0), x, name=r"$\|\mathbf{x}\|$", color=REFERENCE, ax=one)

names, view = ascii_uppercase[: len(X)], pn.plot.view_around([-0.2 * star, 1.6 * star])
pn.plot.weight_space(X, y, bias=False, generous=True, names=names, view=view, ax=every)
every.set_title("All the examples")
every.plot(*np.transpose([w, star]), ":", color=REFERENCE)
every.plot(*w, "o", color=WEIGHTS)
every.plot(*star, "*", color=REFERENCE, markersize=13)
pn.plot.beside(r"$\mathbf{w}$", w, (1, 0), ax=every)
pn.plot.beside(
    rf"$\mathbf{{w}}^* = {scale:.3g}\,\mathbf{{w}}$", star, (1, -1), color=REFERENCE, ax=every
)
for ax, inside in [(one, 2 * x), (every, 1.5 * star)]:
    pn.plot.beside(
        "generously\nfeasible", np.outer([1, 0.95, 0.9], inside), (0, 0), color=FEASIBLE, ax=ax
    )
    ax.texts[-1].set_bbox({"facecolor": "white", "linewidth": 0, "pad": 2})
plt.show()
