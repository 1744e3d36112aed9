"""
Which weights should we keep from a run that never ends?
========================================================

The last weights depend on where the run is stopped. The pocket keeps the weights with the
fewest errors so far, and the averaged perceptron keeps the average over the whole run.

Needs the perceptron-notes package.
"""

import matplotlib.pyplot as plt
import numpy as np

import perceptron_notes as pn
from perceptron_notes.plot.style import MUTED, WEIGHTS

rng = np.random.default_rng(0)
y = np.arange(200) % 2
X = rng.normal(size=(200, 2)) + np.outer(2 * y - 1, [0.9, 0.6])
assert not pn.separability(X, y).separable

# %%
# Stop the same run after 1 epoch, 2 epochs, and so on, and see what each method would keep.

epochs = np.arange(1, 41)
methods = {"last": pn.train, "pocket": pn.pocket, "averaged": pn.averaged}
kept = {
    name: [method(X, y, max_epochs=stop, shuffle_seed=0) for stop in epochs]
    for name, method in methods.items()
}
errors = {name: np.array([(u.predict(X) != y).sum() for u in kept[name]]) for name in kept}
assert (np.diff(errors["pocket"]) <= 0).all()
assert (errors["pocket"] <= errors["last"]).all()
assert errors["averaged"][-1] < errors["pocket"][-1]
assert 5 * np.ptp(errors["averaged"][20:]) < np.ptp(errors["last"][20:])

figure, (left, right) = pn.plot.panels(
    2,
    height=3.9,
    description="Two overlapping clouds. The last boundaries of ten epochs point in many "
    "directions, and the averaged ones nearly coincide. The errors of the last weights "
    "jump from epoch to epoch, while those of the averaged and pocket weights stay low.",
)
pn.plot.data_space(X, y, view=(-4.5, 4.5, -4.5, 4.5), ax=left)
for last, average in zip(kept["last"][-10:], kept["averaged"][-10:], strict=True):
    pn.plot.boundary(last.weights, shade=False, color=MUTED, linewidth=0.6, ax=left)
    pn.plot.boundary(average.weights, shade=False, linewidth=1.2, ax=left)
pn.plot.label("averaged", (-3, 4.5), (0, 3), ax=left)
pn.plot.label("last", (0.2, 4.5), (0, 3), color=MUTED, ax=left)

right.plot(epochs, errors["last"], ".-", color=MUTED, linewidth=0.8)
right.plot(epochs, errors["averaged"], color=WEIGHTS)
right.plot(epochs, errors["pocket"], ":", color=WEIGHTS)
peak = errors["last"].argmax()
pn.plot.label("last", (epochs[peak], errors["last"][peak]), (6, 0), color=MUTED, ax=right)
pn.plot.label("averaged", (30, errors["averaged"][29]), (0, -4), ax=right)
pn.plot.label("pocket", (epochs[-1], errors["pocket"][-1]), (5, 0), ax=right)
right.set(xlabel="epochs", ylabel=f"misclassified, out of {len(y)}", xlim=(0, 50), ylim=(20, None))
right.set_xticks([0, 20, 40])
plt.show()
