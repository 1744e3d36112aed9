"""
When can a line separate the two classes?
=========================================

Data is linearly separable if a straight line can have one class on each side, touching
neither. One more example can make that impossible.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import NEGATIVE, POSITIVE

X, y = pn.datasets.emails()
EXTRA, EXTRA_LABEL = (4, 1), 0
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}

figure, axes = pn.plot.panels(
    2,
    height=4.1,
    description="A line separates the eight emails. With one more email that is not spam, in the "
    "middle of the spam, no line does.",
)
more = np.array([*X, EXTRA]), np.array([*y, EXTRA_LABEL])
for ax, (inputs, labels) in zip(axes, [(X, y), more], strict=True):
    pn.plot.data_space(inputs, np.where(labels, "spam", "not spam"), ax=ax).set(**AXES)
    if pn.separability(inputs, labels).separable:
        pn.plot.boundary(pn.max_margin(inputs, labels).weights, ax=ax)
        ax.set_title("Linearly separable")
    else:
        ax.set_title("Not linearly separable")
color = POSITIVE if EXTRA_LABEL else NEGATIVE
pn.plot.beside("the ninth email", EXTRA, (0, 1), color=color, ax=axes[1])
plt.show()
