"""The command that writes the problem sheets, run as an instructor runs it."""

import csv
import re
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

SCRIPT = Path(__file__).parents[3] / "docs/_course/sheets.py"


def run(folder, arguments):
    command = [sys.executable, SCRIPT, "--out", folder, *arguments.split()]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def rows_of(folder):
    with (folder / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def page(folder, name):
    return BeautifulSoup((folder / name).read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class") / "week 1"
    result = run(folder, "--seed 987654 --students 3")
    assert (result.returncode, result.stderr) == (0, "")
    return folder


def test_the_key_has_the_sheets_problems_and_the_tables_answers(folder):
    sheets, key = page(folder, "sheets.html"), page(folder, "key.html")
    assert len(sheets.select("article")) == 3
    asked = "section > h2 ~ p:first-of-type"
    assert len(sheets.select(asked)) == 30
    assert sheets.select(asked) == key.select(asked)
    answers = [answer.text.replace("−", "-") for answer in key.select("dd b")]
    assert answers == [row["answer"] for row in rows_of(folder)]


def test_the_sheets_give_away_neither_answers_nor_the_seed(folder):
    sheets = page(folder, "sheets.html")
    assert sheets.select("dd, svg rect, svg .shaded") == []
    assert "987654" not in str(sheets)


@pytest.mark.parametrize("name", ["sheets.html", "key.html"])
def test_a_page_needs_no_other_file(folder, name):
    html = (folder / name).read_text(encoding="utf-8")
    assert set(re.findall(r"url\((\w+)", html)) == {"data"}
    assert page(folder, name).select("[src], [href]") == []


def test_a_later_student_or_fewer_chapters_change_nobodys_problem(folder, tmp_path):
    run(tmp_path, "--seed 987654 --students 4 --chapters 4 6")

    def answers(rows):
        return {(row["sheet"], row["kind"], row["answer"]) for row in rows if row["sheet"] != "4"}

    assert {row["kind"] for row in rows_of(tmp_path)} == {"find-witness", "collapse-layers"}
    assert answers(rows_of(tmp_path)) < answers(rows_of(folder))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed 1 --students 0", "from 1 to 300"),
        ("--seed 1 --students 301", "from 1 to 300"),
        ("--seed 1 --students 2 --kinds cone", "draw-cone"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_written(tmp_path, arguments, cause):
    result = run(tmp_path, arguments)
    assert result.returncode == 2
    assert cause in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_chinese_sheets_have_the_same_numbers(folder, tmp_path):
    def formulas(sheets):
        return {tex.get_text().strip("{}.,") for tex in sheets.select("annotation")}

    assert run(tmp_path, "--seed 987654 --students 3 --language zh").returncode == 0
    chinese = page(tmp_path, "sheets.html")
    assert chinese.html["lang"] == "zh-CN"
    assert "感知机" in chinese.title.get_text()
    assert formulas(chinese) == formulas(page(folder, "sheets.html"))
    assert [row["answer"] for row in rows_of(tmp_path)] == [
        row["answer"] for row in rows_of(folder)
    ]
