"""
How can one more feature make data separable?
=============================================

On a line, no single cut has the middle points on one side and both ends on the other. Give each
point its square as a second feature, and a straight line does it.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED

x = np.array([-2, -1, 0, 1, 2])
y = (abs(x) <= 1).astype(int)
HEIGHT = 2.5

lifted = np.column_stack([x, x**2])
view = pn.plot.view_around(lifted, 0.2)

figure, (flat, raised) = pn.plot.panels(
    2,
    height=3.7,
    description="Five points on a line: the middle three have label 1, and the ends have label 0. "
    "Plotted against their squares, the ends rise, and a level line separates the classes.",
)
pn.plot.data_space(x, y, view=(*view[:2], -1, 1), ax=flat)
flat.set(title="One feature: not separable", xlabel="$x$", xticks=x)
pn.plot.data_space(lifted, y, view=view, ax=raised)
raised.set(title="Two features: separable", xlabel="$x$", ylabel="$x^2$", xticks=x)
curve = np.linspace(x.min(), x.max())
raised.plot(curve, curve**2, ":", color=MUTED, linewidth=1)
pn.plot.boundary([0, -1, HEIGHT], ax=raised)
pn.plot.beside(f"$x^2 = {HEIGHT}$", (x.mean(), HEIGHT), (0, 1), ax=raised)
plt.show()
