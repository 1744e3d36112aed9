from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import perceptron_notes as pn

X = np.array([[200, 3], [250, 90], [10, 240], [30, 255]])
Y = np.array([1, 1, 0, 0])
READERS = [pn.train, pn.trace, pn.pocket, pn.averaged, pn.separability, pn.max_margin]

SAME_INPUTS = {
    "list": X.tolist(),
    "tuples": tuple(map(tuple, X)),
    "uint8": X.astype(np.uint8),
    "float16": X.astype(np.float16),
    "long double": X.astype(np.longdouble),
    "big-endian": X.astype(">f8"),
    "column-major": np.asfortranarray(X, dtype=float),
    "strided": np.repeat(X.astype(float), 2, axis=1)[:, ::2],
    "unaligned": np.frombuffer(b" " + X.astype(float).tobytes(), offset=1).reshape(4, 2),
    "decimals": [[Decimal(value) for value in row] for row in X.tolist()],
    "nothing masked": np.ma.array(X),
    "frame": pd.DataFrame(X, index=[7, 5, 3, 1]),
    "mixed frame": pd.DataFrame(X).astype({0: "uint8", 1: "object"}),
    "nullable frame": pd.DataFrame(X).astype({0: "Int64", 1: "Float32"}),
}
SAME_LABELS = {
    "signs": 2 * Y - 1,
    "booleans": Y > 0,
    "uint8": Y.astype(np.uint8),
    "column": Y[:, None],
    "row": Y[None],
    "text": ["yes", "yes", "no", "no"],
    "categories": pd.Series(["yes", "yes", "no", "no"], dtype="category"),
    "nullable": pd.Series(Y > 0, dtype="boolean"),
    "frame": pd.DataFrame({"y": Y + 2.5}),
}


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("form", SAME_INPUTS)
def test_any_form_of_inputs_gives_the_same_weights(read, form):
    assert read(SAME_INPUTS[form], Y).weights.tolist() == read(X * 1.0, Y).weights.tolist()


@pytest.mark.parametrize("form", SAME_LABELS)
def test_any_form_of_labels_gives_the_same_weights_and_comes_back(form):
    run = pn.train(X, SAME_LABELS[form])
    assert run.weights.tolist() == pn.train(X, Y).weights.tolist()
    assert run.predict(X).tolist() == np.ravel(SAME_LABELS[form]).tolist()


@pytest.mark.parametrize("label", [0, 1, -1, True, False, 1.0])
def test_one_class_alone(label):
    run = pn.train(X, [label] * 4)
    assert run.predict(X).tolist() == [label] * 4
    assert ((X @ run.weights[:2] + run.weights[2] >= 0) == (label > 0)).all()


def test_flat_lists_are_one_feature_or_one_case():
    assert pn.train([1, 2, 5], [0, 0, 1]).predict([0, 9]).tolist() == [0, 1]
    assert pn.train(X, Y).predict(X[0]).tolist() == [1]
    assert pn.train([1, 2], [0]).weights.tolist() == [-1, -2, -1]


def test_the_callers_arrays_are_neither_changed_nor_relied_on():
    inputs, labels, start = X * 1.0, Y.copy(), np.ones((3, 1))
    steps, verdict = (
        pn.trace(inputs, labels, initial_weights=start),
        pn.separability(inputs, labels),
    )
    assert (inputs == X).all() and (labels == Y).all() and (start == 1).all()
    assert inputs.flags.writeable
    before = str(steps), str(verdict)
    inputs[:], labels[:], start[:] = 0, 0, 0
    assert (str(steps), str(verdict)) == before


def spoiled(value):
    rows = X.tolist()
    rows[2][1] = value
    return rows


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    ("inputs", "labels", "message"),
    [
        (spoiled(np.nan), Y, "NaN.* row 2, column 1"),
        (spoiled(-np.inf), Y, "infinite.* row 2, column 1"),
        (spoiled(None), Y, "missing.* row 2, column 1"),
        (spoiled(pd.NA), Y, "missing.* row 2, column 1"),
        (spoiled(2j), Y, "complex.* row 2, column 1"),
        (spoiled("?"), Y, "text.* row 2, column 1"),
        (spoiled("7"), Y, "text.* row 2, column 1"),
        (spoiled(10**400), Y, "overflows.* row 2, column 1"),
        (np.array(spoiled("?")), Y, "text.* row 2, column 1"),
        (X + 0j, Y, "complex"),
        (X.astype("datetime64[s]"), Y, "datetime64.* row 0, column 0"),
        (X.astype("timedelta64[s]"), Y, "timedelta64"),
        (np.ma.masked_equal(X, 240), Y, "masked.* row 2, column 1"),
        (list(np.ma.masked_equal(X, 240)), Y, "masked.* row 2, column 1"),
        (pd.DataFrame(spoiled(np.nan), columns=["a", "b"]), Y, r"row 2, column 1 \('b'\)"),
        (pd.DataFrame(spoiled(None), dtype="Int64"), Y, "missing.* row 2, column 1"),
        (sparse.csr_array(X), Y, "sparse"),
        ([[1, 2], [3, 4], [5], [6, 7]], Y, "row 2 has length 1"),
        (spoiled([1]), Y, "where a number belongs"),
        (np.zeros((4, 2, 2)), Y, r"\(4, 2, 2\)"),
        (np.zeros((4, 0)), Y, r"\(4, 0\)"),
        ([], [], "no examples"),
        (None, Y, "must be a list"),
        (3, Y, "X must be a list.* not an int"),
        (X, "label", "y must be a list.* not a str"),
        (X, iter(Y), "y must be a list.* not an iterator"),
        (X, Y[:3], "4 rows .* 3 labels"),
        (X, X, r"y must be .*\(4, 2\)"),
        (X, [0, 1, 2, 1], r"3 different labels \(0, 1, 2\)"),
        (X, ["a", "a", "a ", "b"], r"\('a', 'a ', 'b'\)"),
        (X, [0, 1, np.nan, 1], "missing.* row 2"),
        (X, [0, 0, np.inf, 0], "infinite.* row 2"),
        (X, ["a", "a", np.nan, "a"], "missing.* row 2"),
        (X, ["a", "a", "", "a"], "missing.* row 2"),
        (X, pd.Series([1, 0, None, 1], dtype="boolean"), "missing.* row 2"),
        (X, np.ma.masked_equal([0, 1, 9, 1], 9), "masked.* row 2"),
        (X, [1, "1", 1, "1"], "cannot be ordered"),
        (X, ["a"] * 4, "only one label, 'a'"),
    ],
)
def test_bad_data_is_named(read, inputs, labels, message):
    with pytest.raises(ValueError, match=message):
        read(inputs, labels)


def test_arithmetic_out_of_range_is_named():
    with pytest.raises(ValueError, match=r"overflows.* row 1"):
        pn.train([[1e150], [1e200]], [0, 1])
    with pytest.raises(ValueError, match="overflows"):
        pn.train([[1e150]], [0], learning_rate=1e200, max_epochs=1)
    with pytest.raises(ValueError, match=r"overflows.* row 1"):
        pn.train(X, Y).predict([[1, 1], [1e308, 0]])
    with pytest.raises(ValueError, match="underflows"):
        pn.train([[1e-200], [-1e-200]], [0, 1], bias=False)


def test_predict_checks_its_input():
    with pytest.raises(ValueError, match=r"3 features.*expected 2"):
        pn.train(X, Y).predict([[1, 2, 3]])
    with pytest.raises(ValueError, match="NaN"):
        pn.train(X, Y).predict([[1, np.nan]])
    with pytest.raises(ValueError, match="NaN"):
        pn.train([[1, 0], [-1, 0]], [1, 0]).predict([[1, np.nan]])  # its weight is 0
