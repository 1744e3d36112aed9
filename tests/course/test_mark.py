import csv
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

COURSE = Path(__file__).parents[2] / "docs" / "_course"
STARTER = (COURSE / "starter.py").read_text(encoding="utf-8")
LOOP = """
    for _ in range(100):
        for x, label in zip(np.column_stack([X, np.ones(len(X))]), y):
            w += (label - (w @ x >= 0)) * x
            history.append(w.copy())
    return history
"""
SOLVED = STARTER.replace("\n    return history\n", LOOP)
FILES = {
    "Ada Lovelace/perceptron.py": (SOLVED, "pass", ""),
    "=1+1.py": ("\ufeff" + SOLVED, "pass", ""),
    "numpy.py": (SOLVED + "print('é' * 10**7)\nopen('litter', 'w')", "pass", ""),
    "untouched.py": (STARTER, "fail", "stay at zero"),
    "shared rows.py": (SOLVED.replace("append(w.copy())", "append(w)"), "fail", "w.copy()"),
    "asks.py": ("def learn(X, y):\n    input()", "fail", "at line 2 with EOFError"),
    "exits.py": ("import sys\nsys.exit()", "error", "at line 2 with SystemExit"),
    "dies.py": ("import os\nos._exit(3)", "error", "exit code 3"),
    "syntax.py": ("def learn(X, y)", "error", "SyntaxError"),
    "misnamed.py": ("def train(X, y): pass", "error", "no function called learn"),
    "formula.py": ("raise OSError('a;=1+1\\n\\x1b' + 'b' * 10**6)", "error", "a;'=1+1  b"),
    "notebook.ipynb": ("{}", "skipped", "not a .py file"),
}


def mark(tmp_path, files, *options):
    """Runs a lone copy of the script, as an instructor who downloaded it would."""
    shutil.copy(COURSE / "mark.py", tmp_path)
    for name, source in files.items():
        path = tmp_path / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, encoding="utf-8")
    command = [sys.executable, "mark.py", "class", *options]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)


def rows_in(tmp_path):
    with (tmp_path / "check-results.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_each_accident_costs_only_its_own_row(tmp_path):
    sources = {name: source for name, (source, _, _) in FILES.items()}
    done = mark(tmp_path, sources | {"__MACOSX/._hidden.py": "\0"})
    assert done.returncode == 0, done.stderr
    rows = rows_in(tmp_path)
    assert len(rows) == len(FILES)
    for name, (_, result, words) in FILES.items():
        row = rows["'" + name if name.startswith("=") else name]
        assert list(row) == ["file", "result", "conventions", "cause"]
        assert row["result"] == result, row
        assert words in row["cause"]
        assert len(row["cause"]) < 1100
    assert "bias last; zero start; rate 1" in rows["numpy.py"]["conventions"]
    assert f"{len(FILES)}/{len(FILES)}" in done.stderr
    assert len(done.stdout + done.stderr) < 1000
    assert not list(tmp_path.rglob("litter"))


def test_the_time_limit_ends_a_flood_of_output(tmp_path):
    mark(tmp_path, {"flood.py": "while True: print('x' * 1000)"}, "--seconds", "1")
    assert rows_in(tmp_path)["flood.py"]["result"] == "timeout"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the memory limit")
def test_the_memory_limit(tmp_path):
    mark(tmp_path, {"greedy.py": "import numpy\nnumpy.empty(3 * 2**30, 'u1')"})
    assert "MemoryError" in rows_in(tmp_path)["greedy.py"]["cause"]


def test_another_name_and_other_labels(tmp_path):
    signed = SOLVED.replace("def learn", "def fit").replace("(label - ", "((label + 1) / 2 - ")
    mark(tmp_path, {"a.py": signed}, "--function", "fit", "--labels", "-1", "1")
    assert rows_in(tmp_path)["a.py"]["result"] == "pass"


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({}, [], "is not a folder"),
        ({"a.zip": ""}, [], "has no .py files"),
        ({"a.py": ""}, ["--labels", "1", "2"], "--labels must be"),
        ({"a.py": ""}, ["--output", "class/a.py"], "must be a .csv"),
        ({"a.py": ""}, ["--output", "missing/marks.csv"], "cannot write"),
    ],
)
def test_a_wrong_command_is_refused(tmp_path, files, options, words):
    done = mark(tmp_path, files, *options)
    assert done.returncode == 2
    assert words in done.stderr


def test_the_starter_checks_itself_when_run():
    assert "Passed" in subprocess.check_output([sys.executable, "-c", SOLVED], text=True)
