"""
Can a straight line tell spam from other email?
===============================================

Each email is two numbers, so it is a point. A perceptron is a line between the points.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED, WEIGHTS

X, y = pn.datasets.emails()
START = pn.datasets.EMAILS_START
NEW = (3, 1)
AXES = {"xlabel": "$x_1$: links in the email", "ylabel": "$x_2$: times you wrote to the sender"}

labels = np.where(y, "spam", "not spam")
learned = pn.train(X, y, initial_weights=START).weights
view = pn.plot.view_around([*X, NEW])
sides = ["predicts\nnot spam", "predicts\nspam"]

figure, ax = pn.plot.panels(
    description="Eight emails as points. Spam has many links and comes from senders you seldom "
    "wrote to, so it lies toward the bottom right.",
)
pn.plot.data_space(X, y, names=labels, view=view, ax=ax).set(**AXES)
plt.show()

# %%
# A first guess looks only at the number of links.

figure, ax = pn.plot.panels(
    height=4.1,
    description="The first guess is a vertical line at three links. One email on each side of it "
    "is misclassified, and is ringed.",
)
pn.plot.data_space(X, labels, view=view, ax=ax).set(**AXES)
wrong = X[(X @ START[:2] + START[2] >= 0) != y]
pn.plot.ring(wrong, ax=ax)
for x in wrong:
    pn.plot.beside("misclassified", x, X.mean(axis=0) - x, color=CLASH, ax=ax)
pn.plot.boundary(START, sides=sides, ax=ax)
plt.show()

# %%
# The perceptron rule moves the line until no email is misclassified.

# sphinx_gallery_thumbnail_number = 3
figure, ax = pn.plot.panels(
    height=4.1,
    description="The learned boundary slopes across the faint first guess. All the spam is on one "
    "side of it, and all the other emails are on the other.",
)
pn.plot.data_space(X, labels, view=view, ax=ax).set(**AXES)
pn.plot.boundary(START, shade=False, name="first guess", color=MUTED, ls=":", ax=ax)
pn.plot.boundary(learned, name="learned", sides=sides, ax=ax)
plt.show()

# %%
# The line also gives an answer for an email that it has never seen.

figure, ax = pn.plot.panels(
    height=4.1,
    description="The learned boundary, and a new email marked with a question mark. It lies on "
    "the side that predicts spam.",
)
pn.plot.data_space(X, labels, view=view, ax=ax).set(**AXES)
pn.plot.ring(NEW, color=WEIGHTS, ax=ax)
pn.plot.label("?", NEW, ax=ax)
pn.plot.beside("new email", NEW, ax=ax)
pn.plot.boundary(learned, sides=sides, ax=ax)
plt.show()
