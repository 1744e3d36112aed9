"""
Does a perceptron still know a digit after it has moved?
========================================================

Often not. Each weight belongs to one position, so a shifted image meets other weights. The
handwritten digits were collected by E. Alpaydin and C. Kaynak, and come with scikit-learn.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED, WEIGHTS

ONE, ZERO = 3, 7  # the digits with label 1 and label 0
N_TRAINING = 60
SHIFTS = [0, 1, 2]  # pixels to the right, with wrap-around

digits = load_digits()
rows = np.isin(digits.target, [ONE, ZERO])
X, y = digits.data[rows], (digits.target[rows] == ONE).astype(int)
run = pn.train(X[:N_TRAINING], y[:N_TRAINING])
X, y = X[N_TRAINING:], y[N_TRAINING:]
shifted = np.array(
    [np.roll(X.reshape(-1, 8, 8), shift, axis=2).reshape(-1, 64) for shift in SHIFTS]
)
outputs = np.array([run.predict(images) for images in shifted])

# %%
# Among the images whose answer changes, show the clearest.

flips = (outputs[0] == 1) & (outputs[-1] == 0)
clearness = X @ X[y == 1].mean(axis=0)
row = np.lexsort([-clearness, ~flips, y == 0])[0]

figure, ax = pn.plot.panels(
    width=4.5,
    height=2.1,
    description=f"The learned weights, a {ONE} that the perceptron calls a {ONE}, and the same "
    f"image shifted to the right, which it calls a {ZERO}.",
)
ax.axis("off")
places = [ax.inset_axes([left, 0.14, 0.3, 0.72]) for left in (0, 0.35, 0.7)]
pn.plot.patterns(run.weights[:64].reshape(8, 8), totals=False, ax=places[0])
places[0].set_title("the weights", size="medium")
for place, k, title in [(places[1], 0, "as given"), (places[2], -1, f"shifted by {SHIFTS[-1]}")]:
    pn.plot.patterns(shifted[k, row].reshape(8, 8), color=WEIGHTS, totals=False, ax=place)
    place.set_title(title, size="medium")
    answer, color = (ONE, WEIGHTS) if outputs[k, row] else (ZERO, CLASH)
    place.set_xlabel(f"answer: {answer}", color=color, weight="bold")
plt.show()

# %%
# Now shift every image that it was not trained on.

accuracy = 100 * (outputs == y).mean(axis=1)
figure, ax = pn.plot.panels(
    height=3,
    description="The share of new images that are classified correctly falls with each pixel of "
    "shift, from nearly all to about half.",
)
bars = ax.bar(SHIFTS, accuracy, width=0.55, color=MUTED, alpha=0.5)
ax.bar_label(bars, fmt="{:.0f}%", padding=2)
ax.axhline(50, color=WEIGHTS, linestyle=":", linewidth=1)
ax.set(xlim=(SHIFTS[0] - 0.5, SHIFTS[-1] + 1.2), ylim=(0, 110), xticks=SHIFTS, yticks=[0, 50, 100])
ax.set(xlabel="shift to the right, in pixels", ylabel="classified correctly (%)")
pn.plot.beside("guessing", (SHIFTS[-1] + 0.8, 50), (0, 1), ax=ax)
plt.show()
