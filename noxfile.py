"""The project's commands. ``nox --list`` describes them."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.default_venv_backend = "venv"
nox.options.reuse_venv = "yes"
nox.options.sessions = ["tests", "lint", "docs"]

HTML = "docs/_build/html"
# Sphinx never deletes a page, and a build that fails would leave the last one's results.
CLEAR_HTML = [sys.executable, "-c", f"import shutil; shutil.rmtree('{HTML}', ignore_errors=True)"]
SPHINX = ["-W", "-n", "-d", "docs/_build/doctrees", "docs", HTML]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
PRINTING = ["docs/_publish/handout.py", "docs/_publish/slides.py"]
PROGRAMS: dict[str, str] = {}  # the folders of each session that has run


def install(session: nox.Session, extras: str = "", *pins: str) -> None:
    """Install the checkout, unless this environment already has what pyproject.toml asks for."""
    PROGRAMS[session.name] = os.pathsep.join(session.bin_paths or os.get_exec_path())
    wanted = f"{Path.cwd()!a} {extras}".encode() + Path("pyproject.toml").read_bytes()
    stamp = Path(session.virtualenv.location, "installed")
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    stamp.unlink(missing_ok=True)
    # Compiling every module of every library would take longer than installing them.
    pip = ["python", "-m", "pip", "install", "--no-compile"]
    project = f".[{extras}]" if extras else "."
    # Under ``nox -R`` this installs nothing, and returns None.
    if session.run_install(*pip, "--editable", project, *pins, silent=True) is not None:
        stamp.write_bytes(wanted)


def run_as(name: str, session: nox.Session, *arguments: str) -> None:
    """Run Python in the environment of a session that this one requires, and so install nothing."""
    session.run(str(shutil.which("python", path=PROGRAMS[name])), *arguments, external=True)


def run_for_instructor(session: nox.Session, script: str) -> None:
    """Paths in the arguments start from where nox was called, not from the checkout."""
    path = Path("docs/_course", script).resolve()
    session.chdir(session.invoked_from)
    session.run("python", path, *session.posargs)


@nox.session
def docs(session: nox.Session) -> None:
    """Run the examples and build the site in docs/_build/html."""
    install(session, "docs")
    session.run(*CLEAR_HTML, external=True, log=False)
    # Every page is read afresh, so that no warning is missed. The code in them runs again only
    # if it, or the package, has changed.
    session.run("sphinx-build", "--fresh-env", *SPHINX)


@nox.session
def serve(session: nox.Session) -> None:
    """Serve the site on this machine, and rebuild the pages that each edit affects."""
    install(session, "docs,serve")
    # Without npm or a network this says why it failed, and the pages say that they have no Python.
    session.run("python", "docs/_publish/python_runtime.py", HTML, success_codes=[0, 1])
    session.run(
        "sphinx-autobuild",
        *["--watch", "examples", "--watch", "perceptron_notes"],
        *["--ignore", "docs/gallery", "--ignore", "docs/_build", "--re-ignore", "__pycache__"],
        *["--pre-build", "python docs/_ext/stale_results.py"],
        "--quiet",
        *SPHINX,
        *session.posargs,
    )


@nox.session(requires=["docs"])
def pdf(session: nox.Session) -> None:
    """Print the handout, docs/_build/perceptron-notes.pdf, and the slides, with Chromium."""
    install(session, "pdf")
    for script in PRINTING:
        session.run("python", script)


@nox.session(requires=["docs"], venv_backend="none")
def chinese(session: nox.Session) -> None:
    """Check and update the Chinese catalogues, and put both editions in docs/_build/editions."""
    run_as("docs", session, "docs/_publish/edition.py")


@nox.session(requires=["pdf", "chinese"])
def site(session: nox.Session) -> None:
    """Make the site to host, with Python, the handouts and an offline zip, in docs/_build/site."""
    for script in PRINTING:
        run_as("pdf", session, script, "zh")
    session.run("python", "docs/_publish/hosted.py")


@nox.session
def sheets(session: nox.Session) -> None:
    """Write a problem sheet for each student, and the key. Add -- --help for the options."""
    install(session, "docs")
    run_for_instructor(session, "sheets.py")


@nox.session
def mark(session: nox.Session) -> None:
    """Check a folder of students' programs, and write a CSV. Add -- --help for the options."""
    install(session)
    run_for_instructor(session, "mark.py")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests and the doctests."""
    install(session, "tests")
    session.run("pytest", *session.posargs)


@nox.session
def doctest(session: nox.Session) -> None:
    """Run only the doctests: in docstrings, the docs and the README."""
    install(session, "tests")
    session.run("pytest", "perceptron_notes", "docs", "README.md", *session.posargs)


@nox.session(python="3.11")
def oldest(session: nox.Session) -> None:
    """Run the tests with the lowest declared versions, in a locale that is not UTF-8."""
    project = nox.project.load_toml("pyproject.toml")["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["tests"]
    install(session, "tests", *(requirement.replace(">=", "==") for requirement in declared))
    session.run("pytest", *session.posargs, env=ASCII_LOCALE)


@nox.session
def numpy_only(session: nox.Session) -> None:
    """Run the tests with NumPy and no other library. Those that need another skip themselves."""
    session.install("numpy", "pytest")
    install(session, "", "--no-deps")
    session.run("pytest", *(session.posargs or ["tests"]))


@nox.session(requires=["site"])
def browser(session: nox.Session) -> None:
    """Try every page, the handout and the zip in browsers. .ci/run lists what that needs."""
    install(session, "docs,browser")
    prefix = session.virtualenv.location
    npm_install = ["npm", "install", "--silent", "--no-save", "--no-package-lock"]
    session.run_install(*npm_install, "--prefix", prefix, "axe-core@4", external=True)
    by_group = ["--numprocesses=2", "--dist=loadgroup"]  # a group's tests share what they parse
    session.run(
        "pytest",
        *by_group,
        *(session.posargs or ["tests/browser", "tests/course/answers", "tests/edition"]),
    )


@nox.session(requires=["docs"])
def distribution(session: nox.Session) -> None:
    """Try installs, notebooks and rebuilds in clean environments. Slow, and needs git."""
    install(session, "distribution")
    by_file = ["--numprocesses=2", "--dist=loadfile"]  # a file's tests share their builds
    session.run("pytest", *by_file, *(session.posargs or ["tests/distribution"]))


@nox.session(requires=["docs"])
def bench(session: nox.Session) -> None:
    """Time the package side by side with its peers. Name groups after -- to run only those."""
    install(session, "docs,tests,pdf")
    session.run("python", "tests/benchmarks/run.py", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on all Python code, strict mypy on the source, and check the hosting files."""
    install(session, "docs,pdf,lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")
    for schema, file in [
        ("readthedocs", ".readthedocs.yaml"),
        ("github-workflows", ".github/workflows/site.yml"),
    ]:
        session.run("check-jsonschema", "--builtin-schema", f"vendor.{schema}", file)
