"""Find what a translation has changed that it must not, and terms that are not the glossary's.

``edition.py`` runs this first. Alone, it needs no build: python docs/_publish/translation_check.py
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

DOCS = Path(__file__).resolve().parents[1]
sys.path.append(str(DOCS / "_ext"))

import _catalogues as catalogues  # noqa: E402

MARKDOWN = (
    MarkdownIt("commonmark")
    .use(dollarmath_plugin, double_inline=True)
    .use(myst_role_plugin)
    .use(attrs_plugin, spans=True)
)
WORDS_IN_FORMULA = re.compile(r"\\text\{([^{}]*)\}")
SLOT = re.compile(r"\{\w+\}|%(?:\(\w+\))?s")
NUMBER = re.compile(r"(?:−|(?<![A-Za-z\d)])-)?\d+(?:[.,]\d+)*%?")
MARKS = '*_`$\\{}[]<>|#"'
ASTERISKS = " (put punctuation outside the asterisks)"
NARROW_PUNCTUATION = re.compile(r"[一-鿿](?:[,;:?!]|\.(?![\w.]))")

# A glossary term must be translated by its Chinese there, or by this part of it.
SHORT_FORMS = {
    "kernel": "核",
    "mistake": "错",
    "parity": "奇偶",
    "training example": "样本",
    "witness": "证据",
    "XNOR": "XNOR",
    "XOR": "XOR",
}
EVERYDAY_WORDS = {"class", "order", "share", "sign"}  # too often not the term
# Other books' words for the glossary's terms.
RIVALS = {
    "感知器": "perceptron",
    "权值": "weight",
    "偏移量": "bias",
    "样例": "training example",
    "错分": "misclassified",
    "错误分类": "misclassified",
    "裕度": "margin",
    "隐单元": "hidden unit",
    "隐层单元": "hidden unit",
    "学习速率": "learning rate",
}
WAIVER = "not the term:"  # in a translator's comment, before the words that it excuses


def _read(text: str) -> tuple[Counter[str], str]:
    """The parts that a translation must keep, and the prose between them."""
    parts, prose, bold = Counter[str](), "", 0
    for token in MARKDOWN.parseInline(text)[0].children or []:
        if token.type == "text":
            prose += token.content
            continue
        if token.type.startswith("math"):
            prose += " " + " ".join(WORDS_IN_FORMULA.findall(token.content)) + " "
            tex = " ".join(WORDS_IN_FORMULA.sub(r"\\text{…}", token.content).split())
            parts[f"the formula {token.markup}{tex}{token.markup}"] += 1
        elif token.type == "myst_role":
            title, target = token.content.removesuffix(">").rpartition("<")[::2]
            if token.meta["name"] == "wheel":  # all of it is the link's text
                title, target = target, "…"
            prose += f" {title} "
            parts[f"the role {{{token.meta['name']}}}`{target}`"] += 1
        elif token.type == "code_inline":
            prose += " "
            parts[f"the code `{token.content}`"] += 1
        elif token.type == "link_open":
            parts[f"the link to {token.attrs['href']}"] += 1
        elif token.type in ("span_open", "image", "html_inline"):
            parts[f"the markup {token.attrs or token.content}"] += 1
        elif token.tag == "strong":
            bold += token.nesting
            parts["bold text" if bold < 2 else f"bold inside bold{ASTERISKS}"] += 1
        elif token.type.endswith("break"):
            prose += " "
    parts.update(f"the slot {slot}" for slot in SLOT.findall(prose))
    prose = SLOT.sub(" ", prose)
    parts.update(f"the number {number}" for number in NUMBER.findall(prose))
    return parts, prose


def markup_faults(english: str, chinese: str) -> Iterator[str]:
    """A part may be moved, or repeated where English has "it". None may be lost or new."""
    (old, old_prose), (new, new_prose) = _read(english), _read(chinese)
    yield from (f"loses {part}" for part in old - new)
    yield from (f"adds {part}" for part in new if part not in old)
    for mark in MARKS:
        if new_prose.count(mark) > old_prose.count(mark):
            hint = ASTERISKS if mark == "*" else ""
            yield f"leaves a stray {mark}{hint}"
    if english.startswith("$$") and not re.fullmatch(r"\$\$[^$]*\$\$", chinese):
        yield "has text outside the formula"
    if english.count("\n\n") != chinese.count("\n\n"):
        yield "changes the number of paragraphs"
    if narrow := NARROW_PUNCTUATION.search(new_prose):
        yield f"needs full-width punctuation in {narrow[0]}"


@cache
def glossary() -> dict[str, str]:
    """Each entry's first English name and first Chinese one, longest first."""
    text = (DOCS / "glossary.md").read_text(encoding="utf-8")
    found = re.findall(r'(?m)^(\w.*)\n(?:\w.*\n)* +<span lang="zh-Hans">([^<，]+)', text)
    return dict(sorted(found, key=lambda entry: -len(entry[0])))


def term_faults(english: str, chinese: str, waived: Collection[str]) -> Iterator[str]:
    unread, written = _read(english)[1], _read(chinese)[1]
    for term, wanted in glossary().items():
        unread, used = re.subn(rf"(?i)\b{re.escape(term)}(e?s)?\b(?!-notes)", "", unread)
        is_kept = wanted in written or SHORT_FORMS.get(term, wanted) in written
        if used and not is_kept and term not in {*EVERYDAY_WORDS, *waived}:
            yield f"does not have {wanted}, the glossary's term for “{term}”"
    for rival, term in RIVALS.items():
        if rival in written and rival not in waived and glossary().get(term, rival) != rival:
            yield f"has {rival}, where the glossary has {glossary()[term]}"


def control_faults(
    english: str, chinese: str, controls: Mapping[str, str], waived: Collection[str] = ()
) -> Iterator[str]:
    """A page names a button in bold, and must call it what the button says."""
    for name in re.findall(r"\*\*([A-Z][^*]*)\*\*", english):
        if name in controls and name not in waived and f"**{controls[name]}**" not in chinese:
            yield f"does not call the control “{name}” **{controls[name]}**"


def faults(
    english: str, chinese: str, controls: Mapping[str, str], waived: Collection[str] = ()
) -> Iterator[str]:
    if chinese != english:  # a name or a title may stay as it is
        yield from markup_faults(english, chinese)
        yield from term_faults(english, chinese, waived)
        yield from control_faults(english, chinese, controls, waived)


def all_faults(folder: Path) -> Iterator[str]:
    controls = catalogues.translations("widgets", folder)
    for name in catalogues.NAMES:
        for english, entry in catalogues.entries(name, folder).items():
            chinese = str(entry.string)
            excuses = [c.removeprefix(WAIVER) for c in entry.user_comments if c.startswith(WAIVER)]
            waived = {word.strip() for excuse in excuses for word in excuse.split(",")}
            if found := "; ".join(faults(english, chinese, controls, waived)):
                place = f"{name}.po:{entry.lineno}"
                yield f"{place}: the translation {found}.\n  {english}\n  {chinese}"


if __name__ == "__main__":
    sys.exit("\n\n".join(all_faults(catalogues.FOLDER)) or None)
