"""These tests need the docs extra, so ``nox -s browser`` runs them."""

import sys
from importlib.util import find_spec
from pathlib import Path

collect_ignore_glob = ["site"] if find_spec("sphinx") else ["*"]
sys.path += [str(Path(__file__).parents[2] / "docs" / name) for name in ("_ext", "_publish")]
