"""Build the Chinese edition's pages. ``_publish/edition.py`` asks for this; English is untouched.

It follows the English build, and takes that build's results and figures.
"""

from __future__ import annotations

from _catalogues import DOMAINS, LANGUAGE
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.locale import _

from .pages import Exercise, ExerciseStart, Prepare, is_translated, list_wanted
from .typography import space_references, unbracket_titles


class Builder(StandaloneHTMLBuilder):
    """Reads every page, so that all links resolve, but writes only those that are translated."""

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return ("" if is_translated(docname) else "../") + super().get_target_uri(docname, typ)

    def write_doc_serialized(self, docname: str, doctree: nodes.document) -> None:
        if is_translated(docname):
            super().write_doc_serialized(docname, doctree)

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        if is_translated(docname):
            super().write_doc(docname, doctree)


def _translate_settings(app: Sphinx, config: Config) -> None:
    config.project = config.html_title = str(_(config.project))
    config.copyright = str(_(config.copyright))
    config.html_show_sphinx = False  # Furo's longer credit has an "'s" that cannot be translated
    config.numfig_format = {kind: str(_(text)) for kind, text in config.numfig_format.items()}
    for prompt in ("nb_code_prompt_show", "nb_code_prompt_hide"):
        config[prompt] = str(_(config[prompt]))


def _leave_the_gallery(app: Sphinx, config: Config) -> None:
    if "sphinx_gallery_conf" in config:
        config.sphinx_gallery_conf |= {"examples_dirs": [], "gallery_dirs": []}


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("catalogues", "", "env")  # the folder of .po files
    if app.config.language == LANGUAGE:
        app.setup_extension("sphinx_exercise")
        app.add_builder(Builder, override=True)
        app.add_directive("exercise", Exercise, override=True)
        app.add_directive("exercise-start", ExerciseStart, override=True)
        app.add_transform(Prepare)
        for domain in (DOMAINS["problems"], DOMAINS["widgets"]):
            app.add_message_catalog(domain, app.config.locale_dirs[0])
        app.connect("config-inited", _translate_settings, priority=1)
        app.connect("config-inited", _leave_the_gallery, priority=1)
        app.connect("doctree-resolved", unbracket_titles)
        app.connect("doctree-resolved", space_references)
        app.connect("build-finished", list_wanted)
    return {"parallel_read_safe": True}
