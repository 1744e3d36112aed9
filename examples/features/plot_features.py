"""
Can better features solve the two hard problems?
================================================

Yes. One product solves XNOR, and products of neighbouring pixels solve the shifted patterns.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn

GATE = "XNOR"
X, y = pn.datasets.gate(GATE)
strips, is_a = pn.datasets.shifted_patterns()

print(pn.train(pn.features.products(X), y))
features = pn.features.neighbour_products(strips)
print(pn.train(features, is_a).reason)

# %%
# To see why, add up the old features, and add up the new ones. These two numbers are
# enough to separate the classes, and only the second is new.

figure, (gate, patterns) = pn.plot.panels(
    2,
    height=3.4,
    description="The product of the two bits lifts the example (1, 1) above the others, so a line "
    "separates XNOR. Every shift of A has one pair of neighbours on, and every shift of B has two.",
)
sums = np.column_stack([X.sum(axis=1), X.prod(axis=1)])
names = [" and ".join(f"({x1}, {x2})" for x1, x2 in X[(sums == s).all(axis=1)]) for s in sums]
pn.plot.data_space(sums, y, names=names, view=pn.plot.view_around(sums, 0.35), ax=gate)
if pn.separability(sums, y).separable:
    pn.plot.boundary(pn.max_margin(sums, y).weights, ax=gate)
gate.set(title=GATE, xlabel="$x_1 + x_2$", ylabel="$x_1 x_2$", xticks=[0, 1, 2], yticks=[0, 1])

a, b = np.column_stack([half.sum(axis=1) for half in np.hsplit(features, 2)])[[0, -1]]
halfway = [*(a - b), (b @ b - a @ a) / 2]
names = ["every shift of A", "every shift of B"]
view = pn.plot.view_around([a - 0.7, a + 0.7, b - 0.7, b + 0.7], 0)
pn.plot.data_space([a, b], [1, 0], halfway, names=names, view=view, ax=patterns)
patterns.set(title="Shifted patterns", xlabel="pixels on", ylabel="neighbouring pairs on")
patterns.set(xticks=[a[0], b[0]], yticks=[a[1], b[1]], box_aspect=0.7)
plt.show()
