"""
Why not give every input a feature of its own?
==============================================

Such a look-up table fits any training set, and learns nothing about any other input.
The task here is easy: are most of nine bits on?

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, WEIGHTS

N_BITS = 9
SIZES = [10, 20, 40, 80, 160, 320]

X = pn.datasets.corners(N_BITS)
y = X.sum(axis=1) > N_BITS / 2
rng = np.random.default_rng(0)
orders = [rng.permutation(len(X)) for _ in range(20)]


def score_on_new_examples(features, order, size):
    seen, new = order[:size], order[size:]
    run = pn.train(features[seen], y[seen])
    assert run.converged  # both kinds of feature fit the training examples perfectly
    return 100 * np.mean(run.predict(features[new]) == y[new])


figure, ax = pn.plot.panels(
    height=3.4,
    description="With more training examples, a perceptron on the raw bits classifies nearly all "
    "new examples correctly. A look-up table stays at about half.",
)
for name, features, look, color in [
    ("the bits themselves", X, "o-", WEIGHTS),
    ("a look-up table", pn.features.lookup_table(X), "D--", CLASH),
]:
    scores = [np.mean([score_on_new_examples(features, o, n) for o in orders]) for n in SIZES]
    ax.plot(SIZES, scores, look, color=color, markersize=5)
    pn.plot.beside(name, (SIZES[-1], scores[-1]), (-1, -1), color=color, ax=ax)
ax.set(xlabel=f"training examples, out of {len(X)}", ylabel="new examples correct (%)")
ax.set(title=f"Are most of the {N_BITS} bits on?", ylim=(35, 103))
plt.show()
