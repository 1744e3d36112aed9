"""
Which real tasks can a perceptron learn, and how quickly?
=========================================================

Take each class against the rest, in three data sets that come with scikit-learn:
irises (E. Anderson and R. A. Fisher), handwritten digits (E. Alpaydin and C. Kaynak) and
breast tumours (W. H. Wolberg, W. N. Street and O. L. Mangasarian).

Needs the perceptron-notes package and scikit-learn.
"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn import datasets
from sklearn.linear_model import Perceptron
from sklearn.preprocessing import scale

import perceptron_notes as pn
from perceptron_notes.plot.style import CLASH, MUTED, REFERENCE

iris, digits, cancer = datasets.load_iris(), datasets.load_digits(), datasets.load_breast_cancer()
tasks = {str(name): (iris.data, iris.target == k) for k, name in enumerate(iris.target_names)}
tasks |= {f"digit {k}": (digits.data, digits.target == k) for k in range(10)}
tasks["malignant"] = cancer.data, cancer.target == 0

# %%
# Which are separable?
# --------------------
# Standardising a column shifts it and rescales it. The weights and the bias can undo both,
# so it never changes the verdict.

separable = {}
for name, (X, y) in tasks.items():
    verdict = pn.separability(X, y)
    assert pn.separability(scale(X), y).separable == verdict.separable
    if verdict.separable:
        separable[name] = X, y
    else:
        print(f"{name}: not separable; {np.count_nonzero(verdict.witness)} examples in the witness")
print("separable:", ", ".join(separable))

# %%
# With its default settings, scikit-learn's ``Perceptron`` stops when its loss stops falling.
# Errors that it leaves are no evidence against separability.

short = [name for name, (X, y) in separable.items() if Perceptron().fit(X, y).score(X, y) < 1]
print(f"It leaves errors on {len(short)} of {len(separable)} separable tasks:", ", ".join(short))

# %%
# The bound against the real number of updates
# --------------------------------------------
# Standardising does change the margin and the radius, and so the length of the run.
# A ``+`` marks a run that had not finished at the epoch limit.

EPOCHS = 100_000
results = {"raw": [], "standardised": []}
print(f"{'':10}{'raw':>21}{'standardised':>21}\n{'':10}" + f"{'updates':>12}{'bound':>9}" * 2)
for name, (X, y) in separable.items():
    line = f"{name:10}"
    for form, inputs in zip(results, [X, scale(X)], strict=True):
        run, best = pn.train(inputs, y, max_epochs=EPOCHS), pn.max_margin(inputs, y)
        results[form].append((run.n_updates, best.mistake_bound, run.converged))
        line += f"{run.n_updates:>11,}{' ' if run.converged else '+'}{best.mistake_bound:>9.1e}"
    print(line)

figure, axes = pn.plot.panels(
    2,
    description="For each separable task, the real number of updates and the mistake bound, on "
    "raw and on standardised features. The bound is far above the real number, and standardising "
    "lowers it most for the tumour data.",
)
for ax, (form, rows) in zip(axes, results.items(), strict=True):
    for k, (updates, bound, converged) in enumerate(rows):
        ax.plot([updates, bound], [k, k], color=MUTED, linewidth=0.6)
        ax.plot(updates, k, "o" if converged else ">", color=CLASH)
        ax.plot(bound, k, "|", color=REFERENCE, markersize=10, markeredgewidth=2)
    pn.plot.label("updates", (rows[0][0], 0), (0, 7), color=CLASH, ax=ax)
    pn.plot.label("bound", (rows[0][1], 0), (6, 0), color=REFERENCE, ax=ax)
    ax.set(xscale="log", xlim=(0.01, 1e17), xticks=[1, 1e4, 1e8, 1e12, 1e16])
    ax.set(title=form.capitalize(), ylim=(len(rows) - 0.5, -1.2))
    ax.set_yticks(range(len(separable)), separable)
plt.show()

# %%
# What standardising changes
# --------------------------
# In the figure a triangle is a run that had not finished. Every run stays well under its bound.
#
# Standardising helps most where the columns have very different sizes, as the tumour
# measurements do: their bound falls by many powers of ten. But it is not always a help. A pixel
# that is almost never on has a tiny spread, so standardising makes its few values huge.
# The longest input is then far longer than a typical one, and for most digits the bound goes up.

raw, standardised = (np.array(rows) for rows in results.values())
change = dict(zip(separable, standardised[:, 1] / raw[:, 1], strict=True))
assert (raw[:, 0] < raw[:, 1] / 2).all() and (standardised[:, 0] < standardised[:, 1] / 2).all()
assert change["malignant"] < 1e-6 and np.median(list(change.values())) > 1
for form, inputs in zip(results, [digits.data, scale(digits.data)], strict=True):
    lengths = np.linalg.norm(inputs, axis=1)
    print(f"{form} digits: longest {lengths.max():.0f}, median {np.median(lengths):.0f}")
for name, factor in change.items():
    print(f"{name:10} bound times {factor:.2g}")
