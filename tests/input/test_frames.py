"""Data frames: their names, their types and their order."""

from datetime import date, time, timedelta

import numpy as np
import pandas as pd
import polars as pl
import pytest

import perceptron_notes as pn

COLUMNS = {"a": [3, 1, 4, 2], "b": [40.0, 10.0, 30.0, 20.0]}
Y = [1, 0, 1, 0]
TABLE = pd.DataFrame({**COLUMNS, "label": Y}, index=[71, 72, 73, 74])
FRAMES = [pd.DataFrame, pl.DataFrame]


@pytest.mark.parametrize(
    "X",
    [
        pd.DataFrame({**COLUMNS, "c": [True, False, True, True]}),
        pd.DataFrame({**COLUMNS, "c": pd.Categorical([1, 0, 1, 1])}),
        pd.DataFrame({**COLUMNS, "to_frame": [1, 0, 1, 1]}),
        pl.DataFrame({**COLUMNS, "c": [True, False, True, True]}),
        pl.DataFrame({**COLUMNS, "c": pl.Series([1, 0, 1, 1]).cast(pl.Decimal(5, 2))}),
    ],
)
def test_any_numeric_columns_give_the_weights_of_an_array(X):
    plain = np.column_stack([*COLUMNS.values(), [1, 0, 1, 1]])
    assert pn.train(X, Y).weights.tolist() == pn.train(plain, Y).weights.tolist()


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("value", [date(2020, 1, 1), time(9), timedelta(1), "red"])
def test_a_column_that_is_not_numbers_is_named(frame, value):
    with pytest.raises(ValueError, match=r"row 0, column 2 \('c'\); it needs real numbers"):
        pn.train(frame({**COLUMNS, "c": [value] * 4}), Y)


@pytest.mark.parametrize(
    "X",
    [
        pd.DataFrame({**COLUMNS, "c": pd.Categorical([1, None, 2, 3])}),
        pd.DataFrame({**COLUMNS, "c": pd.array([True, None, False, True])}),
        pl.DataFrame({**COLUMNS, "c": [1, None, 2, 3]}),
        pl.DataFrame({**COLUMNS, "c": [True, None, False, True]}),
    ],
)
@pytest.mark.parametrize("read", [pn.train, pn.separability])
def test_a_gap_is_named(read, X):
    with pytest.raises(ValueError, match=r"missing value.* row 1, column 2 \('c'\)"):
        read(X, Y)


@pytest.mark.parametrize(
    ("index", "name"),
    [([7, 5, 3, 1], "row 3"), (list("wxyz"), "row 'y'"), ([0, 1, 0, 1], r"row 0 \(position 2\)")],
)
def test_messages_name_a_row_as_the_index_does(index, name):
    X = pd.DataFrame(COLUMNS, index=index)
    with pytest.raises(ValueError, match=f"at {name}, column 1"):
        pn.train(X.replace(30, np.nan), Y)
    with pytest.raises(ValueError, match=f"at {name}, column 1"):
        pn.train(X, Y).predict(X.replace(30, np.inf))
    with pytest.raises(ValueError, match=f"label at {name}:"):
        pn.train(X, pd.Series([1, 0, None, 0], index=index))


def test_predict_names_a_gap_whatever_the_order_of_the_columns():
    X = TABLE[["b", "a"]].replace(30, np.nan)
    run = pn.train(TABLE[["a", "b"]], Y)
    for given in (X, X.loc[73]):
        with pytest.raises(ValueError, match=r"NaN.* row 73, column 1 \('b'\)"):
            run.predict(given)
    with pytest.raises(ValueError, match=r"NaN.*'b'"):
        pn.train(TABLE[["a", "b"]].to_numpy(), Y).predict(X.loc[73, ["a", "b"]])


def test_a_trace_names_rows_as_the_index_does():
    assert pn.trace(TABLE[["a"]], Y).table().splitlines()[1].split()[2] == "72"


@pytest.mark.parametrize("trained_on", FRAMES)
@pytest.mark.parametrize("frame", FRAMES)
def test_columns_are_matched_by_name(trained_on, frame):
    run = pn.train(trained_on(COLUMNS), Y)
    assert run.predict(frame(COLUMNS)[["b", "a"]]).tolist() == Y
    with pytest.raises(ValueError, match=r"\['a', 'c'\]; expected \['a', 'b'\]"):
        run.predict(frame({"a": [1], "c": [2]}))


def test_one_row_is_matched_by_name_if_it_has_names():
    run = pn.train(TABLE[["a", "b"]], Y)
    for row in (pd.Series({"b": 40, "a": 3}), pd.Series([3, 40]), pl.Series([3, 40])):
        assert run.predict(row).tolist() == [1]
    with pytest.raises(ValueError, match=r"\['B', 'a'\]; expected"):
        run.predict(pd.Series({"B": 40, "a": 3}))


@pytest.mark.parametrize("frame", FRAMES)
def test_a_short_column_is_not_taken_for_a_row(frame):
    run = pn.train(frame(COLUMNS), Y)
    with pytest.raises(ValueError, match=r"\['a'\]; expected \['a', 'b'\]"):
        run.predict(frame(COLUMNS).head(2)["a"])


def test_a_row_is_matched_by_names_that_are_numbers():
    X = pd.DataFrame([[1, 9], [9, 1]])
    assert pn.train(X[[1, 0]], [0, 1]).predict(X.iloc[1]).tolist() == [1]


def test_a_look_up_table_names_the_entry_that_it_refuses():
    with pytest.raises(ValueError, match=r"row 71, column 0 \('a'\) of X is 3"):
        pn.features.lookup_table(TABLE)


@pytest.mark.parametrize("X", [TABLE["a"], TABLE[["a"]], pl.Series("a", COLUMNS["a"])])
def test_one_column_is_matched_by_name(X):
    run = pn.train(X, Y)
    assert run.predict(TABLE["a"]).tolist() == run.predict(pd.Series(COLUMNS["a"])).tolist() == Y
    assert run.predict(TABLE[["a"]].iloc[0]).tolist() == [1]
    with pytest.raises(ValueError, match=r"\['b'\]; expected \['a'\]"):
        run.predict(TABLE["b"])


@pytest.mark.parametrize("frame", FRAMES)
def test_a_column_is_many_examples_for_features(frame):
    assert pn.features.products(frame(COLUMNS)["a"]).tolist() == [[3], [1], [4], [2]]


@pytest.mark.parametrize(
    ("X", "y"),
    [
        (TABLE[["a"]].sort_values("a"), TABLE.label),
        (TABLE[["a"]].drop(72), TABLE[["label"]].drop(73)),
        (pd.DataFrame(COLUMNS), pd.Series(Y).sort_values()),
    ],
)
def test_labels_of_other_rows_are_refused(X, y):
    with pytest.raises(ValueError, match="index of y differs"):
        pn.train(X, y)


def test_an_index_that_was_reset_on_one_side_pairs_by_position():
    X, y = TABLE[["a"]], TABLE.label
    assert pn.train(X.reset_index(drop=True), y).predict(X).tolist() == Y
    assert pn.train(X, y.reset_index(drop=True)).predict(X).tolist() == Y


ORDERED = pd.Series(pd.Categorical(["low", "high"], ["none", "low", "high"], ordered=True))


@pytest.mark.parametrize(
    ("y", "rises"),
    [
        (ORDERED, True),
        (ORDERED.to_frame(), True),
        (ORDERED.array, True),
        (ORDERED.cat.as_unordered(), False),
        (pl.Series(["low", "high"], dtype=pl.Enum(["low", "high"])), True),
        (pl.Series(["low", "high"], dtype=pl.Categorical), False),
    ],
)
def test_ordered_categories_decide_the_positive_class(y, rises):
    run = pn.train([1, 5], y)
    assert (run.weights[0] > 0) == rises
    assert run.predict([1, 5]).tolist() == ["low", "high"]
