"""Copies of the project and clean environments, all outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


@pytest.fixture(scope="session")
def checkout():
    return CHECKOUT


@pytest.fixture(scope="session")
def run():
    """Runs a command in a locale that is not UTF-8, and returns what it printed."""

    def run(*command, cwd, fails=False):
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | ASCII_LOCALE | {"NO_COLOR": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        assert (done.returncode != 0) == fails, done.stdout
        return done.stdout

    return run


@pytest.fixture(scope="session")
def clone(run, tmp_path_factory):
    """Makes a repository of the checkout as it stands, uncommitted edits included."""

    def clone():
        root = tmp_path_factory.mktemp("clone") / "my notes"  # paths with spaces must work
        listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
        for name in listed.splitlines():
            if (CHECKOUT / name).exists():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, root / name)
        run("git", "init", cwd=root)
        run("git", "add", ".", cwd=root)
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        run("git", *author, "commit", "--no-gpg-sign", "--message=Copy", cwd=root)
        return root

    return clone


@pytest.fixture(scope="session")
def repository(clone):
    return clone()


@pytest.fixture(scope="session")
def dist(run, repository, tmp_path_factory):
    """A folder with the sdist, and the wheel built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, cwd=repository)
    return folder


class Environment:
    """An environment that starts with nothing in it, not even pip."""

    def __init__(self, home, run):
        self.home, self.run = home, run
        self.python = home / ("Scripts" if os.name == "nt" else "bin") / "python"
        run(sys.executable, "-m", "venv", "--without-pip", home, cwd=home.parent)

    def _pip(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", self.python, *arguments, cwd=self.home)

    def uninstall(self, *names):
        self._pip("uninstall", "--yes", *names)

    def install(self, *requirements):
        self._pip("install", "--no-compile", *requirements)


@pytest.fixture(scope="module")
def environment(run, tmp_path_factory):
    home = tmp_path_factory.mktemp("environment")
    yield Environment(home, run)
    shutil.rmtree(home, ignore_errors=True)  # half a gigabyte, which pytest would keep


@pytest.fixture(scope="session")
def nox(tmp_path_factory):
    """The nox command. The copies share its environments, so each is installed once."""
    environments = tmp_path_factory.mktemp("nox")
    yield [sys.executable, "-m", "nox", "--envdir", environments]
    shutil.rmtree(environments)
