"""A tiny network with one hidden layer: just enough to show features being learned."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._input.arrays import as_count
from ._input.cases import Schema, as_cases
from ._input.overflow import without_overflow
from ._text import Progress, Readable, counted
from ._types import Floats, Signs

MAX_STARTS = 20
MAX_HIDDEN = 1000
MAX_STEPS = 1000
SMALL_LOSS = 0.01


@dataclass(frozen=True, eq=False, repr=False)
class Network(Readable):
    """The result of :func:`train_network`: tanh hidden units that feed one neuron.

    It is true if it classifies every training example correctly.
    """

    hidden_weights: Floats
    """A row for each hidden unit, with one weight per feature, then its bias."""
    output_weights: Floats
    """One weight per hidden unit, then the bias."""
    n_errors: int
    """The number of training examples that the network misclassifies."""
    losses: Floats
    """The mean loss at the start that was kept, and after each step of gradient descent from it."""
    _schema: Schema

    def hidden(self, X: ArrayLike) -> Floats:
        """The learned features: for each row of ``X``, the output of each hidden unit.

        Examples
        --------
        >>> X, y = pn.datasets.gate("XNOR")
        >>> pn.separability(pn.networks.train_network(X, y).hidden(X), y).separable
        True
        """
        return np.tanh(_layer(self._schema.read(X), self.hidden_weights))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The network's output for each row of ``X``, in the labels it was trained on.

        Examples
        --------
        >>> pn.networks.train_network(*pn.datasets.gate("XOR")).predict([[1, 0], [1, 1]])
        array([1, 0])
        """
        positive = _layer(self.hidden(X), self.output_weights) >= 0
        return self._schema.labels.take(positive.view("uint8"))

    def __bool__(self) -> bool:
        return self.n_errors == 0

    def __str__(self) -> str:
        units, errors = len(self.hidden_weights), counted(self.n_errors, "training example")
        return f"A network with {counted(units, 'hidden unit')}; it misclassifies {errors}."


def _layer(inputs: Floats, weights: Floats) -> Floats:
    return without_overflow(lambda: with_ones(inputs) @ weights.T, "The activation", by_row=True)


def with_ones(inputs: Floats) -> Floats:
    return np.concatenate([inputs, np.ones((len(inputs), 1))], axis=1)


def descend(W: Floats, v: Floats, X: Floats, s: Floats, rate: float) -> Floats:
    """Take one step downhill. W has a row for each hidden unit; v is the output neuron."""
    # Forward: from the inputs, through the hidden units, to the loss on each example.
    h = np.tanh(with_ones(X) @ W.T)
    a = with_ones(h) @ v
    loss = np.logaddexp(0, -s * a)  # log(1 + exp(-s a)): small if a has the correct sign
    # Backward, by the chain rule: the slope of the mean loss at each activation.
    at_output = -s * (1 - np.exp(-loss)) / len(X)
    at_hidden = np.outer(at_output, v[:-1]) * (1 - h**2)  # the slope of tanh is 1 - tanh²
    # The step: each weight moves against its own slope.
    v -= rate * at_output @ with_ones(h)
    W -= rate * at_hidden.T @ with_ones(X)
    return loss


def _centre_and_scale(inputs: Floats, signs: Signs) -> tuple[Floats, Floats]:
    """Medians, which far examples cannot pull, with both classes given equal weight."""
    balanced = np.vstack([np.resize(inputs[signs == s], inputs.shape) for s in np.unique(signs)])
    centre = np.median(balanced, axis=0)
    offsets = abs(balanced - centre)
    typical, largest = np.quantile(offsets, [0.5, 1], axis=0)
    return centre, np.select([typical > largest / 1e6, largest > 0], [typical, largest], 1)


def _descent(W: Floats, v: Floats, X: Floats, s: Floats) -> tuple[Floats, Floats, Floats]:
    """The last weights whose loss was measured, and the mean loss at each step up to them."""
    losses, rate = [np.inf], 0.5
    for _ in range(MAX_STEPS):
        measured = W.copy(), v.copy()
        each = descend(W, v, X, s, rate)
        losses.append(each.mean())
        if losses[-1] < SMALL_LOSS and each.max() < np.log(2):  # the loss of a tie
            break
        rate *= 1.05 if losses[-1] < losses[-2] else 0.5
    return *measured, np.array(losses[1:])


def train_network(X: ArrayLike, y: ArrayLike, *, n_hidden: int = 2, seed: int = 0) -> Network:
    """Learn both layers by gradient descent on the logistic loss.

    The learning rate grows a little after each step that lowers the loss, and is halved
    after any other. A start ends when every example is correct and the loss is below
    0.01, or after 1,000 steps.

    This is not the perceptron rule and has no guarantee: a start can get stuck. Up to
    20 random starts are drawn from ``seed``, and the first with the fewest errors is
    kept. ``X`` and ``y`` are as for :func:`~perceptron_notes.train`, and ``n_hidden``
    may be up to 1000.

    Returns
    -------
    :class:`Network`

    Examples
    --------
    >>> pn.networks.train_network(*pn.datasets.gate("XNOR"))
    A network with 2 hidden units; it misclassifies 0 training examples.
    """
    cases = as_cases(X, y, bias=True)
    n_hidden = as_count(n_hidden, "n_hidden", most=MAX_HIDDEN)
    rng = np.random.default_rng(as_count(seed, "seed", least=0))
    # Learn on columns of size about 1, and undo that afterwards.
    centre, scale = _centre_and_scale(cases.inputs, cases.signs)
    inputs, signs = (cases.inputs - centre) / scale, cases.signs.astype(float)
    tries: list[Network] = []
    with Progress() as progress:
        while len(tries) < MAX_STARTS and not any(tries):
            progress.show(f"start {len(tries) + 1} of at most {MAX_STARTS}")
            W = rng.normal(size=(n_hidden, cases.n_weights)) / np.sqrt(len(scale))
            W, v, losses = _descent(W, rng.normal(size=n_hidden + 1), inputs, signs)
            W[:, :-1] /= scale
            W[:, -1] -= W[:, :-1] @ centre
            wrong = (_layer(np.tanh(_layer(cases.inputs, W)), v) >= 0) != (signs > 0)
            tries.append(Network(W, v, int(wrong.sum()), losses, cases.schema))
    return min(tries, key=lambda network: network.n_errors)
