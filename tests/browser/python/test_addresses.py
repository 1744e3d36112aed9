"""The site leads to its wheel and its repository, wherever it is hosted."""

from importlib import import_module
from pathlib import Path
from urllib.request import urlopen

import pytest

DOCS = Path(__file__).parents[3] / "docs"
GITHUB = {"GITHUB_SERVER_URL": "https://github.com", "GITHUB_REPOSITORY": "Ada/notes"}
CLONE, CANONICAL = "READTHEDOCS_GIT_CLONE_URL", "READTHEDOCS_CANONICAL_URL"


@pytest.fixture
def on_host(monkeypatch):
    """Imports a module of the build, with only these settings of a host."""

    def on_host(module, settings):
        for name in [*GITHUB, CLONE, CANONICAL, "SITE_URL", "REPOSITORY_URL"]:
            monkeypatch.delenv(name, raising=False)
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        for folder in ("_ext", "_publish"):
            monkeypatch.syspath_prepend(DOCS / folder)
        return import_module(module)

    return on_host


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        (GITHUB, "https://github.com/Ada/notes"),
        ({CLONE: "https://example.org/ada/notes.git"}, "https://example.org/ada/notes"),
        ({CLONE: "https://ada:secret@example.org:8/notes/"}, "https://example.org:8/notes"),
        ({CLONE: "git@example.org:ada/notes.git"}, "https://example.org/ada/notes"),
        ({CLONE: "ssh://git@example.org:22/notes.git"}, "https://example.org/notes"),
        (GITHUB | {"REPOSITORY_URL": "https://example.org/n"}, "https://example.org/n"),
        ({}, None),
    ],
)
def test_a_page_links_to_the_repository(on_host, monkeypatch, tmp_path, settings, address):
    hosted, page = on_host("hosted", settings), tmp_path / "index.html"
    monkeypatch.setattr(hosted, "SITE", tmp_path)
    page.write_bytes(b"<!-- downloads -->")
    hosted.offer_downloads(page)
    text = page.read_text(encoding="utf-8")
    assert f'href="{address}">Repository' in text if address else "Repository" not in text


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        (GITHUB, "https://ada.github.io/notes"),
        (GITHUB | {"GITHUB_REPOSITORY": "Ada/Ada.github.io"}, "https://ada.github.io"),
        ({CANONICAL: "https://example.org/en/latest/"}, "https://example.org/en/latest"),
        (GITHUB | {"SITE_URL": "https://example.org/notes"}, "https://example.org/notes"),
        ({}, "."),
    ],
)
def test_a_notebook_names_the_wheel(on_host, site, settings, folder):
    (wheel,) = site.glob("*.whl")
    cell = on_host("package_wheel", settings).first_notebook_cell()
    assert cell.endswith(f"%pip install {folder}/{wheel.name}")


def test_the_install_command_names_this_copys_wheel(reader, open_page, site):
    (wheel,) = site.glob("*.whl")
    for page in (reader("install.html"), open_page("install.html")):
        command = page.locator("pre", has_text=".whl").inner_text()
        assert urlopen(command.split('"')[1]).read() == wheel.read_bytes()


def test_the_runtime_carries_its_licences(hosted):
    (licences,) = hosted.glob("_static/runtime/*/licences.txt")
    text = licences.read_text(encoding="utf-8")
    owners = ["Mozilla Public License", "Python Software Foundation", "NumPy Developers", "Marijn"]
    assert [owner for owner in owners if owner not in text] == []
