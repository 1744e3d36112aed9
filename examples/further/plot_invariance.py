"""
What happens to the weights when we average over every shift?
=============================================================

Train on the two shifted patterns, with a feature for each pixel and for each pair of
neighbours. Every shift of a solution is a solution, so their average is one too. It has one
weight for all the pixels, and one for all the pairs.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

strips, is_a = pn.datasets.shifted_patterns()
features = pn.features.neighbour_products(strips)
run = pn.train(features, is_a, ties="mistake", shuffle_seed=0)

learned, bias = run.weights[:-1].reshape(2, 16), run.weights[-1]  # pixels, then pairs
shared = np.mean([np.roll(learned, shift, axis=1) for shift in range(16)], axis=0)
assert np.ptp(learned, axis=1).all() and not np.ptp(shared, axis=1).any()
for weights in (learned, shared):
    assert ((features @ weights.ravel() + bias >= 0) == is_a).all()

figure, axes = pn.plot.panels(
    2,
    height=3,
    description="The learned weights on sixteen pixels and sixteen pairs are uneven. "
    "Averaged over all shifts, the pixels share one weight and the pairs share another.",
)
places = np.arange(16) + np.array([[0], [19]])
titles = ["As learned", "Averaged over the shifts"]
for ax, weights, title in zip(axes, [learned, shared], titles, strict=True):
    ax.axhline(0, color=MUTED, linewidth=0.6)
    ax.vlines(places.ravel(), 0, weights.ravel(), color=WEIGHTS, linewidth=0.8)
    ax.plot(places.ravel(), weights.ravel(), "o", color=WEIGHTS, markersize=3.5)
    ax.set_xticks(places.mean(axis=1), ["pixels", "pairs"])
    ax.tick_params(axis="x", length=0)
    ax.set(ylabel="weight", ylim=(learned.min() - 1, learned.max() + 1))
    ax.set_title(title, size="medium")
plt.show()
