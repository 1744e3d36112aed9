"""
How does the rule learn to spot spam?
=====================================

After each mistake it adds the email to the weights, or subtracts it, and the boundary moves.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED

X, y = pn.datasets.emails()
START = pn.datasets.EMAILS_START
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}

steps = pn.trace(X, y, initial_weights=START)
print(steps)


def draw_update(k, ax):
    row, before, after = steps.rows[k], steps.history[k], steps.history[k + 1]
    x = f"({X[row, 0]}, {X[row, 1]}, 1)"
    title = f"Update {k + 1}: add {x}" if y[row] else f"Update {k + 1}: subtract {x}"
    pn.plot.data_space(X, np.where(y, "spam", "not spam"), ax=ax).set(title=title, **AXES)
    pn.plot.ring(X[row], ax=ax)
    pn.plot.beside("mistake", X[row], color=CLASH, ax=ax)
    pn.plot.boundary(before, shade=False, name="before", color=MUTED, ls=":", ax=ax)
    pn.plot.boundary(after, name="after", sides=["", "predicts\nspam"], ax=ax)


# %%
# The first four updates, two to a figure.

shown = range(min(steps.n_updates, 4))
for pair in filter(None, [shown[:2], shown[2:]]):
    figure, _ = pn.plot.panels(
        len(pair),
        height=4.1,
        description=f"Updates {pair[0] + 1} and {pair[-1] + 1}, a panel each. The misclassified "
        "email is ringed. The boundary is dotted before the update, and solid after it.",
    )
    for k, ax in zip(pair, figure.axes, strict=True):
        draw_update(k, ax)
    plt.show()
