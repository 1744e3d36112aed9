"""Chapter 6: hidden units."""

from __future__ import annotations

from random import Random

from expected import vector
from translation import _

from .posing import Part, Problem, added, bullets, linear, nonzero, paragraphs, products, scaled

INPUTS = ["x_1", "x_2", ""]


def collapse_layers(rng: Random) -> Problem | None:
    """Nothing cancels, and each hidden unit must be multiplied out."""
    first, second, output = (nonzero(rng, 3, 3) for _layer in range(3))
    through = added(scaled(output[0], first), second, output[1])
    w = added(through, (0, 0, output[2]))
    if 1 in output[:2] or 0 in w or max(map(abs, w)) > 12:
        return None
    statement = _(
        "Two linear hidden units compute $h_1 = {first}$ and $h_2 = {second}$. The activation of "
        "the output neuron is ${output}$. Find one perceptron that has the same activation for "
        "every input."
    )
    sums = [products(output[:2], pair) for pair in zip(first, second, strict=True)]
    slips = [(through, _("Not yet. Remember the bias of the output neuron."))]
    return Problem(
        _("Collapse two layers"),
        statement.format(
            first=linear(first, INPUTS),
            second=linear(second, INPUTS),
            output=linear(output, ["h_1", "h_2", ""]),
        ),
        [Part(_("Its weights $(w_1, w_2, b)$"), vector(w, slips), str(w))],
        paragraphs(
            _("Substitute for $h_1$ and $h_2$, and collect the terms."),
            bullets(
                [
                    f"$w_1 = {sums[0]} = {w[0]}$",
                    f"$w_2 = {sums[1]} = {w[1]}$",
                    f"$b = {sums[2]} {output[2]:+}$ $= {w[2]}$",
                ]
            ),
            _("The activation is ${activation}$, so the hidden layer adds nothing.").format(
                activation=linear(w, INPUTS)
            ),
        ),
    )
