"""Write a problem sheet for each student, a key with worked solutions, and a table of answers."""

from __future__ import annotations

import argparse
import csv
import re
import sys
from base64 import b64encode
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from sphinx import locale

COURSE = Path(__file__).resolve().parent
sys.path.append(str(COURSE.parent / "_ext"))  # for the chapters' own KaTeX

import typesetting  # noqa: E402
from _catalogues import LANGUAGE, compile_for_code  # noqa: E402
from problems import KINDS, Problem, unpublished  # noqa: E402
from translation import CATALOGUE, _  # noqa: E402

STATIC = COURSE.parent / "_static"
MOST_STUDENTS = 300
LANGUAGES = {"en": "en", "zh": "zh-CN"}  # as the option and as HTML write them
FONTS = ("Main-Regular", "Main-Bold", "Math-Italic")  # all that the problems' formulas use

Sheet = dict[str, Problem]  # by kind


def make_sheets(seed: int, students: int, kinds: Sequence[str]) -> list[Sheet]:
    """A student's problem of one kind does not depend on the class size, or on the other kinds."""
    by_kind = [islice(unpublished(kind, seed), students) for kind in kinds]
    return [dict(zip(kinds, problems, strict=True)) for problems in zip(*by_kind, strict=True)]


def _styles() -> str:
    """All that the page needs, fonts too, so that it is one file."""

    def embed(face: re.Match[str]) -> str:
        if face["font"] not in FONTS:
            return ""
        font = b64encode((STATIC / f"katex/fonts/KaTeX_{face['font']}.woff2").read_bytes())
        return f"{face['start']}src:url(data:font/woff2;base64,{font.decode()})}}"

    katex, faces = re.subn(
        r"(?P<start>@font-face\{[^}]*?)src:url\(fonts/KaTeX_(?P<font>[\w-]+)\.woff2[^}]*\}",
        embed,
        (STATIC / "katex/katex.min.css").read_text(encoding="utf-8"),
    )
    if not faces:
        raise RuntimeError("KaTeX's styles no longer name their fonts as expected.")
    own = (STATIC / "answers/problems.css", COURSE / "sheets.css")
    return "\n".join([katex, *(path.read_text(encoding="utf-8") for path in own)])


def _use_chinese() -> None:
    with TemporaryDirectory() as folder:
        compile_for_code(Path(folder))
        locale.init([folder], LANGUAGE, CATALOGUE)


def _words() -> dict[str, str]:
    return {
        "sheets": _("Perceptron problem sheets"),
        "key": _("Key to the perceptron problem sheets"),
        "sheet_heading": _("Perceptron problems: sheet {sheet}"),
        "key_heading": _("Key to sheet {sheet}"),
        # With the seed, a student could make the key.
        "sheet_footer": _("Sheet {sheet}"),
        "key_footer": _("Key to sheet {sheet}, seed {seed}"),
        "name": _("Name"),
        "conventions": _(
            "The output is 1 when the activation is at least 0, and otherwise 0. A mistake adds "
            "the example to the weights if its label is 1, and subtracts it if its label is 0. "
            "Show your working."
        ),
        "translated": _("This sheet is model-translated from the English."),
        "any": _("Other answers can also be correct."),
    }


def write_pages(sheets: list[Sheet], seed: int, folder: Path, language: str) -> None:
    templates = Environment(
        loader=FileSystemLoader(COURSE), autoescape=True, undefined=StrictUndefined
    )
    templates.filters |= {"blocks": typesetting.blocks, "inline": typesetting.inline}
    template = templates.get_template("sheets.html")
    for name in ("sheets", "key"):
        template.stream(
            name=name, sheets=sheets, seed=seed, words=_words(), styles=_styles(), language=language
        ).dump(str(folder / f"{name}.html"), encoding="utf-8")


def write_answers(sheets: list[Sheet], path: Path) -> None:
    # The byte order mark tells Excel that the file is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["sheet", "problem", "kind", "part", "asked", "answer", "only_answer"])
        for student, sheet in enumerate(sheets, 1):
            for position, (kind, problem) in enumerate(sheet.items(), 1):
                for index, part in enumerate(problem.parts, 1):
                    asked = re.sub(r"[$\\_]", "", part.label)  # the TeX, as plain text
                    only = "yes" if part.is_only_answer else "no"
                    rows.writerow([student, position, kind, index, asked, part.answer, only])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="nox -s sheets --", description=__doc__)
    parser.add_argument(
        "--seed", type=int, required=True, help="the same seed gives the same sheets again"
    )
    parser.add_argument("--students", type=int, required=True, help=f"from 1 to {MOST_STUDENTS}")
    parser.add_argument("--out", type=Path, help="the folder to write (default: sheets/seed-SEED)")
    parser.add_argument(
        "--language", choices=LANGUAGES, default="en", help="zh for Chinese, with the same numbers"
    )
    which = parser.add_mutually_exclusive_group()
    chapters = sorted({kind.chapter for kind in KINDS.values()})
    which.add_argument(
        "--chapters", type=int, nargs="+", choices=chapters, default=chapters, help="default: all"
    )
    which.add_argument("--kinds", nargs="+", choices=KINDS, metavar="KIND", help=", ".join(KINDS))
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not 1 <= options.students <= MOST_STUDENTS:
        parser.error(f"--students must be from 1 to {MOST_STUDENTS}, not {options.students}.")
    kinds = options.kinds or [name for name in KINDS if KINDS[name].chapter in options.chapters]
    name = f"seed-{options.seed}-{options.language}".removesuffix("-en")
    folder = options.out or Path("sheets", name)
    if options.language == "zh":
        _use_chinese()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        sheets = make_sheets(options.seed, options.students, list(dict.fromkeys(kinds)))
        write_pages(sheets, options.seed, folder, LANGUAGES[options.language])
        write_answers(sheets, folder / "answers.csv")
    except OSError as error:
        parser.error(f"cannot write to {folder}: {error}")
    finally:
        typesetting.close()
    print(f"Wrote sheets.html, key.html and answers.csv in {folder.resolve()}")


if __name__ == "__main__":
    main()
