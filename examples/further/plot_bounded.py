r"""
Do the weights run away when no weights work?
=============================================

No. The rule never stops, but its weights stay within a fixed distance of the origin.
The margin proof only keeps their length under :math:`R\sqrt{k}` after :math:`k` updates.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, REFERENCE, WEIGHTS

rng = np.random.default_rng(0)
y = np.arange(60) % 2
X = rng.normal(size=(60, 2)) + np.outer(2 * y - 1, [0.6, 0.4])
assert not pn.separability(X, y, bias=False).separable

# %%
# Follow one run from far away, and one from zero weights for much longer.

far = pn.trace(X, y, bias=False, initial_weights=[-9, 10], max_epochs=12, shuffle_seed=0)
long = pn.trace(X, y, bias=False, max_epochs=500, shuffle_seed=0)
lengths = np.linalg.norm(long.history[1:], axis=1)
k = np.arange(1, len(lengths) + 1)
bound = np.linalg.norm(X, axis=1).max() * np.sqrt(k)
assert (lengths <= bound).all() and lengths.max() < bound[-1] / 20
assert np.linalg.norm(far.history[50:], axis=1).max() <= lengths.max()
print(f"In {long.n_updates:,} updates from zero, the greatest length is {lengths.max():.2f}.")

figure, (left, right) = pn.plot.panels(
    2,
    height=3.5,
    description="Weights that start far away walk toward the origin and then wander in a "
    "small tangle beside it. Over thousands of updates the length of the weights stays "
    "level, while the bound R times root k keeps rising.",
)
left.axhline(0, color=MUTED, linewidth=0.4)
left.axvline(0, color=MUTED, linewidth=0.4)
left.plot(*far.history.T, color=WEIGHTS, linewidth=0.5)
left.plot(*far.history[0], "o", color=WEIGHTS, mfc="white")
left.set(xlabel="$w_1$", ylabel="$w_2$", xlim=(-10.5, 5.5), ylim=(-4, 12), aspect="equal")
pn.plot.label("start", far.history[0], (6, 3), ax=left)

right.plot(k, lengths, color=WEIGHTS, linewidth=0.4)
right.plot(k, bound, "--", color=REFERENCE)
right.set(xscale="log", xlim=(1, k[-1]), ylim=(0, 20), xlabel="updates $k$", ylabel="length")
pn.plot.label(r"$R\sqrt{k}$", (k[20], bound[20]), (8, 0), color=REFERENCE, ax=right)
pn.plot.label("the weights", (700, lengths.max()), (0, 5), ax=right)
plt.show()
