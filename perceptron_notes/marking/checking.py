"""Is this program a perceptron? Run it on a few small data sets, and judge it by the rule."""

from dataclasses import dataclass, field, replace

import numpy as np

from .._input.cases import as_cases
from .._text import Readable, counted, number, vector
from .._types import Floats, Integers
from .programs import Learn, history_from
from .slips import cause
from .steps import Steps

# Rows of x1, x2 and the class. No two inputs are parallel, so a step shows its example, and ten
# epochs are enough. TINY needs its last example, the bias alone decides the second of SMALL, and
# no line through the origin separates LARGE.
TINY = np.array([[6.0, -2, 0], [8, 2, 0], [7, 8, 1]])
SMALL = np.array([[6, -2, 0], [-2, -6, 0], [-6.5, 1, 1], [8, 2, 0], [7, 8, 1]])
LARGE = np.array([
    [0.5, -1, 0], [0, 1.5, 0], [-1, 1.5, 0], [7, 8, 1], [-0.5, 0, 0], [1.5, -0.5, 0],
    [-0.5, 1.5, 0], [9, 6, 1], [-0.5, -1, 0], [1, 1, 0], [-1, 0.5, 0], [-3, 7, 1],
])  # fmt: skip
# Each class takes a turn as label 1, so that a lucky start cannot hide a slip.
DATA = [(rows, one) for rows in (TINY, TINY[::-1], SMALL, LARGE) for one in (1, 0)]
# Each matrix turns a row of the program's history into ours. A threshold is minus the bias.
LAYOUTS = {
    f"{name} {place}": np.roll(np.diag([1, 1, sign]), shift, axis=0)
    for name, sign in [("bias", 1), ("threshold", -1)]
    for place, shift in [("last", 0), ("first", 1)]
}


@dataclass(frozen=True, eq=False, repr=False)
class Check(Readable):
    """The result of :func:`check`. It is true if the program passed, and prints as a report.

    It holds one run, for you to draw: the one that failed, or the last one if all passed.
    """

    X: Floats
    """The inputs of that run, in two columns."""
    y: Integers
    """Its labels, as the program received them."""
    problem: str
    """What went wrong, with the arithmetic. It is empty if the program passed."""
    history: Floats = field(default_factory=lambda: np.empty((0, 3)))
    """The program's weights, with the bias last and repeated rows dropped. Step ``k`` goes from
    row ``k - 1`` to row ``k``. It has no rows if the program returned no usable history."""
    rows: Integers = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    """For each step before the first wrong one, the row of ``X`` that caused it, from 0."""
    wrong_step: int | None = None
    """The first step that breaks the rule, counting from 1. It is None if no step does, as when
    the program stops too early."""
    conventions: tuple[str, ...] = ()
    """The choices that the histories show, such as ``"bias first"`` and ``"rate 0.1"``. If the
    program failed, only where the bias seems to be."""
    cause: str = ""
    """The slip that fits the evidence, and what to change. It is empty if none fits."""

    def __bool__(self) -> bool:
        return not self.problem

    def __str__(self) -> str:
        data = f"X = [{', '.join(map(vector, self.X))}] and y = {self.y.tolist()}"
        lines = [f"Failed on {data}.", self.problem] if self.problem else ["Passed: a perceptron."]
        notes = {"Likely cause": self.cause, "Conventions": "; ".join(self.conventions)}
        return "\n".join(lines + [f"{title}: {text}." for title, text in notes.items() if text])


def check(learn: Learn, *, labels: tuple[int, int] = (0, 1)) -> Check:
    """Find out whether your program is a perceptron, and if it is not, why not.

    It calls ``learn(X, y)`` on eight small, linearly separable data sets with two inputs. Each
    step must add s·x for one misclassified example, times one learning rate, and the last
    weights must classify every example correctly.

    You may choose any start, rate, order of examples and rule for ties. A tie may take half a
    step, as ``label - np.sign(activation)`` does. Rounding near a tie is never blamed. Ten epochs
    are enough from a start near zero; allow 100 from a random start with a rate of 0.01.

    Parameters
    ----------
    learn
        Takes the arrays ``X``, without the constant 1, and ``y``. Returns or yields the
        **history**: the starting weights, then the weights after each update or each visit. A row
        is a list, an array, a column or a ``(w, b)`` pair. The bias, or the threshold, may come
        first or last.
    labels
        ``(0, 1)`` or ``(-1, 1)``: the labels that ``learn`` expects.

    Returns
    -------
    :class:`Check`
        An exception in ``learn``, or a result of another form, gives a failed check too. So does
        running over 2 million lines of its own file in one call, which ends an endless loop.
        What ``learn`` prints is not shown.

    Examples
    --------
    >>> def learn(X, y):
    ...     w, b = 0 * X[0], 0
    ...     yield w, b
    ...     for epoch in range(20):
    ...         for x, label in zip(X, y):
    ...             error = label - (w @ x + b >= 0)
    ...             w, b = w + 0.1 * error * x, b + 0.1 * error
    ...             yield w, b
    >>> pn.check(learn)
    Passed: a perceptron.
    Conventions: bias last; zero start; rate 0.1; examples in order; subtracts at a tie.
    >>> bool(pn.check(lambda X, y: [[0, 0, 0]]))
    False
    """
    if not callable(learn):
        raise TypeError("Pass the function itself, as in check(learn), and not its result.")
    if tuple(labels) not in [(0, 1), (-1, 1)]:
        raise ValueError(f"labels must be (0, 1) or (-1, 1), not {labels!r}.")
    result, other = _check(learn, labels[0]), -1 - labels[0]
    if not result and _check(learn, other):
        slip = f"it works for the labels {other} and 1, but was given {labels[0]} and 1"
        return replace(result, cause=f"{slip}; convert them, or pass labels=({other}, 1)")
    return result


@np.errstate(all="ignore")  # a wrong program's weights may overflow
def _check(learn: Learn, negative: int) -> Check:
    data = [(rows[:, :2].copy(), np.where(rows[:, 2] == one, 1, negative)) for rows, one in DATA]
    histories = []
    for X, y in data:
        try:
            histories.append(history_from(learn, X, y))
        except ValueError as error:
            if histories and (earlier := _judged(histories, data)).wrong_step:
                return earlier  # a wrong step says more than the endless loop that it leads to
            return Check(X, y, str(error))
    return _judged(histories, data)


def _judged(histories: list[Floats], data: list[tuple[Floats, Integers]]) -> Check:
    signed = [as_cases(X, y, bias=True).signed() for X, y in data]
    readings = {
        name: [Steps(rows @ matrix, s_x) for rows, s_x in zip(histories, signed, strict=False)]
        for name, matrix in LAYOUTS.items()
    }
    layout, runs = max(readings.items(), key=lambda reading: _fit(reading[1]))
    failed = [run for run in runs if run.wrong_step] or [run for run in runs if not run.ends_well]
    if not any(len(run.rows) for run in runs):
        failed = failed or runs
    run = failed[0] if failed else runs[-1]
    X, y = data[runs.index(run)]
    problem, slip = (_problem(run, y), cause(run, runs)) if failed else ("", "")
    seen = (layout,) if failed else (layout, *_conventions(runs))
    return Check(X, y, problem, run.history, run.rows[: run.n_good], run.wrong_step, seen, slip)


def _fit(runs: list[Steps]) -> list[int]:
    """How well a layout explains the histories: the inputs' weights first, then the bias."""
    on_inputs = all(run.on_inputs for run in runs)
    on_examples = all(run.on_example.all() for run in runs)
    return [on_inputs, on_examples, sum(run.ends_well for run in runs)]


def _conventions(runs: list[Steps]) -> list[str]:
    moved = [run for run in runs if run.n_good]
    # At zero weights every example is exactly a tie, so the first update shows the tie rule.
    tied = {run.signed[run.rows[0], -1] for run in moved if not run.history[0].any()}
    return [
        "zero start" if tied else "start away from zero",
        "rate " + " or ".join(dict.fromkeys(number(run.rate, 3) for run in moved)),
        "examples in order" if all(run.in_order() for run in runs) else "another order",
        *(f"{'adds' if sign > 0 else 'subtracts'} at a tie" for sign in sorted(tied)),
    ]


def _problem(run: Steps, y: Integers) -> str:
    k, w = run.n_good, run.history[run.n_good]
    if run.wrong_step:
        row = run.rows[k]
        found = f"Step {k + 1} adds {vector(run.history[k + 1] - w)} to (w1, w2, b) = {vector(w)}."
        if not run.on_example[k]:
            return f"{found} Each step must add a multiple of one (x1, x2, 1), with no rounding."
        found += f" That is s·x times {number(run.rates[k])}."
    else:
        row = np.argmin(run.sides[k])
        found = f"After {counted(k, 'update')}, it ends at (w1, w2, b) = {vector(w)}."
    x = run.signed[row] * run.signed[row, -1]
    terms = " + ".join(f"({number(a)})({number(b)})" for a, b in zip(w, x, strict=True))
    side = {1: "on the correct side", 0: "a tie", -1: "misclassified"}[run.sides[k, row]]
    example = f"The example x = {vector(x)} has label {y[row]}"
    return f"{found}\n{example} and activation {terms} = {number(w @ x)}, so it is {side}."
