"""
What does it look like when no line works?
==========================================

The convex hull of a class is every weighted average of its examples. Either the two hulls are
apart, and a line fits between them, or they share a point, and no line works.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, REFERENCE, WEIGHTS

X, y = pn.datasets.emails()
EXTRA, EXTRA_LABEL = (4, 1), 0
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
    "between them. With one more email the hulls overlap, and a cross marks a point in both.",
)
more = np.array([*X, EXTRA]), np.array([*y, EXTRA_LABEL])
for ax, (inputs, labels) in zip(axes, [(X, y), more], strict=True):
    verdict = pn.separability(inputs, np.where(labels, "spam", "not spam"))
    pn.plot.verdict(verdict, ax=ax).set(**AXES)
    ax.set_title("The hulls are apart" if verdict.separable else "The hulls overlap")
    if not verdict.separable:
        pn.plot.beside("in both", verdict.witness @ inputs, (-1, 0), color=CLASH, ax=ax)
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
