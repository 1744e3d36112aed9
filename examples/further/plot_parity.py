"""
How many bits must one feature see, for a perceptron to compute parity?
=======================================================================

All of them. Give the perceptron every product of up to :math:`r` of the :math:`m` bits, and ask for
a verdict.

Needs the perceptron-notes package.
"""

from math import comb

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, FEASIBLE, MUTED, NEGATIVE, POSITIVE, WEIGHTS

figure, ax = pn.plot.panels(
    width=3.8,
    height=3.5,
    description="A triangle of verdicts for parity, by the number of bits and the size of the "
    "largest product. Only those on the diagonal, where a product takes in every bit, are "
    "separable.",
)
for m in range(1, 8):
    bits, odd = pn.datasets.parity(m)
    for r in range(1, m + 1):
        separable = pn.separability(pn.features.products(bits, order=r), odd).separable
        assert separable == (r == m)
        marker, color = ("o", FEASIBLE) if separable else ("x", CLASH)
        ax.plot(m, r, marker, color=color, markersize=8, markeredgewidth=2)
pn.plot.label("separable", (4, 4), (-8, 6), color=FEASIBLE, ax=ax)
pn.plot.label("not separable", (5, 1), (0, -9), color=CLASH, ax=ax)
ax.set(xlabel="bits $m$", ylabel="most bits in one feature, $r$", ylim=(0, 7.5))
ax.set(xticks=range(1, 8), yticks=range(1, 8))
plt.show()

# %%
# Learn the parity of four bits, and then average the weights over the products of each size.
# The activation becomes a polynomial in the number of bits that are on.

m = 4
bits, odd = pn.datasets.parity(m)
run = pn.train(pn.features.products(bits, order=m), odd, ties="mistake")
assert run.converged
sizes = np.repeat(range(1, m + 1), [comb(m, j) for j in range(1, m + 1)])
activation = np.polynomial.Polynomial(run.weights[-1])
for j in range(1, m + 1):
    products_on = np.polynomial.Polynomial.fromroots(range(j)) / np.prod(range(1, j + 1))
    activation += run.weights[:-1][sizes == j].mean() * products_on
counts = np.arange(m + 1)
assert ((activation(counts) > 0) == counts % 2).all()

figure, ax = pn.plot.panels(
    height=3.2,
    description="The activation against the number of bits on, from zero to four. It is negative "
    "at even counts and positive at odd ones, so the curve crosses zero four times.",
)
ax.axhline(0, color=MUTED, linewidth=0.6)
ax.plot(*activation.linspace(200, [-0.05, m + 0.05]), color=WEIGHTS)
ax.plot(counts[1::2], activation(counts[1::2]), "o", color=POSITIVE, markersize=8)
ax.plot(counts[::2], activation(counts[::2]), "s", color=NEGATIVE, mfc="white", ms=8, mew=1.6)
pn.plot.label("odd", (1, activation(1)), (7, 3), color=POSITIVE, ax=ax)
pn.plot.label("even", (2, activation(2)), (0, -8), color=NEGATIVE, ax=ax)
ax.set(xlabel="bits on, $c$", ylabel="activation", xticks=counts)
ax.margins(y=0.18)
plt.show()
