"""A cell, run after only what it needs, gives what it gives after all the cells above it."""

import random
from dataclasses import replace

import pytest
from in_the_worker.dependencies import Cell, needs

STATEMENTS = [
    "{a} = [{n}]",
    "{a} = {b} + [{n}]",
    "{a} = [v + {b}[0] for v in {a}]",
    "{a}.append({b}[-1])",
    "{a}[0] += {n}",
    "{a} += [{n}]",
    "if {b}[0] % 2: {a} = [{n}]",
    "def f(): return {a}[-1] + {n}",
    "{a} = [f()]",
    "{a} = [int(99 * rng.random())]",
    "rng = random.Random({n})",
]
OPENING = "import random\na, b, c, rng = [1], [2], [3], random.Random(0)\ndef f(): return 0"


def cells(*texts):
    return [Cell(str(k), text, text) for k, text in enumerate(texts)]


def needed(page):
    return [int(cell.id) for cell in needs(page)[0]]


def result(page):
    variables = {}
    for cell in page:
        exec(cell.text, variables)
    return variables["result"]


def test_random_pages_agree_with_running_every_cell():
    rng, skipped = random.Random(0), 0

    def statement():
        a, b = rng.choices("abc", k=2)
        return rng.choice(STATEMENTS).format(a=a, b=b, n=rng.randrange(100))

    for _ in range(1000):
        middle = ["\n".join(statement() for _ in range(rng.randint(1, 2))) for _ in range(6)]
        page = cells(OPENING, *middle, f"result = {rng.choice(['a', 'f()', 'rng.random()'])}")
        earlier, _ = needs(page)
        assert result([*earlier, page[-1]]) == result(page), [cell.text for cell in page]
        skipped += 7 - len(earlier)
    assert skipped > 2000


@pytest.mark.parametrize(
    ("texts", "wanted"),
    [
        (["X = 1", "slow(X)[0]", "X"], [0]),
        (["X = 1", "X = 2", "X"], [1]),
        (["w = 1", "def f(w): return w", "f(2)"], [1]),
        (["x = 1", "[x for x in range(3)]"], []),
        (["import numpy as np", "np.append([], 1)", "np"], [0]),
        (["import numpy as np", "np.set_printoptions(2)", "np"], [0, 1]),
        (["from math import *", "pi"], [0]),
        (["X = []", "def fill(A): A.append(1)\nfill(X)", "X"], [0, 1]),
    ],
)
def test_what_is_needed(texts, wanted):
    assert needed(cells(*texts)) == wanted


@pytest.mark.parametrize("edit", ["X = [2]", "other = X\nother[0] = 2", "X[0] = 2"])
def test_an_edit_can_make_a_cell_needed(edit):
    page = cells("X = [1]", "print(X)", "result = X")
    page[1] = replace(page[1], text=edit)
    assert result([*needs(page)[0], page[-1]]) == [2]


def test_a_cell_that_no_longer_parses_is_needed_only_if_it_was_before():
    page = cells("X = 1", "y = 1", "X")
    assert needed([replace(cell, text="if") for cell in page[:2]] + page[2:]) == [0]


def test_a_cell_that_cannot_run_is_needed_only_for_a_name_that_it_sets():
    first, missing = cells("X = []", "import sklearn\nX.append(1)\npeer = 1")
    page = [first, replace(missing, runnable=False)]
    assert needed([*page, Cell("2", "X", "X")]) == [0]
    assert 1 in needed([*page, Cell("2", "peer", "peer")])


def test_names_that_no_cell_sets_are_reported():
    assert needs(cells("a = 1", "a + hidden"))[1] == {"hidden"}
