"""``{practice} KIND``: a generated problem, with a button for new numbers.

The page holds the first variant. Each variant is also a small script of its own, which is loaded
when it is asked for. A script, unlike JSON, also loads from ``file://``.
"""

from __future__ import annotations

import json
from pathlib import Path

import problems
import typesetting
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from translation import _

from . import markup

FOLDER = "_static/answers/variants"


def _html(problem: problems.Problem) -> str:
    boxes = []
    for part in problem.parts:
        items = "".join(f"<li>{typesetting.blocks(option)}</li>" for option in part.options)
        options = f'<ul class="answer-options">{items}</ul>' if items else ""
        label, data = typesetting.blocks(part.label), markup.data(part.expected)
        boxes.append(f'<div class="answer-box">{label}{options}{data}</div>')
    opening = markup.folded(_("Show the solution"), _("Solution"))
    return (
        f'<div class="problem">{typesetting.blocks(problem.statement)}{"".join(boxes)}'
        f"{opening}{typesetting.blocks(problem.solution)}{problem.drawing}</details></div>"
    )


class Practice(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        (kind,) = self.arguments
        if kind not in problems.KINDS:
            raise self.error(f"There is no kind {kind}. The kinds: {', '.join(problems.KINDS)}.")
        for source in Path(problems.__file__).parent.glob("*.py"):
            self.env.note_dependency(source)
        first = problems.published(kind)[0]
        title = markup.title(_("Practice: {title}").format(title=first.title))
        html = (
            f'<div class="question practice" data-kind="{kind}" '
            f'data-variants="{problems.PUBLISHED}">{title}{_html(first)}</div>'
        )
        return [nodes.raw("", html, format="html", practice=kind)]


def write_variants(app: Sphinx, kind: str) -> None:
    folder = app.outdir / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for index, problem in enumerate(problems.published(kind)):
        arguments = json.dumps([kind, index, _html(problem)], ensure_ascii=False)[1:-1]
        script = folder / f"{kind}-{index}.js"
        script.write_text(f"Answers.addVariant({arguments});\n", encoding="utf-8")
