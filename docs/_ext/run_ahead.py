"""Run the chapters' code on spare cores while the gallery is drawn.

MyST-NB would run one page at a time, afterwards, and most of that time goes on starting
kernels. It finds these results in its cache. A page that fails here is not cached, so
MyST-NB runs it again and reports the error.
"""

from __future__ import annotations

import logging
import os
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from nbclient import execute
from sphinx.application import Sphinx

_running: dict[Path, Future[Any]] = {}


def _run(notebook: Any, timeout: int) -> Any:
    with TemporaryDirectory() as folder:
        # A kernel may send one line in two parts, which MyST-NB would join with a line break.
        # Timings would change the key that MyST-NB looks the results up by.
        return execute(
            notebook, folder, timeout=timeout, coalesce_streams=True, record_timing=False
        )


def _start(app: Sphinx) -> None:
    if app.config.nb_execution_mode != "cache":
        return
    cache = get_cache(app.config.nb_execution_cache_path)
    spare_cores = (os.cpu_count() or 1) - 1  # the gallery takes longest, so it keeps one to itself
    workers = ThreadPoolExecutor(min(max(spare_cores, 1), 4))
    for page in sorted(Path(app.srcdir).rglob("*.md")):
        text = page.read_text(encoding="utf-8")
        # Parsing every page again would lengthen the wait after each edit.
        known = Path(cache.path, "known", sha256(text.encode()).hexdigest())
        if not known.exists() and is_myst_markdown_notebook(text):
            notebook = read_myst_markdown_notebook(text, path=page)
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                _running[page] = workers.submit(_run, notebook, app.config.nb_execution_timeout)
            else:
                known.parent.mkdir(exist_ok=True)
                known.touch()
    workers.shutdown(wait=False)


def _store(app: Sphinx, *_: object) -> None:
    cache = get_cache(app.config.nb_execution_cache_path)
    while _running:
        page, job = _running.popitem()
        if job.exception() is None:
            bundle = CacheBundleIn(job.result(), str(page))
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def setup(app: Sphinx) -> dict[str, bool]:
    logging.getLogger("traitlets").setLevel(logging.WARNING)  # or each kernel announces itself
    app.connect("builder-inited", _start, priority=100)  # before the gallery
    app.connect("env-before-read-docs", _store)
    return {"parallel_read_safe": True}
