"""
Do four linear classifiers find the same line?
==============================================

No. They have the same neuron and different losses, so each ends with its own boundary.
Adaline's loss also counts examples that are far away on the correct side.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.transforms import offset_copy
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, REFERENCE, WEIGHTS

X, y = pn.datasets.emails()
START = pn.datasets.EMAILS_START
FAR_SPAM = [(11, 1), (12, 0), (12, 2), (13, 1)]
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}

more_X, more_y = np.array([*X, *FAR_SPAM]), np.append(y, [1] * len(FAR_SPAM))
with_ones = np.column_stack([more_X, np.ones(len(more_X))])

perceptron = pn.train(X, y, initial_weights=START).weights
machine = SVC(kernel="linear", C=1e6).fit(X, y)  # so large a C makes the margin hard
widest = np.append(machine.coef_, machine.intercept_)
adaline = np.linalg.lstsq(with_ones, 2 * more_y - 1, rcond=None)[0]
regression = LogisticRegression().fit(more_X, more_y)
logistic = np.append(regression.coef_, regression.intercept_)
wrong = (with_ones @ adaline >= 0) != more_y
assert wrong.any()
assert ((with_ones @ logistic >= 0) == more_y).all()

figure, (near, far) = pn.plot.panels(
    2,
    height=4.1,
    description="On the eight emails, the perceptron's boundary leans to one side, and the "
    "support vector machine's is in the middle of the widest empty band. With more spam far away, "
    "Adaline's boundary misclassifies an email, and that of logistic regression does not.",
)
for ax, inputs, labels in [(near, X, y), (far, more_X, more_y)]:
    view = pn.plot.view_around(inputs, 0.25 if ax is near else 0.15)
    pn.plot.data_space(inputs, np.where(labels, "spam", "not spam"), view=view, ax=ax)
    ax.set(**AXES, box_aspect=1)
near.set_title("The eight emails")
far.set_title("With more spam, far away")

box = np.take(near.axis(), [[0, 2], [1, 2], [1, 3], [0, 3]])
band = pn.geometry.clip(box, [widest[:2], -widest[:2]], [-1 - widest[2], widest[2] - 1])
near.fill(*band.T, color=REFERENCE, alpha=0.18, linewidth=0)
pn.plot.ring(more_X[wrong], ax=far)
pn.plot.beside("Adaline's\nmistake", more_X[wrong], (1, 1), color=CLASH, ax=far)
# The last number says where the name goes: its height, as a share of the panel's.
for ax, name, weights, color, dashes, share in [
    (near, "support vector machine", widest, REFERENCE, "-", 0.29),
    (near, "perceptron", perceptron, WEIGHTS, "--", 0.83),
    (far, "logistic regression", logistic, REFERENCE, "-", 0.73),
    (far, "Adaline", adaline, WEIGHTS, "--", 0.76),
]:
    print(f"{name:22}", weights.round(2))
    pn.plot.boundary(weights, shade=False, color=color, linestyle=dashes, ax=ax)
    w1, w2, b = weights
    x2 = np.interp(share, [0, 1], ax.get_ylim())
    along = {"rotation": np.degrees(np.arctan(-w1 / w2)), "transform_rotates_text": True}
    look = {"ha": "center", "va": "bottom", "rotation_mode": "anchor", "color": color}
    lifted = offset_copy(ax.transData, figure, x=-2, y=2, units="points")  # clear of the boundary
    ax.text(-(w2 * x2 + b) / w1, x2, name, transform=lifted, **along, **look)
plt.show()
