"""The boxes that an author writes: ``question`` with its ``because``, and ``answer``."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

import expected
import numpy as np
from docutils import nodes
from docutils.parsers.rst.directives import unchanged_required
from sphinx.util.docutils import SphinxDirective
from translation import _

import perceptron_notes as pn

from . import markup

SCOPE = {"np": np, "pn": pn, **{name: getattr(expected, name) for name in expected.__all__}}


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


class _Box(SphinxDirective):
    has_content = True

    def box(self, expression: str, prompt: list[nodes.Node]) -> nodes.container:
        answer = self._evaluate(expression)
        if not prompt:
            raise self.error("Say in the content what is asked for.")
        if answer["kind"] == "choice":
            self._mark_options(prompt[-1], answer)
        self.env.note_dependency(expected.__file__)
        return nodes.container("", *prompt, raw(markup.data(answer)), classes=["answer-box"])

    def _evaluate(self, expression: str) -> expected.Expected:
        try:
            answer = eval(f"({expression})", dict(SCOPE))
        except Exception as error:
            raise self.error(f"{expression} raised {type(error).__name__}: {error}") from error
        if not isinstance(answer, dict):
            raise self.error(f"The answer must call one of: {', '.join(expected.__all__)}.")
        return answer

    def _mark_options(self, options: nodes.Node, answer: expected.Expected) -> None:
        if not isinstance(options, nodes.bullet_list):
            raise self.error("The prompt of a choice must end with a bullet list of its options.")
        count = len(options)
        if not 0 <= answer["right"] < count or answer.get("options", count) != count:
            raise self.error(f"The answer does not fit a list of {count} options.")
        options["classes"].append("answer-options")


class Question(_Box):
    """A quick question in the main path: a prompt, and then a ``because``."""

    option_spec: ClassVar[dict[str, Callable[[str], Any]]] = {"answer": unchanged_required}

    def run(self) -> list[nodes.Node]:
        content = self.parse_content_to_nodes()
        because = content.pop() if content else None
        if "answer" not in self.options or not (
            isinstance(because, nodes.container) and because.get("because")
        ):
            raise self.error("A question needs an :answer: option, and must end with a because.")
        title = raw(markup.title(_("Quick question")))
        box = self.box(self.options["answer"], content)
        return [nodes.container("", title, box, *because.children, classes=["question"])]


class Because(SphinxDirective):
    """The explanation that ends a ``question``."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        opening = raw(markup.folded(_("Show the answer"), _("Answer")))
        content = self.parse_content_to_nodes()
        return [nodes.container("", opening, *content, raw("</details>"), because=True)]


class Answer(_Box):
    """``{answer} expression``: a box inside an exercise, holding a short label."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return [self.box(self.arguments[0], self.parse_content_to_nodes())]
