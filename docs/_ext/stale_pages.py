"""Let ``nox -s serve`` build only the pages that an edit affects, and miss none of them.

Sphinx follows a page's own source and its images. This adds what else a page rests on.
"""

from __future__ import annotations

import json
import logging
from collections.abc import Iterable, Mapping

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from stale_results import digest

# Directives compute their data from these while a page is read.
READING_RESTS_ON = ["perceptron_notes/**/*.py", "docs/_course/**/*.py", "docs/_ext/**/*.py"]
# The address of a style or a script holds its checksum.
WRITING_RESTS_ON = ["docs/_static/**/*", "docs/_templates/**/*"]


def changed(env: BuildEnvironment, topic: str, facts: Mapping[str, object]) -> list[str]:
    """The pages whose facts on this topic differ from those of the last build."""
    remembered = vars(env).setdefault("remembered_facts", {})  # saved with the environment
    before, remembered[topic] = remembered.get(topic, {}), facts
    return [page for page in env.found_docs if facts.get(page) != before.get(page)]


def _note_sources(app: Sphinx, config: Config) -> None:
    config.reading_digest = digest(app.srcdir.parent, READING_RESTS_ON)
    config.writing_digest = digest(app.srcdir.parent, WRITING_RESTS_ON)


def _remove_page(app: Sphinx, env: BuildEnvironment, page: str) -> None:
    """It is deleted or about to be read, and must not stay in view if that fails."""
    (app.outdir / f"{page}.html").unlink(missing_ok=True)


def _pages_after_renaming(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Any page may show another's titles and numbers, in its sidebar or in a link."""
    names = sorted(
        (name, str(title), kind, page, anchor)
        for domain in env.domains.sorted()
        for name, title, kind, page, anchor, _ in domain.get_objects()
    )
    outline = json.dumps([names, env.toctree_includes, env.toc_fignumbers], sort_keys=True)
    return changed(env, "outline", dict.fromkeys(env.found_docs, outline))


class PagesWithWarnings(logging.Handler):
    """Has a page read on every build, and so its warning shown, until that is fixed."""

    def __init__(self, app: Sphinx) -> None:
        super().__init__(logging.WARNING)
        self.file = app.doctreedir / "warnings.txt"
        self.earlier = self.file.read_text(encoding="utf-8") if self.file.exists() else ""
        self.file.unlink(missing_ok=True)

    def emit(self, record: logging.LogRecord) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with self.file.open("a", encoding="utf-8") as file:
            print(getattr(record, "location", ""), record.getMessage(), file=file)

    def pages(self, app: Sphinx, env: BuildEnvironment, *_: object) -> Iterable[str]:
        return [page for page in env.found_docs if str(env.doc2path(page)) in self.earlier]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("reading_digest", "", "env")
    app.add_config_value("writing_digest", "", "html")
    app.connect("config-inited", _note_sources)
    app.connect("env-purge-doc", _remove_page)
    app.connect("env-get-updated", _pages_after_renaming, priority=900)  # after the numbering
    warned = PagesWithWarnings(app)
    logging.getLogger("sphinx").addHandler(warned)
    app.connect("env-get-outdated", warned.pages)
    return {"parallel_read_safe": True}
