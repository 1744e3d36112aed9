"""
Do four linear classifiers find the same line?
==============================================

No. They have the same neuron and different losses, so on the same emails each ends with
its own boundary.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

import perceptron_notes as pn

X, y = pn.datasets.emails()
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}

logistic = LogisticRegression().fit(X, y)
svm = SVC(kernel="linear", C=1e6).fit(X, y)  # so large a C makes the margin hard
boundaries = {
    "perceptron": pn.train(X, y, ties="mistake").weights,
    "Adaline": np.linalg.lstsq(np.column_stack([X, np.ones(len(X))]), 2 * y - 1, rcond=None)[0],
    "logistic": np.append(logistic.coef_, logistic.intercept_),
    "SVM": np.append(svm.coef_, svm.intercept_),
}
for name, weights in boundaries.items():
    print(f"{name:10}", weights.round(2))

figure, axes = pn.plot.panels(
    2,
    height=4.1,
    description="Four boundaries on the emails, two to a panel. All separate the classes. The "
    "support vector machine's is furthest from the nearest emails.",
)
for ax, names in zip(axes, [["perceptron", "SVM"], ["Adaline", "logistic"]], strict=True):
    pn.plot.data_space(X, np.where(y, "spam", "not spam"), ax=ax).set(**AXES)
    for name, dashes in zip(names, ["solid", "dashed"], strict=True):
        pn.plot.boundary(
            boundaries[name], shade=False, name=f"{name}\n({dashes})", linestyle=dashes, ax=ax
        )
plt.show()
