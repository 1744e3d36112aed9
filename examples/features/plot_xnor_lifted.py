"""
Where is the flat boundary that separates XNOR?
===============================================

The product of the two inputs is a third feature. It lifts one corner of the square, and then
a plane fits between the classes.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, NEGATIVE, POSITIVE, WEIGHTS

X, y = pn.datasets.gate("XNOR")
w = np.array([-1, -1, 2, 0.5])  # for x1, x2 and their product, with the bias last
VIEWS = {"The corner (1, 1) is lifted": (20, 14), "The same, seen from the side": (45, 0)}

square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
lifted = np.column_stack([X, X.prod(axis=1)])
names = np.array([f"({x1}, {x2})" for x1, x2 in X])


def on_floor(inputs):
    return np.column_stack([inputs, np.zeros(len(inputs))])


def on_plane(inputs):
    return np.column_stack([inputs, -(inputs @ w[:2] + w[3]) / w[2]])


def seen_from(turn, tilt):
    """The matrix that takes a point in three dimensions to its place on the page."""
    across = [np.cos(turn), np.sin(turn), 0]
    up = [-np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), np.cos(tilt)]
    return np.transpose([across, up])


figure, axes = pn.plot.panels(
    2,
    height=3.4,
    description="The square of XNOR's inputs lies flat, and its corner (1, 1) is lifted to height "
    "1. A sloping plane passes under (0, 0) and the lifted corner, which have label 1, and over "
    "(1, 0) and (0, 1), which have label 0. From the side, the plane looks like a line.",
)
for ax, (title, (turn, tilt)) in zip(axes, VIEWS.items(), strict=True):
    page = seen_from(*np.radians([turn, tilt]))
    ax.set(title=title, aspect="equal", xlim=(-0.4, 1.75), ylim=(-0.45, 1.4))
    ax.axis("off")
    ax.fill(*(on_floor(square) @ page).T, fill=False, color=MUTED, linewidth=0.8)
    for name, tip in zip(
        ["$x_1$", "$x_2$", "$x_1 x_2$"], np.diag([1.5, 1.75, 1]) @ page, strict=True
    ):
        if tilt or not tip[0]:  # from the side, the two axes of the floor hide each other
            pn.plot.arrow((0, 0), tip, color=MUTED, ax=ax)
            pn.plot.beside(name, tip, tip, color=MUTED, ax=ax)
    plane = on_plane(square) @ page
    ax.fill(*plane.T, facecolor=(MUTED, 0.2), edgecolor=WEIGHTS, linewidth=1.3, zorder=3)

    points, feet, marks = lifted @ page, on_floor(X) @ page, on_plane(X) @ page
    for row, (point, foot, mark) in enumerate(zip(points, feet, marks, strict=True)):
        color, shape, face = (POSITIVE, "o", POSITIVE) if y[row] else (NEGATIVE, "s", "white")
        ax.plot(*np.transpose([foot, point]), ":", color=MUTED, linewidth=1)
        ax.plot(*np.transpose([point, mark]), color=color, linewidth=1.5)
        ax.plot(*point, shape, color=color, mfc=face, mew=1.6, markersize=8, zorder=6)
        here = np.flatnonzero(np.isclose(points, point).all(axis=1))
        if row == here[0]:
            offset = (-8, 0) if not X[row].any() else (0, 8 * np.sign(point[1] - mark[1]))
            if len(here) == 1 and X[row].tolist() == [0, 1]:  # the axis of x₂ passes just below
                offset = (1, -7)
            pn.plot.label(" and ".join(names[here]), point, offset, color=color, ax=ax)
    pn.plot.beside("the plane", np.linspace(plane[2], plane[3], 5)[1:-1], (-1, 1), ax=ax)
plt.show()
