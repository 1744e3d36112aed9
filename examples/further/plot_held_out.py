"""
Do the pocket and the average help on new examples?
===================================================

Compare them with the last weights and with logistic regression, on examples held out from
training. The data comes with scikit-learn: irises (E. Anderson and R. A. Fisher), handwritten
digits (E. Alpaydin and C. Kaynak) and breast tumours (W. H. Wolberg, W. N. Street and
O. L. Mangasarian).

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn import datasets
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.preprocessing import StandardScaler

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED, WEIGHTS

iris, digits, cancer = datasets.load_iris(), datasets.load_digits(), datasets.load_breast_cancer()
tasks = {
    "digits": (digits.data, digits.target % 2 == 1),  # odd or even
    "tumours": (cancer.data[:, :10], cancer.target == 0),  # malignant or benign
    "irises": (iris.data[50:], iris.target[50:] == 2),  # virginica or versicolor
}
METHODS = ["last", "pocket", "averaged", "logistic"]

# %%
# Each split trains on 70% of the examples and holds out the rest. The scaling is fitted on the
# training part alone, and all four methods get the same splits.


def held_out_errors(X, y):
    splits = StratifiedShuffleSplit(30, test_size=0.3, random_state=0).split(X, y)
    for seed, (train, test) in enumerate(splits):
        scaled = StandardScaler().fit(X[train]).transform(X)
        examples, options = (scaled[train], y[train]), {"max_epochs": 20, "shuffle_seed": seed}
        best, average = pn.pocket(*examples, **options), pn.averaged(*examples, **options)
        logistic = LogisticRegression().fit(*examples)
        models = [best.run, best, average, logistic]
        yield [100 * np.mean(model.predict(scaled[test]) != y[test]) for model in models]


errors = {name: np.array(list(held_out_errors(*task))) for name, task in tasks.items()}

figure, ax = pn.plot.panels(
    width=4.4,
    height=5.4,
    description="Held-out error of four methods on three tasks, with a dot for each split and a "
    "bar at the mean. On digits and tumours the last weights are worst, and the averaged weights "
    "are close to logistic regression. On irises the spread hides any difference.",
)
rng = np.random.default_rng(0)
rows = 1 + np.arange(len(METHODS)) + 5.5 * np.arange(len(tasks))[:, None]
for (name, table), heights in zip(errors.items(), rows, strict=True):
    pn.plot.label(name, (0, heights[0] - 1), ax=ax).texts[-1].set(weight="bold", ha="left")
    for method, column, height in zip(METHODS, table.T, heights, strict=True):
        scatter = height + rng.uniform(-0.25, 0.25, len(column))
        color = MUTED if method == "logistic" else CLASH
        ax.plot(column, scatter, ".", color=color, alpha=0.55, markeredgewidth=0)
        ax.plot(column.mean(), height, "|", color=WEIGHTS, markersize=15, markeredgewidth=2)
ax.set_yticks(rows.ravel(), METHODS * len(tasks))
ax.set(xlabel="held-out examples misclassified (%)", ylim=(rows.max() + 0.8, -0.6))
plt.show()
