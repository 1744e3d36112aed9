"""A box that no reader could get right must fail the build, and its text must be translatable."""

import ast
import subprocess
import sys
from pathlib import Path

from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

DOCS = Path(__file__).parents[3] / "docs"
SITE = Path(__file__).parent / "site"

FAULTS = {
    "```{answer} weights_for(*pn.datasets.gate('XOR'))\nW\n```": "No weights get all",
    "```{answer} weights_for([[1], [2]], [1, -1])\nW\n```": "labels of 0 or 1",
    "```{answer} witness_for(*pn.datasets.gate('OR'))\nW\n```": "have no witness",
    "```{answer} number(np.nan)\nN\n```": "must be finite",
    "```{answer} number([1, 2])\nN\n```": "use vector()",
    "```{answer} 3\nN\n```": "must call one of",
    "```{answer} number(3)\n```": "what is asked for",
    "```{answer} choice([True, True])\nC\n\n- a\n- b\n```": "exactly one true",
    "```{answer} choice([True, False])\nC\n\n- a\n- b\n- c\n```": "a list of 3 options",
    "```{answer} choice(2)\nC\n\n- a\n- b\n```": "a list of 2 options",
    "```{answer} choice(0)\nC\n```": "bullet list",
    "```{question}\n:answer: number(1)\n\nQ\n```": "must end with a because",
    "```{practice} cone\n```": "There is no kind cone",
}


def build(source, out, builder):
    command = [sys.executable, "-m", "sphinx", "-q", "-b", builder, "-c", SITE, source, out]
    return subprocess.run(command, capture_output=True, text=True, timeout=120).stderr


def test_each_fault_is_named(tmp_path):
    (tmp_path / "index.md").write_text("\n\n".join(["# Faults", *FAULTS]), encoding="utf-8")
    errors = [line for line in build(tmp_path, tmp_path / "out", "dummy").splitlines() if line]
    for error, cause in zip(errors, FAULTS.values(), strict=True):
        assert cause in error


def test_prompts_options_feedback_and_explanations_are_extracted(tmp_path):
    assert build(SITE, tmp_path, "gettext") == ""
    with (tmp_path / "index.pot").open("rb") as file:
        extracted = {message.id for message in read_po(file)}
    assert extracted >= {
        "What is the output at a tie?",
        "It is not defined",
        r"That is the activation, $\w \cdot \x$.",
        "A tie gives 1.",
        "Weights $(w_1, w_2, b)$ for OR",
    }


def test_every_generated_sentence_is_extracted():
    """Babel misses a call inside an f-string."""
    for path in [*DOCS.glob("_course/**/*.py"), *DOCS.glob("_ext/answer_boxes/*.py")]:
        written = {
            node.args[0].value
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "_"
        }
        assert {message for _, message, *_ in extract_from_file("python", path)} == written, path
