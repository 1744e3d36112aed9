"""Check the translations, build the Chinese edition and bring its catalogues up to date.

``nox -s chinese`` runs this, after the English build.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1]
sys.path.append(str(DOCS / "_ext"))

import _catalogues as catalogues  # noqa: E402
import extraction  # noqa: E402
from editions import BOTH, ENGLISH, LOCALES  # noqa: E402
from joining import join  # noqa: E402
from translation_check import all_faults  # noqa: E402

WORK = LOCALES.parent
SHOWN = 20  # lines of the report that are printed


def build(source: Path, work: Path, folder: Path) -> dict[str, catalogues.Wanted]:
    """Write the pages in ``work/html``. Returns the English of the pages and of their figures."""
    for stale in ("html", "doctrees", "locales"):  # the figures are kept
        shutil.rmtree(work / stale, ignore_errors=True)
    catalogues.compile_for_code(work / "locales", folder)
    settings = {
        "language": catalogues.LANGUAGE,
        "catalogues": folder,
        "locale_dirs": work / "locales",
        "gettext_compact": 0,
    }
    options = [f"--define={name}={value}" for name, value in settings.items()]
    paths = ["--doctree-dir", work / "doctrees", source, work / "html"]
    sphinx = [sys.executable, "-m", "sphinx", "--quiet", "--fail-on-warning", "--nitpicky"]
    if subprocess.run([*sphinx, *options, *map(str, paths)]).returncode:
        raise SystemExit("The Chinese edition did not build.")
    wanted: dict[str, catalogues.Wanted] = json.loads((work / "doctrees/wanted.json").read_bytes())
    return wanted


def update(wanted: dict[str, catalogues.Wanted], folder: Path) -> Iterator[str]:
    """Bring the catalogues up to date, and list what is outdated or untranslated."""
    for name, texts in wanted.items():
        for english, chinese in catalogues.update(name, texts, folder).items():
            yield f"outdated, and removed from {name}.po: {english!r} was {chinese!r}"
    for name, texts in wanted.items():
        known = catalogues.translations(name, folder)
        for english, note in texts.items():
            if english not in known:
                yield f"untranslated in {name}.po ({note}): {english!r}"


def main() -> None:
    if faults := list(all_faults(catalogues.FOLDER)):
        raise SystemExit("\n\n".join(faults))
    wanted = build(DOCS, WORK, catalogues.FOLDER)
    join(ENGLISH.pages, WORK / "html", BOTH)
    wanted |= {
        "widgets": extraction.widgets(),
        "problems": extraction.problems(),
        "theme": extraction.theme(),
    }
    report = list(update(wanted, catalogues.FOLDER))
    (WORK / "report.txt").write_text("".join(f"{line}\n" for line in report), encoding="utf-8")
    print(*report[:SHOWN], sep="\n")
    print(f"{len(report)} entries are outdated or untranslated: see {WORK / 'report.txt'}")


if __name__ == "__main__":
    main()
