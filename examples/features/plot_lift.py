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
from perceptron_notes.plot.style import MUTED, WEIGHTS

x = np.array([-2, -1, 0, 1, 2])
y = (abs(x) <= 1).astype(int)
HEIGHT = 2.5

lifted = np.column_stack([x, x**2])
view = pn.plot.view_around(lifted, 0.2)

figure, (flat, raised) = pn.plot.panels(
    2,
    height=3.7,
    description="Five points on a line: the middle three have label 1, and the ends have label 0. "
    "Plotted against their squares, the ends rise, and a level line separates the classes. "
    "It meets the curve of squares twice, which gives two cuts of the number line.",
)
pn.plot.data_space(x, y, view=(*view[:2], -1, 1), ax=flat)
flat.set(title="One input: not separable", xlabel="$x_1$", xticks=x)
flat.spines["bottom"].set(position="zero")
flat.tick_params(length=0, pad=10)
pn.plot.data_space(lifted, y, view=view, ax=raised)
raised.set(title="Two inputs: separable", xlabel="$x_1$", ylabel="$x_1^2$", xticks=x)
curve = np.linspace(x.min(), x.max())
raised.plot(curve, curve**2, ":", color=MUTED, linewidth=1)
pn.plot.boundary([0, -1, HEIGHT], ax=raised)
pn.plot.beside(f"$x_1^2 = {HEIGHT}$", (x.mean(), HEIGHT), (0, 1), ax=raised)
for cut in np.sqrt(HEIGHT) * np.array([-1, 1]):
    pn.plot.arrow((cut, HEIGHT), (cut, view[2]), color=MUTED, ax=raised)
    raised.plot(cut, HEIGHT, "o", color=WEIGHTS, markersize=4, zorder=6)
    pn.plot.beside("cut", (cut, view[2]), (cut, 1), ax=raised)
plt.show()
