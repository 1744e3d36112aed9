"""Collect the English that is not on a page: what scripts, problems and the theme say."""

from __future__ import annotations

import json
import runpy
from collections.abc import Iterable
from pathlib import Path

from _catalogues import Wanted
from _words import general_form
from babel.messages.extract import extract_from_file
from joining import THEME_LABELS

DOCS = Path(__file__).resolve().parents[1]
PROBLEMS = ["_course/**/*.py", "_ext/answer_boxes/*.py"]
THEME = ["_ext/**/*.py", "_publish/*.py", "_publish/*.html", "_templates/**/*.html"]
SETTINGS = ["project", "copyright", "nb_code_prompt_show", "nb_code_prompt_hide"]
# What Furo says on our pages, where Sphinx has no Chinese for it or we want other words.
FURO = [
    "Skip to content",
    "Back to top",
    "On this page",
    "Next",
    "Previous",
    "Home",
    "Copyright &#169; %(copyright)s",
    "Made with ",
    "Link to this heading",
    "Link to this image",
    "Link to this term",
]


def _files(patterns: list[str]) -> list[Path]:
    return sorted(file for pattern in patterns for file in DOCS.glob(pattern))


def _marked(files: Iterable[Path]) -> Wanted:
    """Every text that is passed to ``_``."""
    wanted: Wanted = {}
    for file in files:
        method = "python" if file.suffix == ".py" else "jinja2.ext:babel_extract"
        for _line, english, *_ in extract_from_file(method, file, {"_": None}):
            wanted.setdefault(str(english), file.stem)
    return wanted


def widgets() -> Wanted:
    wanted: Wanted = {}
    for file in _files(["_static/**/words.json"]):
        for key, entry in json.loads(file.read_bytes()).items():
            wanted.setdefault(general_form(entry), f"{file.parent.name}: {key}")
    return wanted


def problems() -> Wanted:
    return _marked(_files(PROBLEMS))


def theme() -> Wanted:
    conf = runpy.run_path(str(DOCS / "conf.py"))
    settings = [*(conf[name] for name in SETTINGS), *conf["numfig_format"].values()]
    ours = _marked(file for file in _files(THEME) if file not in _files(PROBLEMS))
    return dict.fromkeys(settings, "conf") | dict.fromkeys(FURO + THEME_LABELS, "Furo") | ours
