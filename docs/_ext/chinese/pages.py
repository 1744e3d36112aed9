"""Choose what a page offers for translation, and hand Sphinx the Chinese in a form it can use."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from os.path import relpath
from pathlib import Path
from typing import Any

from _catalogues import Wanted, compile_domain, translations
from _translatable import translatable
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.i18n import Locale
from sphinx.util.nodes import extract_messages
from sphinx_exercise.directive import ExerciseDirective, ExerciseStartDirective
from sphinx_exercise.nodes import exercise_subtitle

from . import figures

ENGLISH_ONLY = re.compile(r"(api|gallery)/.*|changelog|contributing|hosting|speed")
# Code, roles with no title, formulas apart from their \text, addresses and attributes.
NOT_PROSE = re.compile(r"(\{[\w:]+\})?`[^`]*(?<!>)`|\$+[^$]*\$+|\]\([^)]*\)|\{[.#][^}]*\}|<[^>]*>")
WORDS_IN_FORMULA = re.compile(r"\\text\{[^}]*[A-Za-z]{2}")
COMPUTED = re.compile(r"\{glue:text\}`(?P<key>[^`:]+)(?::(?P<format>[^`:]+))?`")
CHINESE_TERM = re.compile(r'<span lang="zh-Hans">(.*?)</span>\.\s*')

_translations = cache(translations)


def is_translated(page: str) -> bool:
    return not ENGLISH_ONLY.fullmatch(page)


def has_words(text: str) -> bool:
    return bool(re.search("[A-Za-z]{2}", NOT_PROSE.sub("", text)) or WORDS_IN_FORMULA.search(text))


def list_wanted(app: Sphinx, error: Exception | None) -> None:
    """Write the English of the pages and of their figures, in reading order, for the catalogues."""
    wanted: dict[str, Wanted] = {"pages": {}, "figures": {}}
    for page in [*app.env.collect_relations(), *sorted(app.env.found_docs)]:
        for name, texts in app.env.metadata[page].get("wanted", {}).items():
            wanted[name] |= {text: note for text, note in texts.items() if text not in wanted[name]}
    (app.doctreedir / "wanted.json").write_text(json.dumps(wanted), encoding="utf-8")


def for_sphinx(chinese: str, page: str) -> str:
    """Sphinx parses a translation as a document of its own, apart from its page."""
    not_a_list = re.sub(r"^(\d+)([.)] )|^([-+*>#] )", r"\1\\\2\3", chinese)

    def from_the_page(role: re.Match[str]) -> str:
        return f"{{glue:text}}`{Path(page).name}.md::{role['key']}:{role['format'] or 's'}`"

    return COMPUTED.sub(from_the_page, not_a_list)


class Exercise(ExerciseDirective):  # type: ignore[misc]
    """Offers its subtitle for translation."""

    def run(self) -> list[nodes.Node]:
        made: list[nodes.Node] = super().run()
        for subtitle in (found for node in made for found in node.findall(exercise_subtitle)):
            subtitle[:] = [translatable(self, self.arguments[0], subtitle)]
            subtitle["translatable"] = subtitle.parent["translatable"] = False
        return made


class ExerciseStart(Exercise, ExerciseStartDirective):  # type: ignore[misc]
    """The same, for an exercise that holds code cells."""


class Prepare(SphinxTransform):
    """Runs just before Sphinx translates the page."""

    default_priority = Locale.default_priority - 1

    def apply(self, **_: Any) -> None:
        page = self.env.docname
        if not is_translated(page):
            return
        folder = Path(self.config.catalogues)
        known = _translations("pages", folder)
        self._leave_code()
        self._name_terms()
        wanted: Wanted = {}
        for node, english in self._messages():
            wanted[english] = page
            if isinstance(node, nodes.math_block):  # Sphinx would parse it as a block of code
                node["translatable"] = False
                node[:] = [nodes.Text(known.get(english, english).strip("$"))]
            elif isinstance(node, nodes.paragraph) and english not in known:
                node["classes"].append("language-en")  # which becomes lang="en"
        found = {text: for_sphinx(known[text], page) for text in wanted if text in known}
        compile_domain(page, found, Path(self.config.locale_dirs[0]))
        labels = self._relabel_figures(_translations("figures", folder))
        self.env.metadata[page]["wanted"] = {"pages": wanted, "figures": labels}

    def _leave_code(self) -> None:
        """Cells with their output, and the page's settings."""
        for node in self.document.findall(nodes.Element):
            if node.get("nb_element") == "cell_code" or isinstance(node, nodes.field_list):
                for text in node.findall(nodes.TextElement):
                    text["translatable"] = False

    def _name_terms(self) -> None:
        """The glossary already has each term's Chinese, at the start of its definition."""
        for glossary in self.document.findall(addnodes.glossary):
            for entry in glossary.findall(nodes.definition_list_item):
                terms = list(entry.findall(nodes.term))
                definition = next(entry.findall(nodes.paragraph))
                for term in terms:
                    term["translatable"] = False
                if chinese := CHINESE_TERM.match(definition.rawsource):
                    definition.rawsource = definition.rawsource[chinese.end() :]
                    first, *others = terms
                    for other in others:
                        first += [nodes.Text("，"), *other]
                        first["ids"] += other["ids"]
                        entry.remove(other)
                    first[:] = [nodes.Text(f"{chinese[1]}（"), *first, nodes.Text("）")]

    def _messages(self) -> Iterator[tuple[nodes.Element, str]]:
        """In a form that does not change when a paragraph is only wrapped or indented again."""
        for node in self.document.findall(nodes.TextElement):
            if isinstance(node, nodes.math_block):
                node.rawsource = f"$${' '.join(node.astext().split())}$$"
            elif not isinstance(node, nodes.FixedTextElement):
                node.rawsource = " ".join(node.rawsource.replace("\\\n", "<br>").split())
        for found, english in list(extract_messages(self.document)):
            if has_words(english) and not isinstance(found, nodes.raw):
                yield found, english

    def _relabel_figures(self, known: dict[str, str]) -> Wanted:
        wanted: Wanted = {}
        source, kept = Path(self.env.srcdir), Path(self.env.doctreedir).with_name("figures")
        for image in self.document.findall(nodes.image):
            if "drawn" in image["classes"]:
                drawn, labels = figures.relabelled(source / image["uri"].lstrip("/"), known, kept)
                image["uri"] = "/" + Path(relpath(drawn, source)).as_posix()
                wanted |= labels
        return wanted
