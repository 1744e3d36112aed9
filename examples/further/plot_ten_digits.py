"""
What does a perceptron with ten classes learn?
==============================================

It has weights for each class, and answers with the class whose activation is largest. After a
mistake it adds the image to the correct class, and subtracts it from the class that it chose.
The handwritten digits were collected by E. Alpaydin and C. Kaynak, and come with scikit-learn.

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits

import perceptron_notes as pn
from perceptron_notes.plot.style import POSITIVE, WEIGHTS

N_TRAINING, EPOCHS = 1200, 10

digits = load_digits()
X, y = np.column_stack([digits.data, np.ones(len(digits.data))]), digits.target
W = np.zeros((10, X.shape[1]))
for _ in range(EPOCHS):
    for x, label in zip(X[:N_TRAINING], y[:N_TRAINING], strict=True):
        answer = (W @ x).argmax()
        if answer != label:
            W[label] += x
            W[answer] -= x
correct = (X @ W.T).argmax(axis=1) == y
print(f"{correct[N_TRAINING:].mean():.1%} of the other images are classified correctly")

figure, ax = pn.plot.panels(
    width=4.6,
    height=4.6,
    description="For each digit, its average image above a picture of its weights. The weights are "
    "positive where ink counts for the digit, and negative where ink counts against it.",
)
ax.axis("off")
for digit, weights in enumerate(W):
    average = X[:N_TRAINING][y[:N_TRAINING] == digit].mean(axis=0)
    pictures = [("average", average, WEIGHTS), ("weights", weights, POSITIVE)]
    for row, (name, pixels, color) in enumerate(pictures):
        bottom = 0.76 - 0.52 * (digit // 5) - 0.22 * row
        place = ax.inset_axes([digit % 5 / 5, bottom, 0.185, 0.21])
        pn.plot.patterns(pixels[:64].reshape(8, 8), color=color, totals=False, ax=place)
        place.set(title="" if row else digit, ylabel="" if digit % 5 else name)
plt.show()
