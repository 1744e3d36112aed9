"""
What do learned hidden units do?
================================

They bend the space until a straight boundary is enough. Two of them learn XNOR here.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED

X, y = pn.datasets.gate("XNOR")

network = pn.networks.train_network(X, y)
H = network.hidden(X)
print(network)
print(H.round(2))

# %%
# Each hidden unit's output is 0 on its line, and near 1 or -1 far from it.

figure, (inputs, hidden) = pn.plot.panels(
    2,
    description="The inputs of XNOR, and a line for each hidden unit. After the hidden units, the "
    "two examples with label 1 are at one point, and a straight line separates the classes.",
)
names = np.array([f"({x1}, {x2})" for x1, x2 in X])
pn.plot.data_space(X, y, names=names, view=pn.plot.view_around(X, 0.5), ax=inputs)
inputs.set(title="The inputs", xticks=[0, 1], yticks=[0, 1])
for name, weights in zip(["$h_1 = 0$", "$h_2 = 0$"], network.hidden_weights, strict=True):
    pn.plot.boundary(weights, shade=False, color=MUTED, ax=inputs)
    normal = weights[:2]
    middle = X.mean(axis=0) - (X.mean(axis=0) @ normal + weights[2]) * normal / (normal @ normal)
    inputs.text(*middle, name, ha="center", va="center", bbox={"fc": "white", "lw": 0, "pad": 2})

names = ["from " + "\nand ".join(names[np.linalg.norm(H - h, axis=1) < 0.3]) for h in H]
pn.plot.data_space(
    H, y, network.output_weights, names=names, view=(-1.8, 1.8, -1.8, 1.8), ax=hidden
)
hidden.set(title="The hidden units", xlabel="$h_1$", ylabel="$h_2$")
plt.show()
