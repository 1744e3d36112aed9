"""Make the site to host: both editions, with Python, and their PDFs and an offline zip on offer.

``nox -s site`` runs this. Only this copy links to those files, so no other has a dead link.
"""

from __future__ import annotations

import html
import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

import python_runtime
from editions import BOTH, BUILD, CHINESE, ENGLISH

SITE = BUILD / "site"
NAME = "perceptron-notes"


def write_zip() -> None:
    with ZipFile(SITE / f"{NAME}.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(BOTH.rglob("*")):
            archive.write(path, NAME / path.relative_to(BOTH))


def repository() -> str:
    """The web address of the repository, if the host says where that is. It holds no password."""
    settings = os.environ
    address = settings.get("REPOSITORY_URL") or settings.get("READTHEDOCS_GIT_CLONE_URL", "")
    if not address and "GITHUB_REPOSITORY" in settings:
        address = f"{settings['GITHUB_SERVER_URL']}/{settings['GITHUB_REPOSITORY']}"
    parts = urlsplit(re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", address))
    if not parts.hostname:
        return ""
    is_web = parts.scheme in ("http", "https")
    origin = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    path = parts.path.rstrip("/").removesuffix(".git")
    return (origin if is_web else f"https://{parts.hostname}") + path


def offer_downloads(page: Path) -> None:
    edition = CHINESE if page.is_relative_to(SITE / CHINESE.folder) else ENGLISH
    top, _ = "../" * (len(page.relative_to(SITE).parts) - 1), edition.words.gettext
    lines = [
        _('Download: <a href="{pdf}">PDF</a> · <a href="{zip}">offline zip</a>').format(
            pdf=top + edition.file(NAME, ".pdf"), zip=f"{top}{NAME}.zip"
        )
    ]
    if (deck := page.with_suffix(".pdf")).exists():
        lines.append(f'<a href="{deck.name}">' + _("These slides as a PDF") + "</a>")
    if address := repository():
        lines.append(f'<a href="{html.escape(address)}">' + _("Repository") + "</a>")
    links = "".join(f'<p class="site-downloads">{line}</p>' for line in lines)
    page.write_bytes(page.read_bytes().replace(b"<!-- downloads -->", links.encode()))


def main() -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(BOTH, SITE)
    for edition in (ENGLISH, CHINESE):
        shutil.copy(BUILD / edition.file(NAME, ".pdf"), SITE)
        for deck in (SITE / edition.folder).glob("slides/class-*.html"):
            shutil.copy(
                BUILD / "slides" / edition.file(deck.stem, ".pdf"), deck.with_suffix(".pdf")
            )
    write_zip()
    python_runtime.install(SITE)
    for page in SITE.rglob("*.html"):
        offer_downloads(page)
    if f"{NAME}.zip".encode() not in (SITE / "index.html").read_bytes():
        raise SystemExit("The theme no longer shows _templates/sidebar/search.html.")


if __name__ == "__main__":
    main()
