"""Each problem is solved again from its printed statement, by the package or by NumPy."""

import re
from fractions import Fraction
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
from problems import KINDS, published, unpublished

import perceptron_notes as pn

SEEDS, STUDENTS = 20, 10


def tuples(text):
    found = re.findall(r"\((-?[\d/]+(?:, -?[\d/]+)+)\)", text)
    return [np.array([float(Fraction(entry)) for entry in each.split(", ")]) for each in found]


def data(statement):
    *_, inputs, labels = (row.split("|")[2:-1] for row in statement.splitlines()[-2:])
    X = [[int(entry) for entry in re.findall(r"-?\d+", cell)] for cell in inputs]
    return np.array(X), np.array([int(cell.strip(" $")) for cell in labels])


def classify(statement, activation, output):
    w, x = tuples(statement)
    assert activation == w[:2] @ x + w[2] != 0
    assert output == (activation > 0)


def trace_run(statement, first, last):
    run = pn.trace(*data(statement), initial_weights=tuples(statement)[0], max_epochs=1)
    assert run.history[1:].tolist() == [first.tolist(), last.tolist()]
    assert sorted(np.diff(run.history[:, 2])) == [-1, 1]


def draw_cone(statement, w, spare):
    X, y = data(statement)
    normals = pn.geometry.inward_normals(X, y, bias=False)
    assert (normals @ w > 0).all()
    angles = np.radians(np.arange(360) + 0.5)
    correct = np.column_stack([np.cos(angles), np.sin(angles)]) @ normals.T > 0
    degrees = correct.all(axis=1).sum()
    assert 34 <= degrees <= 81
    without = [np.delete(correct, i, axis=1).all(axis=1).sum() for i in range(3)]
    assert [name for name, left in zip("ABC", without, strict=True) if left == degrees] == [spare]


def moves_away(statement, after, fixed):
    w, x = tuples(statement)
    label = int(re.search(r"label is (\d)", statement)[1])
    assert (w @ x >= 0) != label
    assert after.tolist() == (w + x if label else w - x).tolist()
    assert fixed @ x != 0
    assert (fixed @ x > 0) == label
    assert np.linalg.norm(after - fixed) > np.linalg.norm(w - fixed)


def make_generous(statement, factor):
    scale = pn.geometry.generous_scale(tuples(statement)[0], *data(statement), bias=False)
    assert factor == pytest.approx(scale)
    assert factor in range(2, 11)


def geometric_margin(statement, margin):
    (X, y), w = data(statement), tuples(statement)[0]
    assert margin == pytest.approx(min((2 * y - 1) * (X @ w[:2] + w[2])) / np.hypot(*w[:2]))
    assert margin > 0


def bound_mistakes(statement, longest, margin, bound):
    (X, y), w = data(statement), tuples(statement)[0]
    assert longest == (X**2).sum(axis=1).max()
    assert margin == pytest.approx(min((2 * y - 1) * (X @ w)) / np.linalg.norm(w))
    assert bound < longest / margin**2 < bound + 1
    run = pn.trace(X, y, bias=False)
    assert run.converged
    assert run.n_updates <= bound


def find_witness(statement, shares):
    X, y = data(statement)
    assert shares == pytest.approx(2 * pn.separability(X, y).witness)
    assert sorted(6 * shares) == pytest.approx([2, 3, 3, 4])


def design_feature(statement, answer):
    (X, y), (c, w, b) = data(statement), answer
    assert not pn.separability(X, y).separable
    assert not pn.separability(X**2, y).separable
    assert ((2 * y - 1) * (w * (X[:, 0] - c) ** 2 + b) > 0).all()


def collapse_layers(statement, w):
    formulas = re.findall(r"\$(?:h_\d = )?(.*?)\$", statement)
    first, second, output = (re.sub(r"(\d)([xh])", r"\1*\2", formula) for formula in formulas)
    for x in [(0, 0), (1, 0), (0, 1)]:
        inputs = {"x_1": x[0], "x_2": x[1]}
        hidden = {"h_1": eval(first, inputs), "h_2": eval(second, inputs)}
        assert eval(output, hidden) == w @ (*x, 1)


def value_of(part):
    if part.options:
        assert part.options[part.expected["right"]] == part.answer
        return part.answer
    return tuples(part.answer)[0] if "(" in part.answer else float(part.answer)


@pytest.fixture(scope="module", params=KINDS)
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def variants(kind):
    drawn = (islice(unpublished(kind, seed), STUDENTS) for seed in range(SEEDS))
    return published(kind) + [problem for sheets in drawn for problem in sheets]


def test_every_answer_is_right(kind, variants):
    for problem in variants:
        globals()[kind.replace("-", "_")](problem.statement, *map(value_of, problem.parts))


def test_every_sum_in_a_solution_is_true(variants):
    checked = 0
    for problem in variants:
        for tex in re.findall(r"\$(.*?)\$", problem.solution):
            tex = re.sub(r"\\tfrac\{(\d)\}\{(\d)\}", r"\1/\2 *", tex)
            tex = re.sub(r"\\sqrt\{(.*?)\}", r"(\1)**0.5", tex)
            tex = re.sub(r"\(-?\d+(, -?\d+)+\)", r"np.array(\g<0>)", tex)
            sides = tex.replace(r"\cdot", "*").replace("^", "**").split("=")
            values = [eval(side) for side in sides if re.fullmatch(r"(np.array|[^a-zA-Z])+", side)]
            assert all(np.allclose(value, values[0]) for value in values), tex
            checked += len(values)
    assert checked >= len(variants)


def test_the_numbers_are_small_enough_for_paper(variants):
    for problem in variants:
        assert max(map(int, re.findall(r"\d+", problem.statement))) <= 9
        assert max(map(int, re.findall(r"\d+", problem.solution))) <= 100


def test_drawings_stay_inside_their_frames(variants):
    for problem in variants:
        for svg in filter(None, (problem.grid, problem.drawing)):
            root = ElementTree.fromstring(svg)
            edge = -float(root.get("viewBox").split()[0])
            places = [abs(float(mark.get(axis, 0))) for mark in root for axis in "xy"]
            assert max(places) < edge - 8


def test_a_large_class_shares_no_problem_and_none_is_on_the_site(kind):
    statements = [problem.statement for problem in islice(unpublished(kind, 1), 300)]
    statements += [problem.statement for problem in published(kind)]
    assert len(set(statements)) == len(statements)
