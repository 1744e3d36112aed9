"""What the pages' scripts say. It is kept in files named ``words.json``, apart from the code."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from sphinx.locale import get_translation

CATALOGUE = "widgets"


def general_form(entry: str | dict[str, str]) -> str:
    """An entry may have forms for ``one`` and ``other``. Chinese needs only the second."""
    return entry if isinstance(entry, str) else entry["other"]


def read(folder: Path) -> dict[str, Any]:
    """A folder's words, in the language of the edition."""
    entries: dict[str, Any] = json.loads((folder / "words.json").read_text(encoding="utf-8"))
    for key, entry in entries.items():
        english = general_form(entry)
        if (translated := str(get_translation(CATALOGUE)(english))) != english:
            entries[key] = translated
    return entries


def as_script(value: object) -> str:
    """JSON that is safe inside a ``<script>``."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", r"\u003c")
