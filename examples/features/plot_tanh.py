"""
Why replace the step with a smooth curve?
=========================================

The step is flat, so a small change to a weight does not change its output. The function
tanh has the same shape, and a slope everywhere.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

REACH = 3

z = np.linspace(-REACH, REACH, 201)

figure, (step, smooth) = pn.plot.panels(
    2,
    height=2.6,
    description="The step is flat at 0, and jumps to 1 where the activation reaches 0. The curve "
    "tanh rises smoothly from minus 1 to 1.",
)
step.plot([-REACH, 0, np.nan, 0, REACH], [0, 0, np.nan, 1, 1], color=WEIGHTS, linewidth=2)
step.plot(0, 0, "o", color=WEIGHTS, markerfacecolor="white")
step.plot(0, 1, "o", color=WEIGHTS)
pn.plot.beside("flat: no slope", (-REACH / 2, 0), (0, 1), ax=step)
smooth.plot(z, np.tanh(z), color=WEIGHTS, linewidth=2)
pn.plot.beside("a slope\nto follow", (0.4, np.tanh(0.4)), (1, -1), ax=smooth)
for ax, title in [(step, "The step"), (smooth, "tanh")]:
    ax.axvline(0, color=MUTED, linewidth=0.4, zorder=1)
    ax.set(title=title, xlabel="activation", ylabel="output", ylim=(-1.2, 1.2), yticks=[-1, 0, 1])
plt.show()
