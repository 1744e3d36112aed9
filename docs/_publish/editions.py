"""Where each edition is, and its words, for the scripts that publish it."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from gettext import NullTranslations, translation
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "_build"
BOTH = BUILD / "editions"  # the English pages, with the Chinese ones in a folder among them
LOCALES = BUILD / "chinese/locales"  # compiled by edition.py


@dataclass(frozen=True)
class Edition:
    language: str  # as HTML writes it
    name: str  # in its own language
    folder: str  # from the top of the site
    pages: Path

    @property
    def words(self) -> NullTranslations:
        return translation("sphinx", LOCALES, [self.language.replace("-", "_")], fallback=True)

    def file(self, stem: str, ending: str) -> str:
        """The name of this edition's copy of a download."""
        return f"{stem}-{self.folder}".rstrip("-") + ending


ENGLISH = Edition("en", "English", "", BUILD / "html")
CHINESE = Edition("zh-CN", "中文", "zh", BOTH / "zh")


def chosen() -> Edition:
    """The edition whose folder the command line names. Without one, it is the English."""
    return {edition.folder: edition for edition in (ENGLISH, CHINESE)}["".join(sys.argv[1:])]
