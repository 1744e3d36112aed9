"""
What does the cone look like with three weights?
================================================

AND has two inputs and a bias, so its weight space has three axes, and each example is a plane.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, MUTED, NEGATIVE, POSITIVE, WEIGHTS

X, y = pn.datasets.gate("AND")
TURN, TILT = np.radians([-28, 20])  # where the cone is seen from

steps = pn.trace(X, y)
print(pn.feasible_cone(X, y).kind, "with the run ending at", steps.weights)

# %%
# Cut the cone at the bias where the run ends. Three examples make a wall each. The fourth,
# (0, 0), is classified correctly wherever those three are.

bias = steps.weights[2]
reach = 1.4 * max(np.abs(steps.weights).max(), 1)
normals = pn.geometry.inward_normals(X, y)
square = [[w1, w2, bias] for w1, w2 in reach * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])]
corners = pn.geometry.clip(square, normals)
across = [np.cos(TURN), np.sin(TURN), 0]
up = [-np.sin(TURN) * np.sin(TILT), np.cos(TURN) * np.sin(TILT), np.cos(TILT)]
on_page = np.transpose([across, up])

figure, (solid, flat) = pn.plot.panels(
    2,
    description="A cone with three walls hangs from the origin, toward positive w1 and w2 and "
    "negative bias, and the run on AND ends on one wall. A slice of the cone is a triangle, whose "
    "sides belong to the examples (0, 1), (1, 0) and (1, 1).",
)
solid.set(title="The cone", aspect="equal")
solid.axis("off")
solid.margins(0.1, 0.25)
for name, tip in zip(
    ["$w_1$", "$w_2$", "$b$"], np.diag([0.6, 0.6, 0.3]) * reach @ on_page, strict=True
):
    pn.plot.arrow((0, 0), tip, color=MUTED, ax=solid)
    pn.plot.beside(name, tip, tip, color=MUTED, ax=solid)
solid.fill(*(corners @ on_page).T, color=FEASIBLE, alpha=0.25, linewidth=0)

flat.set(title=f"Its slice at $b = {bias:g}$", xlabel="$w_1$", ylabel="$w_2$", aspect="equal")
flat.axis(pn.plot.view_around([*corners[:, :2], (0, 0)], 0.42))
flat.fill(*corners[:, :2].T, color=FEASIBLE, alpha=0.25, linewidth=0)
for (x1, x2), label, normal in zip(X, y, normals, strict=True):
    side = corners[np.isclose(corners @ normal, 0)]
    if len(side) == 2:
        color, dashes = (POSITIVE, "-") if label else (NEGATIVE, "--")
        solid.fill(*(np.array([0 * normal, *side]) @ on_page).T, color=FEASIBLE, alpha=0.1, lw=0)
        solid.plot(*(np.array([side[0], 0 * normal, side[1]]) @ on_page).T, color=FEASIBLE, lw=0.8)
        solid.plot(*(side @ on_page).T, dashes, color=color)
        flat.plot(*side[:, :2].T, dashes, color=color)
        places = np.linspace(*side[:, :2], 5)[1:-1]
        place = max(places, key=lambda place: np.linalg.norm(place - steps.weights[:2]))
        pn.plot.beside(f"wall of\n({x1}, {x2})", place, -normal[:2], color=color, ax=flat)
for ax, end, side in [(solid, steps.weights @ on_page, -1), (flat, steps.weights[:2], 1)]:
    ax.plot(*end, "o", color=WEIGHTS)
    pn.plot.beside("learned", end, (0, side), ax=ax)
plt.show()
