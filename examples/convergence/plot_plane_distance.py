r"""
How far are the weights from an example's line?
===============================================

The line is at right angles to :math:`x`. So the distance is the length of the part of
:math:`w` along :math:`x`, which is :math:`w \cdot x / \|x\|`.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, POSITIVE, REFERENCE, WEIGHTS

x, w = np.array([3, 4]), np.array([1, 2])

unit = x / np.linalg.norm(x)
distance = w @ unit
part = distance * unit
foot = w - part
print(f"w.x = {w @ x}, the length of x is {np.linalg.norm(x):g}, the distance is {distance:g}")

figure, ax = pn.plot.panels(
    height=4.2,
    description="The line of x, with x at right angles to it. The distance from w to the line is "
    "as long as the part of w along x.",
)
view = pn.plot.view_around([x, w, part, foot, -0.2 * x, (-x[1] / 2, x[0] / 2)], 0.12)
pn.plot.weight_space([x], [1], bias=False, view=view, ax=ax)
along = 0.06 * np.array([x[1], -x[0]])
ax.plot(*np.transpose([0.06 * x, 0.06 * x + along, along]), color=POSITIVE, linewidth=0.8)
pn.plot.arrow((0, 0), x, color=POSITIVE, ax=ax)
ax.plot(*np.transpose([0 * x, part]), color=REFERENCE, lw=6, alpha=0.6, solid_capstyle="butt")
ax.plot(*np.transpose([w, foot]), "--", color=REFERENCE, linewidth=2)
ax.plot(*np.transpose([w, part]), ":", color=MUTED)
ax.plot(*w, "o", color=WEIGHTS)
pn.plot.beside(rf"$\mathbf{{x}} = ({x[0]}, {x[1]})$", x, (-1, 0), color=POSITIVE, ax=ax)
pn.plot.beside(rf"$\mathbf{{w}} = ({w[0]}, {{{w[1]}}})$", w, foot, ax=ax)
pn.plot.beside(f"distance\n{distance:.3g}", (w + foot) / 2, foot, color=REFERENCE, ax=ax)
formula = rf"$\mathbf{{w \cdot x}}\ /\ \|\mathbf{{x}}\| = {distance:.3g}$"
words = r"projection of $\mathbf{w}$"
pn.plot.beside(f"{words}\n{formula}", part * 0.6 - foot / 4, -foot, color=REFERENCE, ax=ax)
pn.plot.beside(r"$\mathbf{w \cdot x} = 0$", np.outer([-7, -6, 4], along), -x, color=POSITIVE, ax=ax)
plt.show()
