"""
Why does adding the input help?
===============================

With no bias, the perceptron outputs 1 on the side of its boundary that the weights point to.
Adding a misclassified example turns the weights toward it, and the boundary turns with them.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, POSITIVE

x = np.array([2, 1])
START = (-2, 2)

before = np.array(START)
after = before + x
view = pn.plot.view_around([x, -x, before, after], 0.25)

figure, (first, second) = pn.plot.panels(
    2,
    description="Before the update, the example x lies outside the side that the weights point "
    "to. After x is added to the weights, the boundary has turned, and x lies inside.",
)
first.set_title(rf"Before: $\mathbf{{w \cdot x}} = {before @ x:g}$")
second.set_title(rf"After: $\mathbf{{w \cdot x}} = {after @ x:g}$")
for ax in (first, second):
    pn.plot.data_space([x], [1], names=["x"], view=view, ax=ax)
pn.plot.arrow((0, 0), before, name=r"$\mathbf{w}$", ax=first)
pn.plot.arrow((0, 0), before, name=r"old $\mathbf{w}$", color=MUTED, ax=second)
pn.plot.arrow(before, after, name=r"add $\mathbf{x}$", color=POSITIVE, ax=second)
pn.plot.arrow((0, 0), after, name=r"new $\mathbf{w}$", ax=second)
for ax, w in [(first, before), (second, after)]:
    pn.plot.boundary(w, sides=["outputs 0", "outputs 1"], ax=ax)
plt.show()
