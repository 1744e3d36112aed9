"""The interactive figures: their directive, their scripts, and their data from the package.

::

    ````{interactive} gates
    What to try.

    ```{gallery-figure} plot_xnor
    The caption of the still, which shows in print and without scripts.
    ```
    ````
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import numpy as np
from docutils import nodes
from numpy.typing import ArrayLike
from sklearn.datasets import load_iris
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

import perceptron_notes as pn

Data = dict[str, Any]

# In the order they load. The script figure.js, in the folder with the figure's name, comes last.
CORE_SCRIPTS = "notes maths text dom controls axes labels plot dragging marks case-editor"
SCRIPTS = {
    "two-spaces": "",
    "margin": "",
    "gates": "plots",
    "shifted-patterns": "strips",
    "playground": "link paste run plots words settings sharing",
}
STYLES = ["frame", "marks"]
PLAYGROUND = "playground"

ABC = [[2, -1], [1, -2], [1, 2]], [1, 0, 1]  # the running example of chapters 2 and 3
ABC_START = [-3, -1]
ONE_INPUT = [[1], [3]], [0, 1]


def _cases(X: ArrayLike, y: ArrayLike) -> list[Data]:
    rows = zip(np.asarray(X).tolist(), np.asarray(y).tolist(), strict=True)
    return [{"x": x, "target": int(target)} for x, target in rows]


def _scene(
    name: str, X: ArrayLike, y: ArrayLike, *, bias: bool = True, start: ArrayLike | None = None
) -> Data:
    run = pn.trace(X, y, bias=bias, initial_weights=start, max_epochs=1)
    return {"name": name, "cases": _cases(X, y), "bias": bias, "start": run.history[0].tolist()}


def _clouds(margin: float) -> tuple[ArrayLike, ArrayLike]:
    X, y = pn.datasets.clouds(200, margin=margin)
    return (2.5 * X).round(2), y  # large enough to fill the view, and short enough to read


def _two_spaces() -> Data:
    return {
        "scenes": [
            _scene("Two inputs, no bias", *ABC, bias=False, start=[2, 2]),
            _scene("One input and a bias", *ONE_INPUT, start=[1, -2]),
            _scene("200 cases, no bias", *_clouds(margin=0.2), bias=False, start=[2, 2]),
        ]
    }


def _margin() -> Data:
    gold = _scene("One case", [[0, 2]], [1], bias=False, start=[0, -0.1])
    three = _scene("A, B and C", *ABC, bias=False, start=ABC_START)
    end = pn.train(*ABC, bias=False, initial_weights=ABC_START).weights
    generous = (end * pn.geometry.generous_scale(end, *ABC, bias=False)).round(9)
    return {
        "scenes": [
            gold | {"reference": [1, 0.1], "view": [-1.6, 2.8, -1.2, 3.2]},
            three | {"reference": generous.tolist(), "view": [-4, 9, -4, 9]},
        ]
    }


def _slider_weights(X: ArrayLike, y: ArrayLike) -> list[float] | None:
    """Weights that work with no tie, in the sliders' quarters from -3 to 3."""
    run = pn.train(X, y, ties="mistake")
    if not run.converged:
        return None
    divisor = next(n for n in (1, 2, 4) if abs(run.weights).max() <= 3 * n)
    return [float(weight) / divisor for weight in run.weights]


def _gate(name: str) -> Data:
    X, y = pn.datasets.gate(name)
    witness = pn.separability(X, y).witness
    return {
        "name": name,
        "cases": _cases(X, y),
        "witness": None if witness is None else witness.round(12).tolist(),
        "weights": _slider_weights(X, y),
        "weightsWithProduct": _slider_weights(pn.features.products(X), y),
    }


def _gates() -> Data:
    names = pn.datasets.GATES
    return {"gates": list(map(_gate, names)), "first": names.index("XNOR"), "start": [2, -2, 1]}


def _shifted_patterns() -> Data:
    patterns = [list(map(int, text)) for text in (pn.datasets.PATTERN_A, pn.datasets.PATTERN_B)]
    weights = np.random.default_rng(1).integers(-3, 4, len(patterns[0]))
    return {"patterns": patterns, "start": [*weights.tolist(), -1]}


def _playground(docname: str) -> Data:
    iris = load_iris()
    presets = [
        *(_scene(name, *pn.datasets.gate(name)) for name in ("AND", "OR", "NAND", "XNOR")),
        _scene("A, B and C", *ABC, bias=False, start=ABC_START),
        _scene("One input and a bias", *ONE_INPUT),
        _scene("A cone with no width", [[1, 0], [-1, 0]], [1, 1], bias=False, start=[0.5, 0]),
        _scene("Clouds of 200 cases", *_clouds(margin=0.02)),
        _scene("Iris sepals", iris.data[:, :2], iris.target == 0),
    ]
    first = "A, B and C" if docname == PLAYGROUND else "AND"
    return {
        "presets": presets,
        "first": [preset["name"] for preset in presets].index(first),
        "page": relative_uri(docname, f"{PLAYGROUND}.html"),
        "isOwnPage": docname == PLAYGROUND,
    }


def _data(name: str, docname: str) -> Data:
    makers: dict[str, Callable[[], Data]] = {
        "two-spaces": _two_spaces,
        "margin": _margin,
        "gates": _gates,
        "shifted-patterns": _shifted_patterns,
        "playground": lambda: _playground(docname),
    }
    return makers[name]()


class Interactive(SphinxDirective):
    """``{interactive} name``, holding a paragraph on what to try and then a still figure."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        if name not in SCRIPTS:
            raise self.error(f"There is no figure {name}. The figures are: {', '.join(SCRIPTS)}.")
        content = self.parse_content_to_nodes()
        if list(map(type, content)) != [nodes.paragraph, nodes.figure]:
            raise self.error("Give one paragraph on what to try, and then one gallery-figure.")
        what_to_try, still = content
        # One caption holds both texts, so the figure keeps its number either way.
        (caption,) = still.findall(nodes.caption)
        caption[:] = [
            nodes.inline("", "", *caption.children, classes=["when-still"]),
            nodes.inline("", "", *what_to_try.children, classes=["when-live"]),
        ]
        data = json.dumps(_data(name, self.env.docname), separators=(",", ":"))
        opening = f'<div data-figure="{name}">'
        closing = f'<div class="stage"></div><script type="application/json">{data}</script></div>'
        return [
            nodes.raw("", opening, format="html", interactive=name),
            still,
            nodes.raw("", closing, format="html"),
        ]


def _add_files(
    app: Sphinx, page: str, template: str, context: Data, doctree: nodes.document | None
) -> None:
    raws = doctree.findall(nodes.raw) if doctree else []
    names = [raw["interactive"] for raw in raws if "interactive" in raw]
    if not names:
        return
    scripts = [f"core/{script}" for script in CORE_SCRIPTS.split()]
    scripts += [f"{name}/{part}" for name in names for part in [*SCRIPTS[name].split(), "figure"]]
    for script in dict.fromkeys(scripts):
        app.add_js_file(f"interactive/{script}.js", loading_method="defer")
    for style in STYLES:
        app.add_css_file(f"interactive/core/{style}.css")


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("interactive", Interactive)
    app.connect("html-page-context", _add_files)
    return {"parallel_read_safe": True}
