"""The gallery's downloads, as the built site offers them."""

import json
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
DOWNLOADS = CHECKOUT / "docs/_build/html/_downloads"
SCRIPTS = sorted(CHECKOUT.glob("examples/*/plot_*.py"))
ALWAYS_INSTALLED = {"matplotlib", "numba", "numpy", "scipy"}
RAW_REST = re.compile(r":[\w:]+:`|^\s*\.\. |`_|::$|^[=~^-]{4,}$|sphinx_gallery_", re.MULTILINE)

each_script = pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)


def download(script, suffix):
    (file,) = DOWNLOADS.glob(f"*/{script.stem}{suffix}")
    return file


def cells(notebook):
    return json.loads(notebook.read_bytes())["cells"]


def needs(script):
    """What a script says that it needs, besides the package."""
    line = r'^Needs the perceptron-notes package([^"]*)\.\n"""'
    (others,) = re.findall(line, script.read_text(encoding="utf-8"), re.MULTILINE)
    return tuple(word for word in re.findall(r"[\w-]+", others) if word != "and")


@each_script
def test_the_script_is_the_one_that_the_build_ran(script):
    assert download(script, ".py").read_bytes() == script.read_bytes()


@each_script
def test_the_notebook_shows_no_raw_markup(script):
    notebook = cells(download(script, ".ipynb"))
    prose = "\n".join("".join(c["source"]) for c in notebook if c["cell_type"] == "markdown")
    assert "Needs the perceptron-notes package" in prose
    assert RAW_REST.findall(prose) == []


@each_script
def test_the_notebook_installs_the_sites_wheel(script):
    opening = "".join(cells(download(script, ".ipynb"))[0]["source"])
    (wheel,) = re.findall(r"pip install \S+/(\S+)", opening)
    assert (DOWNLOADS.parent / wheel).is_file()


@pytest.fixture(scope="module")
def jupyter(environment, dist):
    environment.install(next(dist.glob("*.whl")), "ipykernel", "nbclient")
    return environment


@pytest.fixture(params=sorted(set(map(needs, SCRIPTS))), ids=str)
def others(request, jupyter):
    """What some scripts need besides the package, installed for one test."""
    if request.param:
        jupyter.install(*request.param)
    yield request.param
    if added := set(request.param) - ALWAYS_INSTALLED:
        jupyter.uninstall(*added)


def joined(scripts):
    """Their notebooks as one, as starting a kernel takes longer than most of them do."""
    whole = json.loads(download(scripts[0], ".ipynb").read_bytes()) | {"cells": []}
    for script in scripts:
        own = cells(download(script, ".ipynb"))
        forget = own[0] | {"source": "%reset -f"}
        whole["cells"] += [cell | {"metadata": {"script": script.stem}} for cell in [forget, *own]]
    return whole


def test_notebooks_run_with_only_what_they_say_they_need(others, jupyter, run, tmp_path):
    scripts = [script for script in SCRIPTS if needs(script) == others]
    notebook = tmp_path / "joined.ipynb"
    notebook.write_text(json.dumps(joined(scripts)), encoding="utf-8")
    run(jupyter.python.with_name("jupyter-execute"), "--inplace", notebook, cwd=tmp_path)
    ran = cells(notebook)
    for script in scripts:
        own = [cell for cell in ran if cell["metadata"]["script"] == script.stem]
        outputs = [output for cell in own for output in cell.get("outputs", [])]
        figures = [output for output in outputs if "image/png" in output.get("data", {})]
        on_site = DOWNLOADS.glob(f"*/sphx_glr_{script.stem}_[0-9][0-9][0-9].svg")
        assert len(figures) == len(list(on_site)), script.name
        warnings = [out["text"] for out in outputs if "Warning" in "".join(out.get("text", ""))]
        assert warnings == [], script.name
