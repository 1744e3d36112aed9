"""
What do learned weights look like?
==================================

An image of 8 by 8 pixels is 64 inputs, so its 64 weights make a picture too. The handwritten
digits were collected by E. Alpaydin and C. Kaynak, and come with scikit-learn.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits

import perceptron_notes as pn
from perceptron_notes.plot.style import POSITIVE, WEIGHTS

ONE, ZERO = 3, 7  # the digits with label 1 and label 0
N_TRAINING = 60

digits = load_digits()
rows = np.flatnonzero(np.isin(digits.target, [ONE, ZERO]))[:N_TRAINING]
X, y = digits.data[rows], (digits.target[rows] == ONE).astype(int)
steps = pn.trace(X, y)
print(steps.reason)


def picture(values, column, row, title, ax, color=POSITIVE):
    place = ax.inset_axes([column + 0.1, row + 0.17, 0.8, 0.8], transform=ax.transData)
    pn.plot.patterns(values[:64].reshape(8, 8), color=color, totals=False, ax=place)
    place.set_title(title, size="medium", pad=3)


figure, ax = pn.plot.panels(
    height=2.2, description=f"A handwritten {ONE} and a handwritten {ZERO}, each 8 by 8 pixels."
)
ax.set(xlim=(0, 2), ylim=(1, 0), aspect="equal")
ax.axis("off")
for column, (digit, label) in enumerate([(ONE, 1), (ZERO, 0)]):
    row = next(row for row in [*steps.rows, *range(len(X))] if y[row] == label)
    picture(X[row], column, 0, f"a {digit}: label {label}", ax, WEIGHTS)
plt.show()

# %%
# Each update adds an image to the weights, or subtracts one. Positive weights are blue.
# Negative weights are orange, with a minus sign.

# sphinx_gallery_thumbnail_number = 2
n_shown = min(steps.n_updates, 4)
figure, ax = pn.plot.panels(
    height=1.45 * n_shown,
    description=f"A row for each update: the old weights, plus a {ONE} or minus a {ZERO}, give the "
    f"new weights. They end positive where only a {ONE} has ink, and negative where only a "
    f"{ZERO} has.",
)
ax.set(xlim=(0, 3), ylim=(1.05 * n_shown, 0), aspect="equal")
ax.axis("off")
for k in range(n_shown):
    x, label, row = X[steps.rows[k]], y[steps.rows[k]], 1.05 * k
    picture(steps.history[k], 0, row, "old weights" if k else "zero weights", ax)
    picture(x, 1, row, f"add a {ONE}" if label else f"subtract a {ZERO}", ax, WEIGHTS)
    picture(steps.history[k + 1], 2, row, f"after update {k + 1}", ax)
    for column, symbol in [(1, "+" if label else "−"), (2, "=")]:
        ax.text(column, row + 0.57, symbol, size=14, ha="center", va="center")
plt.show()
