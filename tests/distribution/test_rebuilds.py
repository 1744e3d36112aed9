"""What an edit runs again, tried on a tiny site with the real settings and the real package."""

import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.sync.client import connect

CHAPTER, PACKAGE = "docs/lecture/chapter.md", "perceptron_notes/__init__.py"
# One name starts with the other, as those of their figures then do.
SCRIPT, OTHER_SCRIPT = "examples/rule/plot_cone.py", "examples/rule/plot_cone_3d.py"
EVERYTHING = ["chapter", "plot_cone", "plot_cone_3d"]

CODE = """import perceptron_notes as pn
with open({log!r}, "a") as log:
    print({name!r}, file=log)
print("result", end=" ", flush=True)  # so that a kernel sends the line in two parts
print(pn.EDITION)
"""
SCRIPT_TEXT = '''"""
A question?
===========

Needs the perceptron-notes package.
"""
{code}
pn.plot.panels(description="Empty axes.")
'''
CHAPTER_TEXT = """---
file_format: mystnb
kernelspec:
  name: python3
---
# A chapter

Some prose, and $x^2$.

```{{gallery-figure}} plot_cone
A caption.
```

```{{code-cell}}
{code}
```
"""


class TinySite:
    def __init__(self, root, nox, run):
        self.root, self.nox, self.run = root, nox, run
        self.log = root.parent / "ran.txt"
        for pattern in ("docs/**/*.md", "docs/**/*.rst", "examples/*/*.py"):
            for page in list(root.glob(pattern)):
                page.unlink()
        self.files = {
            "docs/index.md": "# Notes\n\n```{toctree}\nlecture/chapter\ngallery/index\n```\n",
            "docs/install.md": "---\norphan: true\n---\n# Install\n",
            PACKAGE: (root / PACKAGE).read_text(encoding="utf-8") + 'EDITION = "first"\n',
        }
        for name, text in {
            CHAPTER: CHAPTER_TEXT,
            SCRIPT: SCRIPT_TEXT,
            OTHER_SCRIPT: SCRIPT_TEXT,
        }.items():
            self.files[name] = text.format(
                code=CODE.format(log=str(self.log), name=Path(name).stem)
            )
        for name, text in self.files.items():
            (root / name).write_text(text, encoding="utf-8")
        self.build()
        self.as_built = shutil.copytree(
            root, root.with_name("as built"), ignore=shutil.ignore_patterns(".git")
        )

    def restore(self):
        for part in ("docs", "examples", "perceptron_notes"):
            shutil.rmtree(self.root / part)
            shutil.copytree(self.as_built / part, self.root / part)

    def edit(self, name, old, new):
        assert old in self.files[name]
        (self.root / name).write_text(self.files[name].replace(old, new), encoding="utf-8")

    def build(self, fails=False):
        self.log.write_bytes(b"")
        return self.run(*self.nox, "-s", "docs", cwd=self.root, fails=fails)

    def ran(self):
        return sorted(self.log.read_text(encoding="utf-8").split())

    def page(self, name):
        return (self.root / f"docs/_build/html/{name}.html").read_text(encoding="utf-8")

    def built(self, pattern):
        return list((self.root / "docs/_build/html").rglob(pattern))


@pytest.fixture(scope="module")
def tiny_site(clone, nox, run):
    return TinySite(clone(), nox, run)


@pytest.fixture
def site(tiny_site):
    """The tiny site, unedited and just built."""
    tiny_site.restore()
    return tiny_site


def test_editing_prose_runs_no_code_and_installs_nothing(site):
    site.edit(CHAPTER, "Some prose", "Better prose")
    assert "pip install" not in site.build()
    assert site.ran() == []
    assert "Better prose" in site.page("lecture/chapter")
    assert "result first" in site.page("lecture/chapter")


def test_a_plot_shows_whatever_backend_the_shell_asks_for(site, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "Agg")
    site.edit(CHAPTER, "print(pn.EDITION)", 'pn.plot.panels(description="Empty axes.");')
    site.build()
    assert site.ran() == ["chapter"]
    assert site.built("_images/*.png")


def test_a_run_that_installs_nothing_does_not_claim_to_have_installed(site):
    (stamp,) = Path(site.nox[-1]).glob("docs/installed")
    installed = stamp.read_bytes()
    stamp.write_bytes(b"for an older pyproject.toml")
    site.run(*site.nox, "-R", "-s", "docs", "--install-only", cwd=site.root)
    claimed = stamp.exists() and stamp.read_bytes()
    stamp.write_bytes(installed)
    assert claimed != installed


def test_editing_a_script_runs_only_that_one(site):
    site.edit(SCRIPT, '"result"', '"answer"')
    site.build()
    assert site.ran() == ["plot_cone"]
    assert "answer first" in site.page("gallery/rule/plot_cone")


def test_editing_the_package_runs_everything(site):
    site.edit(PACKAGE, '"first"', '"second"')
    site.build()
    assert site.ran() == EVERYTHING
    for page in ("lecture/chapter", "gallery/rule/plot_cone", "gallery/rule/plot_cone_3d"):
        assert "result second" in site.page(page)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (SCRIPT, "pn.EDITION", "1 / 0", "ZeroDivisionError"),
        (SCRIPT, "Needs the", "Wants the", "End the docstring of plot_cone.py"),
        (CHAPTER, "pn.EDITION", "1 / 0", "ZeroDivisionError"),
        (CHAPTER, "x^2", r"\nonsense", "Undefined control sequence"),
    ],
    ids=["script", "needs", "chapter", "TeX"],
)
def test_a_fault_fails_the_second_build_too(site, name, old, new, message):
    site.edit(name, old, new)
    assert message in site.build(fails=True)
    assert message in site.build(fails=True)


def test_a_deleted_script_or_topic_leaves_nothing(site):
    topic = site.root / "examples/limits"
    assert site.built("*plot_cone_3d*") and site.built("limits/index.html")
    (site.root / OTHER_SCRIPT).unlink()
    shutil.rmtree(topic)
    site.build()
    assert site.built("*plot_cone_3d*") == site.built("limits/index.html") == []


class Server:
    def __init__(self, site, address, reloads):
        self.site, self.address, self.reloads = site, address, reloads

    def fetch(self, page):
        opener = build_opener(ProxyHandler({}))
        return opener.open(f"http://{self.address}/{page}.html").read().decode()

    def pages_written_after(self, change, *arguments):
        def times():
            return {page: page.stat().st_mtime_ns for page in self.site.built("*.html")}

        before = times()
        self.site.log.write_bytes(b"")
        change(*arguments)
        assert self.reloads.recv(timeout=300) == "refresh"
        return {page.stem for page, time in times().items() if time != before.get(page)}

    def edit(self, name, old, new):
        return self.pages_written_after(self.site.edit, name, old, new)


@pytest.fixture
def server(site):
    """``nox -s serve``, once it listens."""
    environments = Path(site.nox[-1])
    (environments / "serve").symlink_to(environments / "docs")  # which has nearly all it needs
    # Below the ports that the system hands out, or another test could take it during the build.
    port = next(port for port in range(8700, 8720) if not is_listening(port))
    output = site.root.with_name("served.txt")
    with subprocess.Popen(
        [*site.nox, "-s", "serve", "--", f"--port={port}"],
        cwd=site.root,
        stdout=output.open("wb"),
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None, output.read_text(encoding="utf-8")
                time.sleep(0.1)
            with connect(f"ws://127.0.0.1:{port}/websocket-reload", proxy=None) as reloads:
                yield Server(site, f"127.0.0.1:{port}", reloads)
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.skipif(os.name == "nt", reason="stops the server by its process group")
def test_serve_rebuilds_what_an_edit_affects_and_never_shows_older_results(site, server):
    # Sphinx always writes the search page, and the contents that list a changed page.
    assert server.edit(CHAPTER, "Some prose", "Better prose") == {"chapter", "index", "search"}
    assert site.ran() == []
    assert "Better prose" in server.fetch("lecture/chapter")
    assert "numpy.zip" in site.built("_static/runtime/manifest.js")[0].read_text(encoding="utf-8")
    assert "Better prose" in site.built("passages.js")[0].read_text(encoding="utf-8")
    with pytest.raises(TimeoutError):  # a loop would reload again
        server.reloads.recv(timeout=8)

    server.edit(CHAPTER, "# A chapter", "# Another title")
    assert "Another title" in server.fetch("install")  # in its sidebar

    server.edit(CHAPTER, "} plot_cone", "} plot_cone_3d")
    assert "Shown in" in server.fetch("gallery/rule/plot_cone_3d")
    assert "Shown in" not in server.fetch("gallery/rule/plot_cone")

    server.edit(CHAPTER, "} plot_cone", "} plot_cone 2")
    assert "A caption" not in server.fetch("lecture/chapter")
    server.edit(SCRIPT, "pn.plot.panels(", 'pn.plot.panels(description="More.")\npn.plot.panels(')
    assert site.ran() == ["plot_cone"]
    assert "A caption" in server.fetch("lecture/chapter")

    problems = site.root / "docs/_course/more_problems.py"
    assert "chapter" in server.pages_written_after(problems.write_bytes, b"")
    assert site.ran() == []

    server.edit(PACKAGE, '"first"', '"second"')
    assert "result second" in server.fetch("lecture/chapter")
    assert "result second" in server.fetch("gallery/rule/plot_cone")

    server.edit(PACKAGE, '"first"', "1 / 0")
    with pytest.raises(HTTPError, match="404"):
        server.fetch("lecture/chapter")
