"""End each function's entry in the reference with links to the gallery examples that call it."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from stale_pages import changed

EXAMPLES = Path(__file__).parents[2] / "examples"


@cache
def _names_used() -> dict[str, set[str]]:
    """Each example's page, and the package's names in its script."""
    return {
        f"/gallery/{script.parent.name}/{script.stem}": set(
            re.findall(r"\bpn(?:\.\w+)+", script.read_text(encoding="utf-8"))
        )
        for script in sorted(EXAMPLES.glob("*/plot_*.py"))
    }


def _used_elsewhere_now(app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
    reference = [page for page in env.found_docs if page.startswith("api/")]
    return changed(env, "used in", dict.fromkeys(reference, _names_used()))


def _link_examples(
    app: Sphinx, what: str, name: str, _object: object, _options: object, lines: list[str]
) -> None:
    if what != "function":
        return
    call = name.replace("perceptron_notes", "pn")
    links = [f":doc:`{page}`" for page, names in _names_used().items() if call in names]
    if links:
        lines += ["", ".. rst-class:: used-in", "", "Used in: " + " · ".join(links), ""]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-docstring", _link_examples, priority=600)
    app.connect("env-get-outdated", _used_elsewhere_now)
    return {"parallel_read_safe": True}
