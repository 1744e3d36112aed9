"""Put the package's wheel among the pages, and tell readers how to install it from there.

The role ``{wheel}`` links to it. On the install page, a script puts its address in the command.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from docutils import nodes
from hatchling.builders.wheel import WheelBuilder
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxRole

import perceptron_notes

WHEEL = f"perceptron_notes-{perceptron_notes.__version__}-py3-none-any.whl"


def site_address() -> str:
    """Where the site will be served, if its host says so. It ends in a slash."""
    address = os.environ.get("SITE_URL") or os.environ.get("READTHEDOCS_CANONICAL_URL", "")
    if not address and os.environ.get("GITHUB_SERVER_URL") == "https://github.com":
        owner, name = os.environ["GITHUB_REPOSITORY"].split("/")
        home = f"{owner.lower()}.github.io"
        address = f"https://{home}" if name.lower() == home else f"https://{home}/{name}"
    return address and address.rstrip("/") + "/"


def first_notebook_cell() -> str:
    if address := site_address():
        return (
            "# To install the package, remove the # from the next line and run this cell once.\n"
            f"# %pip install {address}{WHEEL}"
        )
    return (
        "# Download the package's wheel from the site's install page, and put it beside this\n"
        "# notebook. Then remove the # from the next line and run this cell once.\n"
        f"# %pip install ./{WHEEL}"
    )


class WheelLink(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        address = "../" * self.env.docname.count("/") + WHEEL
        return [nodes.reference("", self.text, refuri=address, classes=["wheel"])], []


def _lead_notebooks_here(app: Sphinx, config: Config) -> None:
    config.sphinx_gallery_conf["first_notebook_cell"] = first_notebook_cell()


def _name_the_wheel(app: Sphinx, page: str, source: list[str]) -> None:
    if page == "install":
        source[0] = source[0].replace("./perceptron_notes.whl", f"./{WHEEL}")


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if page == "install":
        app.add_js_file("python/install.js", loading_method="defer")


def _build(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    builder = WheelBuilder(str(app.srcdir.parent))
    (built,) = builder.build(directory=str(app.outdir), versions=["standard"])
    if Path(built).name != WHEEL:
        raise ExtensionError(f"The pages lead to {WHEEL}, but the wheel is {Path(built).name}.")


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_role("wheel", WheelLink())
    app.connect("config-inited", _lead_notebooks_here, priority=1)  # before the gallery reads it
    app.connect("builder-inited", _build)
    app.connect("source-read", _name_the_wheel)
    app.connect("html-page-context", _add_script)
    return {"parallel_read_safe": True}
