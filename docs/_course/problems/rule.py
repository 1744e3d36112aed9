"""Chapter 1: the neuron and its learning rule."""

from __future__ import annotations

from random import Random

from expected import number, vector
from translation import _

from .posing import (
    Part,
    Problem,
    added,
    bullets,
    data_table,
    dot,
    named,
    nonzero,
    paragraphs,
    products,
    shuffled_labels,
)


def classify(rng: Random) -> Problem | None:
    w, x = nonzero(rng, 3, 5), (rng.randint(2, 6), rng.randint(2, 6))
    activation = dot(w, (*x, 1))
    if w[0] * w[1] > 0 or not 0 < abs(activation) < 10:
        return None
    output = int(activation >= 0)
    statement = _(
        "A perceptron has the weights $(w_1, w_2, b) = {w}$, where $b$ is the bias. "
        "Find its activation and its output for the inputs ${x}$."
    )
    slips = [
        (activation - w[2], _("Not yet. Remember to add the bias.")),
        (activation - 2 * w[2], _("Not yet. The bias is added, with its own sign.")),
    ]
    not_an_output = [(-1, _("Not yet. The output is either 0 or 1."))]
    return Problem(
        _("Classify an example"),
        statement.format(w=w, x=x),
        [
            Part(_("The activation"), number(activation, slips), str(activation)),
            Part(_("The output"), number(output, not_an_output), str(output)),
        ],
        paragraphs(
            _("Multiply each input by its weight, and add the bias: ${working}$.").format(
                working=f"{products(w[:2], x)} {w[2]:+} = {activation}"
            ),
            _("The activation is at least 0, so the output is 1.")
            if output
            else _("The activation is below 0, so the output is 0."),
        ),
    )


def trace_run(rng: Random) -> Problem | None:
    """One epoch with no tie, one addition and one subtraction."""
    start = w = nonzero(rng, 3, 3)
    examples = named([nonzero(rng, 2, 3) for _i in range(4)], shuffled_labels(rng, 4))
    visits, updates = [], []
    for example in examples:
        x = (*example.x, 1)
        activation, before = dot(w, x), w
        if example.sign * activation < 0:
            w = added(w, x, example.sign)
            updates.append(example.sign)
        visits.append((example, x, activation, before, w))
        if not 0 < abs(activation) <= 15:
            return None
    if sorted(updates) != [-1, 1] or len({example.x for example in examples}) < 4:
        return None

    correct = _("**{name}.** The activation is ${working}$. The output is correct: no update.")
    updated = {
        1: _(
            "**{name}.** The activation is ${working}$. The output is 0 but the label is 1, "
            "so add the example: ${update}$."
        ),
        0: _(
            "**{name}.** The activation is ${working}$. The output is 1 but the label is 0, "
            "so subtract the example: ${update}$."
        ),
    }
    steps = [
        (correct if before == after else updated[example.label]).format(
            name=example.name,
            working=f"{products(before, x)} = {activation}",
            update=f"{before} {'+' if example.label else '-'} {x} = {after}",
        )
        for example, x, activation, before, after in visits
    ]
    first = next(after for *_visit, before, after in visits if before != after)
    statement = _(
        "Start from the weights $(w_1, w_2, b) = {start}$. Run the perceptron rule for one epoch "
        "on these examples, from left to right."
    )
    return Problem(
        _("Trace a run"),
        paragraphs(statement.format(start=start), data_table(examples)),
        [
            Part(_("The weights after the first update"), vector(first), str(first)),
            Part(_("The weights at the end of the epoch"), vector(w), str(w)),
        ],
        paragraphs(
            _("Give each example a third input of 1, for the bias."),
            bullets(steps),
            _("The epoch ends with the weights ${w}$.").format(w=w),
        ),
    )
