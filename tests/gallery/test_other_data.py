"""An instructor changes the data at the top of a chapter's script, and still gets figures."""

import ast
from itertools import combinations, takewhile
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
TOPICS = ["rule", "weight_space", "convergence", "limits", "features"]
SCRIPTS = [path for topic in TOPICS for path in sorted(EXAMPLES.glob(f"{topic}/*.py"))]
SCRIPTS.append(EXAMPLES / "real_data/plot_iris.py")

EMAILS = "X, y = np.array([[9, 1], [1, 8], [12, 5], [3, 11], [5, 0]]), np.array([1, 0, 1, 0, 1])"
FOUR = "X, y = np.array([[3, 1], [-1, 2], [2, -3], [-4, -1]]), np.array([1, 0, 1, 0])"
XOR = "X, y = pn.datasets.gate('XOR')"
NAND = "X, y = pn.datasets.gate('NAND')"
PATTERNS = "A, B = '1101000000', '1011000000'"
DIGITS = "ONE, ZERO = 0, 8; N_TRAINING = 100"
LAYERS = "HIDDEN = np.array([[1, -1, -0.5], [-1, 1, -0.5]]); OUTPUT = np.array([2, 2, -1])"
OTHER_DATA = {
    "emails": f"{EMAILS}; START = (0, 0, 0); NEW = (20, 3)",
    "unit": "INPUTS = {'a': 'u', 'b': 'v', 'c': 'w', '1': 'b'}",
    "weights_and_bias": "W, TURNED = np.array([-10, 30]), np.array([20, 20]); BIASES = [0, 600]",
    "separable": f"{EMAILS}; EXTRA, EXTRA_LABEL = (9, 2), 0",
    "learning_emails": f"{EMAILS}; START = (0, 0, 0)",
    "one_update": "x = np.array([-1, 3]); START = (2, -1)",
    "learning_and": NAND,
    "digit_weights": DIGITS,
    "weights_as_points": "PERCEPTRONS = {'S': (0, -5), 'T': (4, 1)}",
    "one_case": "x = np.array([0, -3]); TRIALS = [(2, 2)]",
    "two_spaces": f"{FOUR}; w = np.array([3, -1])",
    "cone": f"{FOUR}; u, v = np.array([3, 0]), np.array([2, -3])",
    "shrinking_cone": f"{FOUR}; EXTRAS = [(1, -3), (-3, 1)]",
    "run": f"{FOUR}; START = (-1, -2)",
    "cone_3d": NAND,
    "drawn_solutions": f"{FOUR}; EXTRA = (-3, 1); LINE_X, LINE_Y = [[-2], [2]], [0, 1]",
    "gold_point": "x = np.array([3, 1]); START, gold = (-1, 2), np.array([1, -2])",
    "plane_distance": "x, w = np.array([-2, 1]), np.array([3, 1])",
    "generous": f"{FOUR}; w = np.array([2, -1])",
    "distance": f"{FOUR}; START = (-9, 4)",
    "margin": f"{FOUR}; NARROW = (3, 1)",
    "squeeze": FOUR,
    "mistake_bound": FOUR,
    "iris": "COLUMNS = [2, 3]",
    "xnor_lines": f"{XOR}; w = np.array([1, 1, -0.5])",
    "xnor": f"{XOR}; BIAS = -1",
    "shifted_digits": f"{DIGITS}; SHIFTS = [0, 1, 2, 3]",
    "two_patterns": PATTERNS,
    "shifted_patterns": PATTERNS,
    "hulls": f"{EMAILS}; EXTRA, EXTRA_LABEL = (9, 2), 0; EXTRA_SIGNED = (-2, 0); "
    "AROUND = np.array([(9, 1), (12, 5), (5, 0)])",
    "cycle": "GATE = 'XOR'; BEST = np.array([1, 1, -0.5])",
    "lift": "x = np.array([-3, -1, 0, 2, 4]); y = np.array([0, 1, 1, 1, 0]); HEIGHT = 6",
    "xnor_lifted": f"{XOR}; w = np.array([1, 1, -2, -0.5])",
    "pairs": PATTERNS,
    "features": "GATE = 'XOR'; strips, is_a = pn.datasets.shifted_patterns('111000', '101010')",
    "lookup_table": "N_BITS = 5; SIZES = [4, 8, 16]",
    "network": LAYERS,
    "hidden_space": f"{XOR}; {LAYERS}",
    "linear_layers": XOR,
    "tanh": "REACH = 6",
    "smooth_loss": "MARKED = [-4, 1]",
    "gradient_descent": f"BEST, START, RATE = -2, 5, 0.8; {XOR}",
    "hidden_units": XOR,
}


def with_other_data(path):
    """The script, with some of the assignments that directly follow its imports replaced."""
    script = ast.parse(path.read_text(encoding="utf-8"))
    start = 1 + sum(isinstance(line, ast.Import | ast.ImportFrom) for line in script.body)
    top = takewhile(lambda line: isinstance(line, ast.Assign), script.body[start:])
    data = {ast.unparse(line.targets[0]): line for line in top}
    for new in ast.parse(OTHER_DATA[path.stem.removeprefix("plot_")]).body:
        data[ast.unparse(new.targets[0])].value = new.value
    return compile(script, path, "exec")


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_other_data_gives_figures_with_clear_labels(path, monkeypatch):
    if "sklearn" in path.read_text(encoding="utf-8"):
        pytest.importorskip("sklearn")
    monkeypatch.setattr(plt, "show", lambda: None)
    exec(with_other_data(path), {"np": np})
    assert plt.get_fignums()
    for figure in map(plt.figure, plt.get_fignums()):
        figure.draw_without_rendering()
        labels = [(t.get_text(), t.get_window_extent()) for ax in figure.axes for t in ax.texts]
        labels = [(text, box) for text, box in labels if text]
        assert [(a, b) for (a, p), (b, q) in combinations(labels, 2) if p.overlaps(q)] == []
        assert [text for text, box in labels if not figure.bbox.overlaps(box)] == []
