"""Run the chapters' code on spare cores while the gallery is drawn.

MyST-NB would run one page at a time, afterwards, and most of that time goes on starting
kernels. It finds these results in its cache. A page that fails here is not cached, so
MyST-NB runs it again and reports the error.
"""

from __future__ import annotations

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from jupyter_cache.executors.utils import single_nb_execution
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from sphinx.application import Sphinx

_running: dict[Path, Future[Any]] = {}


def _run(notebook: Any, timeout: int) -> Any:
    with TemporaryDirectory() as folder:
        return single_nb_execution(notebook, cwd=folder, timeout=timeout, allow_errors=False)


def _start(app: Sphinx) -> None:
    if app.config.nb_execution_mode != "cache":
        return
    cache = get_cache(app.config.nb_execution_cache_path)
    workers = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    for page in sorted(Path(app.srcdir).rglob("*.md")):
        if is_myst_markdown_notebook(text := page.read_text(encoding="utf-8")):
            notebook = read_myst_markdown_notebook(text, path=page)
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                _running[page] = workers.submit(_run, notebook, app.config.nb_execution_timeout)
    workers.shutdown(wait=False)


def _store(app: Sphinx, *_: object) -> None:
    cache = get_cache(app.config.nb_execution_cache_path)
    while _running:
        page, job = _running.popitem()
        if job.exception() is None and job.result().err is None:
            bundle = CacheBundleIn(job.result().nb, str(page))
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", _start, priority=100)  # before the gallery
    app.connect("env-before-read-docs", _store)
    return {"parallel_read_safe": True}
