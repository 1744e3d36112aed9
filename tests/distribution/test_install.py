"""The wheel, the sdist, a git URL and the site each give a package that runs the examples."""

import html
import re
import shutil
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urljoin
from urllib.request import urlopen
from zipfile import ZipFile

import pytest


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_the_readme_runs_after_installing(source, dist, repository, environment, run, tmp_path):
    requirement = {
        "wheel": next(dist.glob("*.whl")),
        "sdist": next(dist.glob("*.tar.gz")),
        "git": f"git+{repository.as_uri()}",
    }[source]
    environment.uninstall("perceptron-notes")  # its dependencies stay from one source to the next
    environment.install(requirement)
    python = environment.python
    shutil.copy(repository / "README.md", tmp_path)
    readme = """if True:
        import doctest
        failed, attempted = doctest.testfile("README.md", module_relative=False, encoding="utf-8")
        assert attempted and not failed
    """
    run(python, "-c", readme, cwd=tmp_path)
    where = run(python, "-c", "import perceptron_notes.plot as p; print(p.__file__)", cwd=tmp_path)
    assert str(python.parents[1]) in where


@pytest.fixture
def served(checkout):
    handler = partial(SimpleHTTPRequestHandler, directory=checkout / "docs/_build")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/html/"
        server.shutdown()


def test_the_guide_runs_with_only_the_served_site(served, environment, run, tmp_path):
    install, guide = (
        urlopen(f"{served}{p}.html").read().decode() for p in ("install", "your-data")
    )
    (wheel,) = re.findall(r'href="([^"]+\.whl)"', install)
    environment.uninstall("perceptron-notes")
    environment.install(urljoin(served, wheel), "pandas", "scikit-learn")
    cells = re.findall(r'(?s)class="cell_input.*?<pre>(.*?)</pre>', guide)
    code = html.unescape(re.sub("<.*?>", "", "\n".join(cells)))
    (tmp_path / "guide.py").write_text(f"{code}\nprint(pn.__file__)", encoding="utf-8")
    assert len(cells) > 5
    assert str(environment.home) in run(environment.python, "-X", "utf8", "guide.py", cwd=tmp_path)


def test_the_wheel_holds_the_whole_package_its_licence_and_nothing_else(dist, repository):
    names = set(ZipFile(next(dist.glob("*.whl"))).namelist())
    metadata = {name for name in names if ".dist-info/" in name}
    package = [file for file in repository.glob("perceptron_notes/**/*") if file.is_file()]
    assert names - metadata == {file.relative_to(repository).as_posix() for file in package}
    assert any(name.endswith("LICENSE") for name in metadata)


def test_the_sdist_holds_what_builds_and_tests_the_notes(dist, repository, run):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert names - {"PKG-INFO"} == set(run("git", "ls-files", cwd=repository).splitlines())
