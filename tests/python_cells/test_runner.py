"""What a run tells the page."""

import numpy as np
import pytest


def test_a_run_leaves_no_variable_and_no_setting_behind(run):
    run("import numpy as np\nnp.set_printoptions(precision=1)\nleft = 1")
    assert str(np.array([0.125])) == "[0.125]"
    assert run("left")[-1]["text"].startswith("NameError")


def test_an_error_in_an_earlier_cells_function_gives_both_lines(run):
    error = run("def f():\n    return 1 / 0", "\nf()")[-1]
    assert error["lines"] == [
        {"cell": "cell-1", "line": 2, "text": "f()"},
        {"cell": "cell-0", "line": 2, "text": "return 1 / 0"},
    ]


@pytest.mark.parametrize("code", ["raise SystemExit", "return 1", "x = '\0'", "%pip install x"])
def test_anything_else_that_stops_a_cell_is_an_error(run, code):
    assert run(code)[-1]["kind"] == "error"


@pytest.mark.parametrize(
    "code",
    [
        "while True: print()",
        "while True: print('x', end='')",
        "while True:\n    try: print(1)\n    except Exception: pass",
        "print('x\\n' * 10**6)",
        "'x' * 10**6",
        "list(range(10**4))",
        "raise ValueError('x' * 10**6)",
    ],
)
def test_output_is_limited(run, code):
    text = "".join(message.get("text", "") for message in run(code))
    assert 0 < len(text) <= 20_001 and text.count("\n") <= 501
