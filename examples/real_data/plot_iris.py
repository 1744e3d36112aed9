"""
Does it work on real measurements?
==================================

Tell *Iris setosa* from two other irises by the size of their sepals. The measurements were
made by E. Anderson, published by R. A. Fisher, and come with scikit-learn.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_iris

import perceptron_notes as pn

COLUMNS = [0, 1]  # the length and the width of the sepal

iris = load_iris()
X = iris.data[:, COLUMNS]
y = np.where(iris.target == 0, "setosa", "other")
steps = pn.trace(X, y, max_epochs=10_000)
print(steps.reason)

# %%
# The gap is narrow and far from the origin, so the run is long. Nothing in the count of
# mistakes says that the end is near.

figure, (data, progress) = pn.plot.panels(
    2,
    description="Sepal width against length, with a line that separates setosa from the "
    "other irises. There are a few mistakes in each of hundreds of epochs, and then none.",
)
pn.plot.data_space(X, y, steps.weights, ax=data)
data.set(xlabel=iris.feature_names[COLUMNS[0]], ylabel=iris.feature_names[COLUMNS[1]])
pn.plot.mistakes(steps, ax=progress)
plt.show()
