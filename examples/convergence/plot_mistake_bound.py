r"""
How close does the rule come to its mistake bound?
==================================================

From zero weights the rule makes at most :math:`(R/\gamma)^2` mistakes, where :math:`\gamma`
is the widest margin and :math:`R` is the length of the longest input.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED, REFERENCE

X, y = pn.datasets.clouds(40, margin=0.2, seed=3)

best = pn.max_margin(X, y, bias=False)
print(best)

figure, ax = pn.plot.panels(
    height=4.4,
    description="Two clouds of examples either side of an empty band through the origin, of "
    "half-width gamma. A circle of radius R holds every example.",
)
pn.plot.margin(best, view=1.17 * best.radius * np.array([-1, 1, -1, 1]), ax=ax)
ax.add_patch(plt.Circle((0, 0), best.radius, fill=False, color=MUTED, linewidth=0.8))
furthest = X[np.linalg.norm(X, axis=1).argmax()]
along = 0.55 * best.radius * np.array([-best.weights[1], best.weights[0]])
pn.plot.arrow((0, 0), furthest, name="$R$", color=MUTED, ax=ax)
pn.plot.arrow(along, along + best.margin * best.weights, name=r"$\gamma$", color=REFERENCE, ax=ax)
plt.show()

# %%
# Now shrink the margin, on two kinds of data. Random clouds stay far under the bound.
# Examples of equal length at right angles to one another, each with label 0, meet it
# exactly: no update helps any other example.


def measure(X, y):
    best = pn.max_margin(X, y, bias=False)
    run = pn.train(X, y, bias=False, max_epochs=1_000_000)
    assert run.converged and run.n_updates <= best.mistake_bound
    return best.margin / best.radius, run.n_updates


clouds = np.array(
    [
        measure(*pn.datasets.clouds(500, n_features=10, margin=margin, seed=seed))
        for margin in np.geomspace(0.5, 0.005, 9)
        for seed in range(5)
    ]
)
tight = np.array([measure(np.eye(n), np.zeros(n)) for n in (4, 16, 64, 256, 1024)])

figure, ax = pn.plot.panels(
    description="Mistakes against the margin, on logarithmic axes. As the margin shrinks, random "
    "clouds fall further below the bound, while examples at right angles lie exactly on it.",
)
ratios = np.array([0.7, 0.004])
ax.loglog(ratios, ratios**-2.0, "--", color=REFERENCE)
ax.plot(*clouds.T, ".", color=MUTED)
ax.plot(*tight.T, "D", color=CLASH)
ax.set(xlabel=r"margin $\gamma / R$, shrinking to the right", ylabel="mistakes", xlim=ratios)
on_bound = np.geomspace(*ratios, 9)[-2:2:-1, None] ** [1, -2]
pn.plot.beside(r"the bound $(R/\gamma)^2$", on_bound, (-1, 1), color=REFERENCE, ax=ax)
pn.plot.beside("examples at\nright angles", tight[-2::-1], (-1, 1), color=CLASH, ax=ax)
pn.plot.beside("random clouds", clouds[len(clouds) // 2 :], (1, -1), color=MUTED, ax=ax)
plt.show()
