"""
What do the weights and the bias do to the boundary?
====================================================

The bias slides the line. The other weights turn it: as an arrow, they are at right angles
to the line, and point to the side that outputs 1.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, POSITIVE, WEIGHTS

W, TURNED = np.array([2, 1]), np.array([0, 2])
BIASES = [3, 0, -3]

reach = 1.6 * np.abs([W, TURNED]).max()
figure, (slide, turn) = pn.plot.panels(
    2,
    height=4,
    description="Three biases give three parallel lines. Two weight arrows give two lines through "
    "the origin, each at right angles to its arrow, which points to the side that outputs 1.",
)
for ax in (slide, turn):
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    ax.set(xlabel="$x_1$", ylabel="$x_2$")

slide.set_title(f"Changing $b$ slides the line\n$(w_1, w_2) = ({W[0]}, {{{W[1]}}})$")
for b in BIASES:
    if b == BIASES[-1]:
        pn.plot.boundary([*W, b], sides=["", "outputs 1"], ax=slide)
    else:
        pn.plot.boundary([*W, b], shade=False, color=MUTED, linestyle=":", ax=slide)
    nearest = -b * W / (W @ W)
    slide.text(
        *nearest,
        f"$b = {{{b}}}$",
        ha="center",
        va="center",
        bbox={"fc": "white", "lw": 0, "pad": 2},
    )

turn.set_title("Changing $(w_1, w_2)$ turns it\n$b = 0$")
for w, color in [(TURNED, MUTED), (W, WEIGHTS)]:
    along = np.array([-w[1], w[0]]) * (1 if w is TURNED else -1)
    turn.plot(*(0.17 * np.array([w, w + along, along])).T, color=color, linewidth=0.8)
    pn.plot.arrow((0, 0), w, color=color, ax=turn)
    pn.plot.beside(f"$({w[0]}, {{{w[1]}}})$", w, w, color=color, ax=turn)
pn.plot.boundary(TURNED, shade=False, color=MUTED, ls=":", ax=turn)
pn.plot.boundary(W, ax=turn)
both = W / np.linalg.norm(W) + TURNED / np.linalg.norm(TURNED)  # on that side of both lines
pn.plot.label("outputs 1", 0.8 * reach * both / abs(both).max(), color=POSITIVE, ax=turn)
plt.show()
