"""Never show stale results.

MyST-NB and sphinx-gallery each run a page again when its own code changes, but not
when the package does. So their caches are dropped when anything the code rests on changes.
"""

from __future__ import annotations

import hashlib
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

import perceptron_notes

LIBRARIES = ["matplotlib", "numba", "numpy", "pandas", "scikit-learn", "scipy", "sphinx-gallery"]


def fingerprint(docs: Path) -> str:
    sources = sorted(Path(perceptron_notes.__file__).parent.rglob("*.py"))
    sources += [
        docs / "conf.py",
        docs / "_ext/gallery_figures.py",
        *sorted(docs.glob("_cells/*.py")),
    ]
    digest = hashlib.sha256(" ".join([sys.version, *map(version, LIBRARIES)]).encode())
    for source in sources:
        digest.update(source.name.encode() + source.read_bytes())
    return digest.hexdigest()[:16]


def _drop_older_results(app: Sphinx, config: Config) -> None:
    docs = Path(app.srcdir)
    executed, current = docs / "_build/executed", fingerprint(docs)
    if not (executed / current).exists():
        for cache in (docs / "gallery", executed):
            shutil.rmtree(cache, ignore_errors=True)
        (executed / current).mkdir(parents=True)
    config.nb_execution_cache_path = str(executed / current)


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


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", _drop_older_results)
    app.connect("config-inited", _drop_leftovers)
    return {"parallel_read_safe": True}
