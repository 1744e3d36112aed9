"""Save the gallery's figures as SVG, and show them in the chapters.

A figure's label is its alt text. A row of panels is also saved as a column, which
phones get instead, so that its text stays large enough to read.
"""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import Any, ClassVar
from xml.etree import ElementTree

import matplotlib.pyplot as plt
from _translatable import translatable
from docutils import nodes
from docutils.parsers.rst import directives
from matplotlib.figure import Figure
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.locale import _
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import copyfile, ensuredir, relative_uri

MAX_PANEL_INCHES = 4.6  # on a 360 px screen, 10 pt text is then about 10 px
PHONE = "screen and (max-width: 600px)"


def _save(figure: Figure, path: Path) -> None:
    with plt.rc_context({"svg.hashsalt": "perceptron-notes"}):  # the same file on every build
        metadata = {"Date": None, "Title": str(figure.get_label())}
        figure.savefig(path, metadata=metadata, bbox_inches="tight", pad_inches=0.05)


def save(figure: Figure, path: Path) -> None:
    """As it is, and as a column if it has several panels. That changes the figure."""
    _save(figure, path)
    (width, height), n_panels = figure.get_size_inches(), len(figure.axes)
    if n_panels > 1:
        column = figure.add_gridspec(n_panels, 1)
        for row, ax in enumerate(sorted(figure.axes, key=lambda ax: ax.get_position().x0)):
            ax.set_subplotspec(column[row])
        figure.set_size_inches(width / n_panels, height * n_panels)
        _save(figure, path.with_suffix(".narrow.svg"))


def scrape(block: object, block_vars: dict[str, Any], gallery_conf: dict[str, Any]) -> str:
    rst = ""
    for figure in map(plt.figure, plt.get_fignums()):
        path = Path(next(block_vars["image_path_iterator"])).with_suffix(".svg")
        if not figure.get_label() or figure.get_figwidth() / len(figure.axes) > MAX_PANEL_INCHES:
            raise ValueError(
                f"{path.name} needs a description, and panels of at most {MAX_PANEL_INCHES} "
                "inches: make it with pn.plot.panels."
            )
        # The Chinese edition relabels this copy, and so runs no script again.
        path.with_suffix(".pickle").write_bytes(pickle.dumps(figure))
        save(figure, path)
        address = path.relative_to(gallery_conf["src_dir"]).as_posix()
        rst += f"\n.. image:: /{address}\n   :alt: {figure.get_label()}\n   :class: drawn\n"
        rst += f"\n.. rst-class:: figure-download\n\n:download:`This figure as SVG </{address}>`\n"
    plt.close("all")
    return rst


class GalleryFigure(SphinxDirective):
    """``{gallery-figure} plot_name [number]``, with the caption as its content."""

    required_arguments = 1
    optional_arguments = 1
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {"name": directives.unchanged}

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        script, number = [*self.arguments, "1"][:2]
        source = Path(self.env.srcdir)
        path = next(source.glob(f"gallery/*/images/sphx_glr_{script}_{int(number):03}.svg"), None)
        if path is None:
            raise self.error(f"No example {script} draws a figure {number}.")
        image = nodes.image(
            uri=f"/{path.relative_to(source).as_posix()}",
            alt=ElementTree.parse(path).findtext("{*}title"),
            classes=["drawn"],
        )
        link = addnodes.pending_xref(
            "",
            nodes.inline(text=str(_("Script"))),
            refdomain="std",
            reftype="doc",
            reftarget=f"/gallery/{path.parent.parent.name}/{script}",
            refexplicit=True,
            refwarn=True,
        )
        (paragraph,) = self.parse_content_to_nodes()
        text = translatable(self, "\n".join(self.content), paragraph)
        to_script = nodes.inline("", " ", link, classes=["script-link"])
        figure = nodes.figure("", image, nodes.caption("", "", text, to_script))
        self.add_name(figure)
        return [figure]


def _offer_columns(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if docname.startswith("slides/"):  # never narrow, and a phone would fetch both shapes
        return
    for image in list(doctree.findall(nodes.image)):
        narrow = (Path(app.srcdir) / image["uri"]).with_suffix(".narrow.svg")
        if narrow.exists():
            ensuredir(Path(app.outdir) / "_images")
            copyfile(narrow, Path(app.outdir) / "_images" / narrow.name, force=True)
            address = relative_uri(app.builder.get_target_uri(docname), f"_images/{narrow.name}")
            tags = f'<picture><source media="{PHONE}" srcset="{address}">', "</picture>"
            opening, closing = (nodes.raw("", tag, format="html") for tag in tags)
            at = image.parent.index(image)
            image.parent.insert(at + 1, closing)
            image.parent.insert(at, opening)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("gallery-figure", GalleryFigure)
    app.connect("doctree-resolved", _offer_columns)
    return {"parallel_read_safe": True}
