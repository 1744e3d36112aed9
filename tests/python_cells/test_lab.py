"""The lab's checks, on its own starters and solutions, and on slips that readers make."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
WORDS = json.loads((DOCS / "_static/python/words.json").read_bytes())
EXERCISE = r"(?s):tags: \[check-(\w+)\]\n(.*?)```.*?{code-cell} ipython3\n(.*?)```"
LAB = re.findall(EXERCISE, (DOCS / "write-your-own.md").read_text(encoding="utf-8"))
STARTERS = {name: starter for name, starter, _ in LAB}
SOLUTIONS = {name: re.sub(r"(?m)^assert .*", "", solution) for name, _, solution in LAB}
CORRECTIONS = [("example, 0", "example, 1"), ("= label", "= 2 * label - 1"), ("w @ x", "s * w @ x")]


@pytest.fixture
def judge(run):
    """The verdict on some code after some replacements, with its sentences written out."""

    def judge(name, code, *replacements):
        for old, new in replacements:
            assert old in code
            code = code.replace(old, new)
        verdict = run(code, check=name)[-1]
        assert verdict["kind"] == "verdict", verdict
        said = [WORDS[key].format(**slots) for key, slots in verdict["sentences"]]
        return verdict | {"text": " ".join(said)}

    return judge


@pytest.mark.parametrize("name", ["output", "loop", "slips", "theorem", "counts"])
def test_the_starter_fails_and_the_solution_passes(judge, name):
    assert not judge(name, STARTERS[name])["passed"]
    assert judge(name, SOLUTIONS[name])["passed"]
    assert "needs a function named" in judge(name, "")["text"]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("output", ">=", ">", "Only the ties"),
        ("output", "x, 1", "x, 0", "no bias"),
        ("output", "return 1", "1", "no return"),
        ("output", "else 0", "else -1", "returned -1"),
        ("output", "1 if activation >= 0 else 0", "w * 1", "returned array"),
        ("loop", "w = w + s * x", "w += s * x", "earlier weights are lost"),
        ("loop", "return history", "return w", "Return only the history"),
        ("theorem", "fall <", "fall <=", "should return None"),
        ("theorem", "< squared(new - old)", "< 0", "update 1 is the first bad one"),
        ("theorem", "return k", "return k - 1", "returned 3"),
        ("theorem", "range(1, len(history))", "range(len(history) - 1, 0, -1)", "first bad one"),
        ("counts", "history.append(counts.copy())", "history.append(counts)", "weights are lost"),
    ],
)
def test_a_slip_is_named(judge, name, old, new, words):
    verdict = judge(name, SOLUTIONS[name], (old, new))
    assert not verdict["passed"] and words in verdict["text"]


def test_other_correct_answers_pass(judge):
    truth_value = ("1 if activation >= 0 else 0", "activation >= 0")
    assert judge("output", SOLUTIONS["output"], truth_value)["passed"]
    assert judge("loop", SOLUTIONS["loop"], (">= 0", "> 0"), ("s * x", "0.1 * s * x"))["passed"]
    tie_outputs_1 = ("s[j] * activation <= 0", "(activation >= 0) != (s[j] > 0)")
    assert judge("counts", SOLUTIONS["counts"], tie_outputs_1)["passed"]


@pytest.mark.parametrize("made", [c for n in range(4) for c in combinations(CORRECTIONS, n)])
def test_the_three_bugs_can_be_corrected_in_any_order(judge, made):
    verdict = judge("slips", STARTERS["slips"], *made)
    assert verdict["passed"] == (len(made) == 3)
    assert verdict["passed"] or "Likely cause" in verdict["text"]


def test_a_run_is_cut_at_its_first_wrong_step_whose_example_is_found(judge):
    run = judge("slips", STARTERS["slips"], *CORRECTIONS[1:])["run"]
    assert len(run["history"]) - 1 == len(run["rows"]) == run["wrongStep"] == 1
    assert [abs(w) for w in run["history"][1][:2]] == [
        abs(x) for x in run["examples"][run["rows"][0]]["x"]
    ]
