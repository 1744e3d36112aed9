"""
How many labellings does one more example add?
==============================================

The examples' lines cut weight space into regions, one for each labelling that a perceptron can give
them. A new line adds one region for each region that it passes through.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

X = np.array([*pn.datasets.abc()[0], [3, 1]])

figure, axes = pn.plot.panels(
    2,
    height=3.8,
    description="The lines of three examples cut a flat weight space into six wedges, each "
    "marked with its outputs. A fourth line cuts two of the wedges in two, making eight.",
)
for ax, n in zip(axes, [3, 4], strict=True):
    for name, (x1, x2) in zip("ABCD", X[:n], strict=False):
        end = np.array([-x2, x1]) / np.hypot(x1, x2)
        look = {"color": WEIGHTS, "linewidth": 2.2} if name == "D" else {"color": MUTED}
        ax.plot(*np.transpose([-end, end]), **look)
        pn.plot.label(name, 1.11 * end, color=look["color"], ax=ax)

    # Write the outputs in the middle of each wedge.
    walls = np.arctan2(X[:n, 0], -X[:n, 1])
    walls = np.sort(np.concatenate([walls, walls + np.pi]) % (2 * np.pi))
    middles = (walls + np.append(walls[1:], walls[0] + 2 * np.pi)) / 2
    found = set()
    for w in np.column_stack([np.cos(middles), np.sin(middles)]):
        outputs = "".join(str(int(activation >= 0)) for activation in X[:n] @ w)
        found.add(outputs)
        pn.plot.label(outputs, 0.78 * w, ax=ax)
    assert len(found) == 2 * n
    ax.set(xlim=(-1.2, 1.2), ylim=(-1.2, 1.2), aspect="equal", xticks=[0], yticks=[0])
    ax.set(xlabel="$w_1$", ylabel="$w_2$")
    ax.set_title(f"{n} examples, {len(found)} regions", size="medium")
plt.show()
