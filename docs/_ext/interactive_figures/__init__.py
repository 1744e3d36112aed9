"""The interactive figures: their directive, and the files and words that their pages need.

::

    ````{interactive} gates
    :mode: product
    What to try.

    ```{gallery-figure} plot_xnor
    The caption of the still, which shows in print and without scripts.
    ```
    ````

Each public module here is one figure: ``two_spaces.py`` declares ``FIGURE`` for the folder
``_static/interactive/two-spaces``.
"""

from __future__ import annotations

import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

import _words
from _translatable import translatable
from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from ._figure import Data, Figure

STATIC = Path(__file__).parents[2] / "_static/interactive"
# In the order they load.
CORE_SCRIPTS = (
    "notes words exact maths text dom gestures notices controls frame "
    "axes labels plot dragging marks example-editor"
)
CORE_STYLES = "frame marks large"
MODULES = {
    module.name.replace("_", "-"): module.name
    for module in pkgutil.iter_modules(__path__)
    if not module.name.startswith("_")
}


def figure(name: str) -> Figure:
    declared: Figure = import_module(f"{__name__}.{MODULES[name]}").FIGURE
    return declared


class Interactive(SphinxDirective):
    """``{interactive} name``, holding a paragraph on what to try and then a still figure.

    ``:large:`` gives the size of a slide, where there is no caption and no paragraph is needed.
    """

    required_arguments = 1
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {
        "mode": directives.unchanged_required,
        "large": directives.flag,
    }

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        if name not in MODULES:
            raise self.error(f"There is no figure {name}. The figures are: {', '.join(MODULES)}.")
        mode, modes = self.options.get("mode", "default"), ("default", *figure(name).modes)
        if mode not in modes:
            raise self.error(f"{name} has no mode {mode}. Its modes are: {', '.join(modes)}.")
        self.env.note_dependency(Path(__file__).with_name(f"{MODULES[name]}.py"))
        for folder in ("core", name):
            self.env.note_dependency(STATIC / folder / "words.json")
        top = "../" * self.env.docname.count("/") or "./"
        size = ' class="large"' if "large" in self.options else ""
        opening = f'<div data-figure="{name}" data-mode="{mode}" data-top="{top}"{size}>'
        data = _words.as_script(figure(name).data(mode))
        closing = f'<div class="stage"></div><script type="application/json">{data}</script></div>'
        return [
            nodes.raw("", opening, format="html", interactive=name),
            self._still(),
            nodes.raw("", closing, format="html"),
        ]

    def _still(self) -> nodes.figure:
        """One caption holds both texts, so the figure keeps its number either way."""
        match self.parse_content_to_nodes():
            case [nodes.figure() as still] if "large" in self.options:
                return still
            case [nodes.paragraph() as what_to_try, nodes.figure() as still]:
                (caption,) = still.findall(nodes.caption)
            case _:
                raise self.error("Give one paragraph on what to try, and then one gallery-figure.")
        *described, script_link = caption.children
        caption[:] = [
            nodes.inline("", "", *described, classes=["when-still"]),
            translatable(self, what_to_try.rawsource, what_to_try, "when-live"),
            script_link,
        ]
        return still


def _add_files(
    app: Sphinx, page: str, template: str, context: Data, doctree: nodes.document | None
) -> None:
    raws = doctree.findall(nodes.raw) if doctree else []
    names = list(dict.fromkeys(raw["interactive"] for raw in raws if "interactive" in raw))
    if not names:
        return
    catalogue = {folder: _words.read(STATIC / folder) for folder in ["core", *names]}
    app.add_js_file(
        None, body=_words.as_script(catalogue), type="application/json", id="figure-words"
    )
    scripts = [f"core/{script}" for script in CORE_SCRIPTS.split()]
    styles = [f"core/{style}" for style in CORE_STYLES.split()]
    for name in names:
        scripts += [f"{name}/{script}" for script in (*figure(name).scripts, "figure")]
        styles += [f"{name}/{style}" for style in figure(name).styles]
    for script in scripts:
        app.add_js_file(f"interactive/{script}.js", loading_method="defer")
    for style in styles:
        app.add_css_file(f"interactive/{style}.css")


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("interactive", Interactive)
    app.connect("html-page-context", _add_files)
    return {"parallel_read_safe": True}
