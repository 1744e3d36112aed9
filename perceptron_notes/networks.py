"""A tiny network with one hidden layer: just enough to show features being learned."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._input.arrays import as_count
from ._input.cases import Schema, as_cases
from ._text import Progress, Readable, counted
from ._types import Floats, Signs

MAX_STARTS = 20
MAX_HIDDEN = 1000
DECAY = 1e-4  # keeps the weights finite once every case is right


@dataclass(frozen=True, eq=False, repr=False)
class Network(Readable):
    """The result of :func:`train_network`: tanh hidden units that feed one threshold unit."""

    hidden_weights: Floats
    """A row for each hidden unit, with one weight per feature, then its bias."""
    output_weights: Floats
    """One weight per hidden unit, then the bias."""
    n_errors: int
    """The number of training cases that the network gets wrong."""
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
        """The network's answer for each row of ``X``, in the labels it was trained on.

        Examples
        --------
        >>> pn.networks.train_network(*pn.datasets.gate("XOR")).predict([[1, 0], [1, 1]])
        array([1, 0])
        """
        positive = _layer(self.hidden(X), self.output_weights) >= 0
        return self._schema.labels.take(positive.view("uint8"))

    def __str__(self) -> str:
        return (
            f"A network with {counted(len(self.hidden_weights), 'hidden unit')}, "
            f"wrong on {counted(self.n_errors, 'training case')}."
        )


def _layer(inputs: Floats, weights: Floats) -> Floats:
    return inputs @ weights[..., :-1].T + weights[..., -1]


def _unpack(packed: Floats, n_features: int) -> tuple[Floats, Floats]:
    n_hidden = (len(packed) - 1) // (n_features + 2)
    return packed[: -n_hidden - 1].reshape(n_hidden, -1), packed[-n_hidden - 1 :]


def _loss_and_gradient(packed: Floats, inputs: Floats, signs: Signs) -> tuple[float, Floats]:
    into_hidden, into_output = _unpack(packed, inputs.shape[1])
    hidden = np.tanh(_layer(inputs, into_hidden))
    agreement = signs * _layer(hidden, into_output)
    loss = np.logaddexp(0, -agreement).mean() + DECAY * packed @ packed / 2
    # The chain rule, from the output's activation back to the hidden units'.
    at_output = -signs * np.exp(-np.logaddexp(0, agreement)) / len(signs)
    at_hidden = np.outer(at_output, into_output[:-1]) * (1 - hidden**2)
    first = np.column_stack([at_hidden.T @ inputs, at_hidden.sum(axis=0)])
    gradient = np.concatenate([first.ravel(), at_output @ hidden, [at_output.sum()]])
    return float(loss), gradient + DECAY * packed


def train_network(X: ArrayLike, y: ArrayLike, *, n_hidden: int = 2, seed: int = 0) -> Network:
    """Learn both layers by following the gradient of a smooth stand-in for the count of errors.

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
    A network with 2 hidden units, wrong on 0 training cases.
    """
    from scipy.optimize import minimize

    cases = as_cases(X, y, bias=True)
    n_hidden, n_features = as_count(n_hidden, "n_hidden", most=MAX_HIDDEN), cases.inputs.shape[1]
    rng = np.random.default_rng(as_count(seed, "seed", least=0))
    # Learn on columns that run from -1 to 1, then fold that change into the first layer.
    standard, restore = cases.rescaled()
    tries = []
    with Progress() as progress:
        for start in range(MAX_STARTS):
            progress.show(f"start {start + 1} of at most {MAX_STARTS}")
            packed = minimize(
                _loss_and_gradient,
                rng.normal(size=n_hidden * (n_features + 2) + 1),
                args=(standard.inputs, cases.signs),
                jac=True,
                method="L-BFGS-B",
                options={"maxiter": 500},
            ).x
            into_hidden, into_output = _unpack(packed, n_features)
            into_hidden = np.array([restore(unit) for unit in into_hidden])
            positive = _layer(np.tanh(_layer(cases.inputs, into_hidden)), into_output) >= 0
            n_errors = int((positive != (cases.signs > 0)).sum())
            tries.append(Network(into_hidden, into_output, n_errors, cases.schema))
            if n_errors == 0:
                break
    return min(tries, key=lambda network: network.n_errors)
