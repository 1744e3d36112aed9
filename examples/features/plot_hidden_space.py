"""
What does the output neuron see?
================================

Each hidden unit draws one line across the inputs. The output neuron sees only their two
answers, and in that space one line is enough.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn

X, y = pn.datasets.gate("XNOR")
HIDDEN = np.array([[1, 1, -1.5], [-1, -1, 0.5]])  # a row for each hidden unit, with the bias last
OUTPUT = np.array([1, 1, -0.5])

H = (X @ HIDDEN[:, :2].T + HIDDEN[:, 2] >= 0).astype(int)
view = pn.plot.view_around(X, 0.6)

figure, (inputs, hidden) = pn.plot.panels(
    2,
    description="Two parallel lines cross the inputs of XNOR: one cuts off (1, 1), and the other "
    "(0, 0). In the space of the two hidden units, (0, 1) and (1, 0) land on the same point, and "
    "one line separates it from the other two.",
)
pn.plot.data_space(X, y, names=[f"({x1}, {x2})" for x1, x2 in X], view=view, ax=inputs)
inputs.set(title="The inputs", xticks=[0, 1], yticks=[0, 1])
for name, weights in zip(["$h_1 = 1$", "$h_2 = 1$"], HIDDEN, strict=True):
    pn.plot.boundary(weights, sides=["", name], ax=inputs)

names = ["from " + "\nand ".join(f"({x1}, {x2})" for x1, x2 in X[(h == H).all(axis=1)]) for h in H]
pn.plot.data_space(H, y, names=names, view=view, ax=hidden)
pn.plot.boundary(OUTPUT, sides=["", "outputs 1"], ax=hidden)
hidden.set(title="The hidden units", xlabel="$h_1$", ylabel="$h_2$", xticks=[0, 1], yticks=[0, 1])
plt.show()
