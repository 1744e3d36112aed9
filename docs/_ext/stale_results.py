"""Never show stale results.

MyST-NB and sphinx-gallery each run a page again when its own code changes, but not
when the package does. So their caches are dropped when anything the code rests on changes.

``nox -s serve`` also runs this file before each build. It removes the pages of an older
package, which would otherwise stay in view if the new one could not even be imported.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.config import Config

LIBRARIES = ["matplotlib", "numba", "numpy", "pandas", "scikit-learn", "scipy", "sphinx-gallery"]
CODE_RESTS_ON = [
    "perceptron_notes/**/*.py",
    "docs/conf.py",
    "docs/_cells/**/*.py",
    "docs/_ext/gallery_figures.py",
    "docs/_ext/run_ahead.py",
]


def digest(root: Path, patterns: list[str], seed: str = "") -> str:
    """Changes with the names and the contents of the files that match."""
    result = hashlib.sha256(seed.encode())
    for file in sorted(file for pattern in patterns for file in root.glob(pattern)):
        if file.is_file():
            result.update(file.relative_to(root).as_posix().encode() + file.read_bytes())
    return result.hexdigest()[:16]


def fingerprint(docs: Path) -> str:
    site = os.environ.get("SITE_URL", "")  # the gallery's notebooks name it
    seed = " ".join([sys.version, site, *map(version, LIBRARIES)])
    return digest(docs.parent, CODE_RESTS_ON, seed)


def _results(docs: Path) -> Path:
    return docs / "_build/executed" / fingerprint(docs)


def _drop_older_results(app: Sphinx, config: Config) -> None:
    results = _results(app.srcdir)
    if not results.exists():
        for cache in (app.srcdir / "gallery", results.parent):
            shutil.rmtree(cache, ignore_errors=True)
        results.mkdir(parents=True)
    config.nb_execution_cache_path = str(results)


def _drop_leftovers(app: Sphinx, config: Config) -> None:
    """A script that changed may now draw fewer figures, and one that is gone draws none."""
    gallery, examples = Path(app.srcdir) / "gallery", Path(app.srcdir).parent / "examples"
    for index in list(gallery.glob("*/index.rst")):
        if not (examples / index.parent.name / "GALLERY_HEADER.rst").exists():
            shutil.rmtree(index.parent)
    for copy in list(gallery.glob("*/plot_*.py")):
        script = examples / copy.relative_to(gallery)
        if not script.exists() or script.read_bytes() != copy.read_bytes():
            for pattern in (f"{copy.stem}.*", f"images/sphx_glr_{copy.stem}_[0-9][0-9][0-9].*"):
                for stale in copy.parent.glob(pattern):
                    stale.unlink()
            page = app.outdir / copy.relative_to(app.srcdir).with_suffix(".html")
            page.unlink(missing_ok=True)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", _drop_older_results)
    app.connect("config-inited", _drop_leftovers)
    return {"parallel_read_safe": True}


if __name__ == "__main__":
    docs = Path(__file__).parents[1]
    if not _results(docs).exists():
        for page in list(docs.glob("_build/html/**/*.html")):
            page.unlink()
