"""Train a perceptron, and say how the run ended."""

from dataclasses import dataclass
from typing import Any, Unpack

from numpy.typing import ArrayLike, NDArray

from .._input.arrays import TIE_SIGNS
from .._input.cases import Schema
from .._text import Readable, counted, vector
from .._types import Floats, Ties
from .learner import Learner, Outcome
from .options import Options, takes_options
from .outputs import outputs_one


@dataclass(frozen=True, eq=False, repr=False)
class Unit(Readable):
    """A neuron (a binary threshold unit) with fixed weights."""

    weights: Floats
    """One weight per feature, then the bias if there is one."""
    ties: Ties
    """What an activation of exactly 0 means; see :func:`train`."""
    _schema: Schema
    _plain: Floats  # the weights before the learning rate scaled, and so rounded, them

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The neuron's output for each row of ``X``, in the labels it was trained on.

        Columns are matched by name, if both ``X`` and the training data have names.

        Examples
        --------
        >>> run = pn.train([[1], [5]], ["small", "large"])
        >>> run.predict([[0], [9]]).tolist()
        ['small', 'large']
        """
        inputs = self._schema.read(X, check_finite=False)
        try:
            positive = outputs_one(self._plain, inputs, TIE_SIGNS[self.ties])
        except ValueError:
            self._schema.read(X)  # names any NaN, which takes too long to look for every time
            raise
        return self._schema.labels.take(positive.view("uint8"))

    def __str__(self) -> str:
        bias = len(self.weights) > self._schema.n_features
        return f"Weights{', bias last' if bias else ''}: {vector(self.weights)}."


@dataclass(frozen=True, eq=False, repr=False)
class Run(Unit):
    """The result of :func:`train`: a :class:`Unit`, and how it came about.

    It is true if the run converged, so ``assert pn.train(X, y)`` checks that.
    """

    outcome: Outcome
    """Why the run stopped, as ``"converged"``, ``"repeated"`` or ``"epoch limit"``."""
    n_updates: int
    """The number of mistakes, each of which was followed by an update."""
    n_epochs: int
    """The number of epochs, including a last one with no mistake."""

    @property
    def converged(self) -> bool:
        """Whether a whole epoch made no mistake. If so, ``predict(X)`` equals ``y``."""
        return self.outcome == "converged"

    @property
    def reason(self) -> str:
        """Why the run stopped, in words."""
        effort = f"{counted(self.n_updates, 'update')} in {counted(self.n_epochs, 'epoch')}"
        if self.converged:
            return f"Converged after {effort}: the last epoch made no mistake."
        if self.outcome == "repeated":
            return f"Repeated its weights after {effort}, so it will never converge."
        return (
            f"Ran out of epochs after {effort}. That proves nothing: "
            "separability(X, y) tells whether a solution exists."
        )

    def __bool__(self) -> bool:
        return self.converged

    def __str__(self) -> str:
        return f"{self.reason}\n{super().__str__()}"


def finished(learner: Learner) -> Run:
    plain = learner.weights
    unit = learner.scaled(plain), learner.ties, learner.cases.schema, plain
    return Run(*unit, learner.outcome, learner.n_updates, learner.n_epochs)


@takes_options
def train(X: ArrayLike, y: ArrayLike, **options: Unpack[Options]) -> Run:
    """Run the perceptron rule until it converges, repeats its weights or runs out of epochs.

    Parameters
    ----------
    X : shape (n_examples, n_features)
        Real numbers, as a list, an array or a data frame. A flat list is one feature.
    y : shape (n_examples,)
        Any two labels; the greater is the positive class (in an ordered categorical, the
        later). One label alone must be 0, 1, -1 or a boolean.
    bias
        Give every example a last input of 1, whose weight is the bias.
    initial_weights : shape (n_features + bias,)
        Where to start, with the bias last. The default is all zeros.
    max_epochs
        The most epochs to make. An epoch visits every example once.
    ties
        What an activation of exactly 0 means. ``"positive"`` outputs 1, as in the
        lecture. ``"negative"`` outputs 0. ``"mistake"`` always updates, and predicts
        the negative class, as scikit-learn does.
    learning_rate
        What each update is multiplied by. From zero weights it changes only the scale
        of the weights: the mistakes are exactly the same.
    shuffle_seed
        Visit the examples in a new random order in each epoch, drawn from this seed.
        The default is the given order. A shuffled run never stops for a repeat,
        since the next order may lead elsewhere.

    Returns
    -------
    :class:`Run`

    Raises
    ------
    ValueError
        If the data or an option is unusable, or the arithmetic leaves the range of
        float64. The message names the cause; rows count from 0, or
        have the names in a data frame's index.

    Examples
    --------
    >>> run = pn.train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])
    >>> print(run)
    Converged after 11 updates in 6 epochs: the last epoch made no mistake.
    Weights, bias last: (2, 1, -3).
    >>> pn.train(*pn.datasets.gate("XNOR")).outcome
    'repeated'
    """
    learner = Learner(X, y, options)
    for _ in learner.bursts():
        pass
    return finished(learner)
