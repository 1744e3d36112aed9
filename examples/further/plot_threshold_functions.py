"""
How many functions of a few bits can one perceptron compute?
============================================================

Ask for a verdict on every truth table of up to four bits. For more bits, Cover's count is an
upper bound, and it is soon a tiny share of all the tables.

Needs the perceptron-notes package.
"""

from math import comb

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import FEASIBLE, REFERENCE

# %%
# Swapping 0 and 1 in some of the inputs reorders a table, and does not change its verdict.
# So one verdict serves for all the tables that turn into one another.


def threshold_functions(m):
    X, tables = pn.datasets.corners(m), pn.datasets.corners(2**m)
    rows = np.arange(2**m)
    codes = [tables[:, rows ^ flipped] @ 2 ** rows[::-1] for flipped in rows]
    kinds, sizes = np.unique(np.min(codes, axis=0), return_counts=True)
    return int(sizes @ [pn.separability(X, tables[kind]).separable for kind in kinds])


counts = {m: threshold_functions(m) for m in range(1, 5)}
bounds = {m: 2 * sum(comb(2**m - 1, j) for j in range(m + 1)) for m in range(1, 7)}
assert all(counts[m] <= bounds[m] for m in counts)
print(counts)

figure, ax = pn.plot.panels(
    height=3.4,
    description="The share of truth tables that one perceptron can compute, on a logarithmic axis, "
    "against the number of bits. The exact shares lie on or under Cover's bound, which falls "
    "ever faster.",
)
share = {m: bound / 2**2**m for m, bound in bounds.items()}
ax.semilogy(list(share), list(share.values()), "--", marker="_", color=REFERENCE)
ax.plot(list(counts), [count / 2**2**m for m, count in counts.items()], "o", color=FEASIBLE)
pn.plot.label("exact", (3, counts[3] / 2**8), (0, -8), color=FEASIBLE, ax=ax)
pn.plot.label("Cover's bound", (5.5, np.sqrt(share[5] * share[6])), (-8, 0), color=REFERENCE, ax=ax)
ax.set(xlabel="bits $m$", ylabel="share of all tables", xticks=list(bounds))
ax.set_yticks([1, 1e-3, 1e-6, 1e-9, 1e-12])
plt.show()
