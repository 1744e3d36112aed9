"""Can a perceptron learn this data? Each answer carries evidence that has been checked."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .._input.cases import Cases, as_cases
from .._text import Readable
from .._types import Floats
from ..geometry.decimals import as_typed
from . import descent, hull, shortcuts, wording
from .evidence import ROUNDING, separates
from .witnesses import exact_witness

FEW_FEATURES = 24  # up to here the hull is quick, and its evidence is the easiest to read
WITNESS_TOLERANCE = 1e-13


@dataclass(frozen=True, eq=False, repr=False)
class Verdict(Readable):
    """The result of :func:`separability`. It is true if the data is linearly separable."""

    weights: Floats | None
    """Weights, bias last, with s·w·x > 0 for every example, or None if none were found."""
    witness: Floats | None
    """A share for each example, in the order of the rows, or None if the data is separable.
    The shares are not negative and add up to 1, and their weighted sum of s·x is zero to
    within 1e-13 of each column's size. ``X[verdict.witness > 0]`` gives their examples."""
    exact: bool
    """Whether the answer is proved for the numbers as typed. Weights always are. If this is
    false, the classes are closer than rounding can tell, and the witness only nearly holds."""
    cases: Cases

    @property
    def separable(self) -> bool:
        """Whether there are :attr:`weights` that put every example strictly on its correct side."""
        return self.weights is not None

    def __bool__(self) -> bool:
        return self.separable

    def __str__(self) -> str:
        if self.witness is not None:
            answer = wording.witness(self.witness, self.exact, self.cases)
        else:
            assert self.weights is not None
            answer = "Separable. These weights put every example on its correct side"
            answer += wording.working_weights(self.weights, self.cases)
        return wording.one_class(self.cases) + answer


def separability(X: ArrayLike, y: ArrayLike, *, bias: bool = True) -> Verdict:
    """Find weights that put every example on its correct side, or a witness that none do.

    Both answers are proved for the numbers as typed: 0.1 is one tenth, so decimals that lie
    on a line on paper lie on one here. If the classes come so close that neither can be
    proved, the verdict says so, and both ``separable`` and ``exact`` are false.

    A witness uses at most two more examples than there are features, except that it may
    use all of them if the two classes have the same mean. ``X``, ``y`` and ``bias`` are as
    for :func:`train`.

    Returns
    -------
    :class:`Verdict`

    Raises
    ------
    ArithmeticError
        If the weights would be too large or too small for float64.

    Examples
    --------
    >>> pn.separability([[1.7e9], [1.7e9 + 1e-6]], [0, 1]).separable
    True
    >>> verdict = pn.separability(*pn.datasets.gate("XNOR"))
    >>> verdict.witness, verdict.exact
    (array([0.25, 0.25, 0.25, 0.25]), True)
    >>> print(verdict)
    Not separable: 4 examples prove it (rows count from 0).
    A weighted average of examples with label 1: 0.5 of row 0 + 0.5 of row 3.
    A weighted average of examples with label 0: 0.5 of row 1 + 0.5 of row 2.
    Both are the same point, (0.5, 0.5). One point cannot be on both sides of a boundary.
    >>> verdict = pn.separability([[0.3], [0.1 + 0.2]], [0, 1])
    >>> verdict.separable, verdict.exact
    (False, False)
    """
    return decide(X, as_cases(X, y, bias).copy())


@np.errstate(all="ignore")  # a guess may overflow; it then fails its check
def decide(X: ArrayLike, cases: Cases) -> Verdict:
    likely = np.arange(1)
    for guess in _guesses(cases):
        if isinstance(guess, shortcuts.Conflict):
            likely = guess.rows
            for rows in [*(shortcuts.repeated_input(cases) if len(likely) > 2 else ()), likely]:
                if (witness := exact_witness(X, cases, rows)) is not None:
                    return Verdict(None, witness, True, cases)
        elif separates(guess, cases):
            return Verdict(guess, None, True, cases)

    signed = cases.signed()
    found = descent.precisely(signed, likely, enough=0.1, read=as_typed)
    if found.weights is None and (witness := exact_witness(X, cases, found.rows)) is not None:
        return Verdict(None, witness, True, cases)
    # Weights that lean on the last digits of the inputs would only be separating their rounding.
    found = descent.precisely(signed, found.rows, enough=0.1, wobble=wobble(cases))
    if found.weights is not None and separates(found.weights, cases):
        return Verdict(found.weights, None, True, cases)
    points = signed[found.rows]
    if (abs(found.shares @ points) <= WITNESS_TOLERANCE * abs(points).max(axis=0)).all():
        return Verdict(None, cases.for_every_row(found.rows, found.shares), False, cases)
    raise ArithmeticError(
        "Neither separating weights nor a witness could be verified in float64. "
        "Centre and rescale the columns of X."
    )


def _guesses(cases: Cases) -> Iterator[Floats | shortcuts.Conflict]:
    if cases.schema.n_features > FEW_FEATURES:
        yield from shortcuts.for_many_features(cases)
    rescaled, restore = cases.rescaled()
    found = hull.nearest(rescaled.signed(), enough=1e-3)
    if found.weights is not None:
        yield restore(found.weights)
    yield shortcuts.Conflict(found.rows)
    yield from shortcuts.thresholds(cases)


def wobble(cases: Cases) -> float:
    """More than all the rounding in an activation, and less than a witness may be off."""
    return min((cases.n_weights + 3) * ROUNDING, 0.9 * WITNESS_TOLERANCE)
