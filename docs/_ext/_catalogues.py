"""Read and write the Chinese edition's catalogues, in ``docs/locales``.

A translation is found by its exact English. So when the English changes, it is no longer found.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

LANGUAGE = "zh_CN"
FOLDER = Path(__file__).parents[1] / "locales" / LANGUAGE
NAMES = ("theme", "widgets", "figures", "problems", "pages")
# The catalogues that code looks up through gettext, and the domain that it asks for.
DOMAINS = {"theme": "sphinx", "widgets": "widgets", "problems": "course"}
HEADER = rf"""# Model-translated. `nox -s chinese` keeps the English here up to date.
msgid ""
msgstr ""
"Language: {LANGUAGE}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""

Wanted = dict[str, str]  # each English text in reading order, and a note on where it is used


def entries(name: str, folder: Path = FOLDER) -> dict[str, Message]:
    """The translated entries, by their English. A fuzzy one is a guess, and does not count."""
    with (folder / f"{name}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    return {
        str(entry.id): entry for entry in catalogue if entry.id and entry.string and not entry.fuzzy
    }


def translations(name: str, folder: Path = FOLDER) -> dict[str, str]:
    return {english: str(entry.string) for english, entry in entries(name, folder).items()}


def update(name: str, wanted: Wanted, folder: Path = FOLDER) -> dict[str, str]:
    """Make the catalogue hold just what is wanted. Returns the translations that it dropped."""
    known, catalogue, last_note = entries(name, folder), Catalog(), ""
    for english, note in wanted.items():
        old = known.pop(english, Message(english))
        notes, last_note = [note] if note != last_note else [], note
        entry = catalogue.add(english, old.string, (), (), notes, old.user_comments)
        entry.flags.clear()  # Babel takes TeX's braces for a format
    with (folder / f"{name}.po").open("wb") as file:
        file.write(HEADER.encode())
        write_po(file, catalogue, width=0, omit_header=True)
    return {english: str(entry.string) for english, entry in known.items()}


def compile_domain(domain: str, translated: Mapping[str, str], locales: Path) -> None:
    catalogue = Catalog(LANGUAGE)
    for english, chinese in translated.items():
        catalogue.add(english, chinese)
    path = locales / LANGUAGE / "LC_MESSAGES" / f"{domain}.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)


def compile_for_code(locales: Path, folder: Path = FOLDER) -> None:
    for name, domain in DOMAINS.items():
        compile_domain(domain, translations(name, folder), locales)
