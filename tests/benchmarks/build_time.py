"""A cold build of the site, against its code run once plus a build that runs no code."""

import runpy
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import duration, seconds

CHECKOUT = Path(__file__).parents[2]


def run_all_code(root):
    import matplotlib.pyplot as plt
    from IPython.core.interactiveshell import InteractiveShell
    from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook

    sys.path.insert(0, str(root / "docs/_cells"))
    for script in root.glob("examples/*/plot_*.py"):
        runpy.run_path(str(script))
        plt.close("all")
    shell = InteractiveShell.instance()
    for page in root.glob("docs/**/*.md"):
        if is_myst_markdown_notebook(text := page.read_text(encoding="utf-8")):
            for cell in read_myst_markdown_notebook(text).cells:
                if cell.cell_type == "code":
                    shell.run_cell(cell.source).raise_error()


def build():
    yield "Build", "Time"
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in ("docs", "examples", "perceptron_notes"):
            built = shutil.ignore_patterns("_build", "gallery")
            shutil.copytree(CHECKOUT / name, root / name, ignore=built)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(CHECKOUT / name, root)

        def timed(*command):
            run = partial(subprocess.run, check=True, capture_output=True, cwd=root)
            return seconds(lambda: run([sys.executable, *command]))

        sphinx = "-m", "sphinx", "-E", "docs"
        cold, warm = timed(*sphinx, "cold"), timed(*sphinx, "warm")
        with (root / "docs/lecture/rule.md").open("a", encoding="utf-8") as chapter:
            chapter.write("\nOne more sentence.\n")
        edit = timed("docs/_ext/stale_results.py") + timed("-m", "sphinx", "docs", "warm")
        no_code = timed(*sphinx, "off", "-D", "nb_execution_mode=off")
        code = timed(__file__, folder)
    yield "All the code, once, in one process", duration(code)
    yield "Sphinx with no code run", duration(no_code)
    yield "Cold build", f"{duration(cold)}, {cold / (code + no_code):.2f}× those two together"
    yield "Next build", duration(warm)
    name = "One sentence of chapter 1 edited, under `serve`"
    yield name, f"{duration(edit)}, {edit / cold:.0%} of cold"


if __name__ == "__main__":
    run_all_code(Path(sys.argv[1]))
