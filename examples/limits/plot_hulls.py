"""
What does it look like when no line works?
==========================================

The convex hull of a class is every weighted average of its examples. Either the two hulls are
apart, and a line fits between them, or they share a point, and no line works.

Needs the perceptron-notes package.
"""

from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, NEGATIVE, POSITIVE, REFERENCE, WEIGHTS

X, y = pn.datasets.emails()
EXTRA, EXTRA_LABEL = (4, 1), 0
AROUND = np.array([(2, 0), (6, 4), (4, 0)])  # emails of the other class, with EXTRA between them
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}
# For the second figure, with no bias: each input times its sign, and one more.
SIGNED = dict(
    zip(["A", "−B", "C"], pn.geometry.inward_normals(*pn.datasets.abc(), bias=False), strict=True)
)
EXTRA_SIGNED = (-1, -1)

figure, axes = pn.plot.panels(
    2,
    height=4.1,
    description="The convex hulls of the spam and of the other emails are apart, with a line "
    "between them. The ninth email is not spam, but lies in the hull of the spam: it is a "
    "weighted average of three spam emails, each marked with its share.",
)
more = np.array([*X, EXTRA]), np.array([*y, EXTRA_LABEL])
view = pn.plot.view_around(more[0], 0.27)
for ax, (inputs, labels) in zip(axes, [(X, y), more], strict=True):
    pn.plot.data_space(inputs, np.where(labels, "spam", "not spam"), view=view, ax=ax).set(**AXES)
    pn.plot.hull(inputs[labels == 1], color=POSITIVE, ax=ax)
    pn.plot.hull(inputs[labels == 0], color=NEGATIVE, linestyle="--", ax=ax)
    if pn.separability(inputs, labels).separable:
        pn.plot.boundary(pn.max_margin(inputs, labels).weights, shade=False, ax=ax)
        ax.set_title("The hulls are apart")
    else:
        ax.set_title("The hulls overlap")

# The shares add up to 1, and their weighted average is the extra email.
shares = np.linalg.solve([*AROUND.T, np.ones(3)], [*EXTRA, 1])
assert (shares >= 0).all(), "EXTRA must lie between the three emails of AROUND."
for point, share in zip(AROUND, shares, strict=True):
    ax.plot(*np.transpose([point, EXTRA]), color=WEIGHTS, linewidth=1)
    text = f"({point[0]}, {point[1]})\nshare {Fraction(share).limit_denominator(1000)}"
    pn.plot.beside(text, point, point - EXTRA, ax=ax)
place = EXTRA + np.ptp(inputs, axis=0) * [0.3, -0.25]
pointer = {"arrowstyle": "->", "color": WEIGHTS, "shrinkB": 6}
ax.annotate(f"{EXTRA} is\nin both", EXTRA, place, va="center", arrowprops=pointer)
plt.show()

# %%
# Gordan's theorem needs only one hull, that of the signed inputs. If it misses the origin, its
# nearest point p is a solution: every signed input is on the side that p points to.

figure, axes = pn.plot.panels(
    2,
    description="The hull of three signed inputs misses the origin. The line through the origin at "
    "right angles to its nearest point p has the whole hull on one side. With a fourth signed "
    "input, the hull holds the origin, and there is no such line.",
)
view = pn.plot.view_around([*SIGNED.values(), EXTRA_SIGNED], 0.22)
for ax, signed in zip(axes, [SIGNED, SIGNED | {"new": EXTRA_SIGNED}], strict=True):
    points, ones = np.array(list(signed.values())), np.ones(len(signed))
    pn.plot.data_space(points, ones, names=list(signed), view=view, ax=ax)
    ax.set(xlabel="$s\\,x_1$", ylabel="$s\\,x_2$")
    pn.plot.hull(points, ax=ax)
    if pn.separability(points, ones, bias=False).separable:
        best = pn.max_margin(points, ones, bias=False)
        p = best.margin * best.weights
        along = np.array([p[1], -p[0]])
        pn.plot.boundary(p, shade=False, ax=ax).set_title("The hull misses the origin")
        ax.plot(*(0.3 * np.array([p, p + along, along])).T, color=WEIGHTS, linewidth=0.8)
        pn.plot.arrow((0, 0), p, color=REFERENCE, ax=ax)
        pn.plot.beside(r"$\mathbf{p}$", p, p, color=REFERENCE, ax=ax)
        ax.plot(0, 0, "o", color=WEIGHTS, markersize=5)
    else:
        ax.set_title("The hull holds the origin")
        ax.plot(0, 0, "X", color=CLASH, markersize=11, markeredgecolor="white")
    pn.plot.beside("origin", (0, 0), (-1, -1), ax=ax)
plt.show()
