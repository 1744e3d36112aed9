import itertools
import sys

import numpy as np
import pytest

import perceptron_notes as pn

TIES = {
    "positive": lambda a, s: s * ((a >= 0) != (s > 0)),
    "negative": lambda a, s: s * ((a > 0) != (s > 0)),
    "mistake": lambda a, s: s * (s * a <= 0),
    "half": lambda a, s: s - np.sign(a),
}
FORMS = {
    "array": ("bias last", lambda w: w),
    "list": ("bias last", lambda w: w.tolist()),
    "column": ("bias last", lambda w: w[:, None]),
    "nested row": ("bias last", lambda w: [w.tolist()]),
    "pair": ("bias last", lambda w: (w[:2], w[2])),
    "column pair": ("bias last", lambda w: (w[:2, None], w[2:])),
    "bias first": ("bias first", lambda w: np.roll(w, 1)),
    "reversed pair": ("bias first", lambda w: [w[2], w[:2].tolist()]),
    "threshold": ("threshold last", lambda w: w * [1, 1, -1]),
    "threshold first": ("threshold first", lambda w: np.roll(w * [1, 1, -1], 1)),
}


def student(
    slip=None, ties="positive", form="array", rate=1, spread=0, shuffle=False, dtype=float, seed=0
):
    """A perceptron with the given conventions, and at most one slip."""

    def learn(X, y):
        rng = np.random.default_rng(seed)
        X, signs = np.column_stack([X, np.ones(len(X))]).astype(dtype), np.where(y == 1, 1, -1)
        w = (spread * rng.normal(size=3)).astype(dtype)
        history = [w]
        for epoch in range({"one epoch": 1, "two epochs": 2}.get(slip, 20)):
            old, rows = (
                w,
                np.arange(int(slip == "skips the first"), len(X) - (slip == "skips the last")),
            )
            for i in rng.permutation(rows) if shuffle else rows:
                x, s = X[i], signs[i]
                activation = (old if slip == "stale" else w) @ x
                if slip == "output without bias":
                    activation = w[:2] @ x[:2]
                if slip == "output subtracts bias":
                    activation = w[:2] @ x[:2] - w[2]
                error = s if slip == "every example" else TIES[ties](activation, s)
                if slip == "activation as output":
                    error = (s - activation) / (200 * rate)
                factor = {
                    "bias fixed": [1, 1, 0],
                    "bias doubled": [1, 1, 2],
                    "flipped": -1,
                    "only adds": s > 0,
                    "decay": 1 / (1 + epoch),
                }.get(slip, 1)
                w = w + (rate * error * x * factor).astype(dtype)
                if slip != "a row an epoch" or i == rows[-1]:
                    history.append(w)
        if slip == "one array":
            history[1:] = [w] * len(history[1:])
        if slip == "start not copied":
            history[0] = w
        return [FORMS[form][1](row) for row in history]

    return learn


def mixed_conventions(count):
    rng = np.random.default_rng(0)
    choices = {
        "ties": list(TIES),
        "form": list(FORMS),
        "rate": [1, 0.1, 0.01, 0.3, 5],
        "spread": [0, 0, 0.01],
        "shuffle": [False, True],
        "dtype": [float, np.float32],
    }
    for seed in range(count):
        yield {name: c[rng.integers(len(c))] for name, c in choices.items()} | {"seed": seed}


@pytest.mark.parametrize("conventions", list(mixed_conventions(32)))
def test_any_mix_of_conventions_passes_and_is_named(conventions):
    result = pn.check(student(**conventions))
    assert result, result
    rate = conventions["rate"] * (2 if conventions["ties"] == "half" else 1)
    assert result.conventions[0] == FORMS[conventions["form"]][0]
    assert ("zero start" in result.conventions) == (conventions["spread"] == 0)
    assert f"rate {rate:g}" in result.conventions
    assert ("examples in order" in result.conventions) == (not conventions["shuffle"])
    assert (result.problem, result.cause, result.wrong_step) == ("", "", None)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("one epoch", "ends too soon"),
        ("skips the last", "last example"),
        ("skips the first", "first example"),
        ("activation as output", "when there is no mistake|only on a misclassified example"),
        ("stale", "newest w"),
        ("output without bias", "leaves out the bias"),
        ("every example", "only on a misclassified example|when there is no mistake"),
        ("output subtracts bias", "opposite sign"),
        ("bias fixed", "bias never changes"),
        ("bias doubled", "bias moves by the wrong amount"),
        ("flipped", "flipped sign"),
        ("only adds", "never subtracts|stay at zero"),
        ("decay", "size of the update varies"),
        ("one array", "w.copy()"),
        ("start not copied", "w.copy()"),
    ],
)
def test_each_slip_is_named_whatever_the_conventions(slip, words):
    for conventions in mixed_conventions(8):
        result = pn.check(student(slip, **conventions))
        assert not result, conventions
        assert any(each in result.cause for each in words.split("|")), (conventions, result)


def starts_again(X, y):
    return [*student("one epoch")(X, y), *student()(X, y)]


def forgets_x(X, y):
    return [[0, 0, 0], [-1, -1, -1], [0, 0, 0], [1, 1, 1]]


@pytest.mark.parametrize("learn", [student("a row an epoch"), starts_again, forgets_x])
def test_no_cause_is_given_without_evidence(learn):
    result = pn.check(learn)
    assert result.wrong_step
    assert result.cause == ""


@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
def test_the_run_to_draw_is_the_packages_own(ties):
    result = pn.check(student(ties=ties, form="threshold first"))
    steps = pn.trace(result.X, result.y, ties=ties)
    assert result.history.tolist() == steps.history.tolist()
    assert result.rows.tolist() == steps.rows.tolist()
    assert ("adds at a tie" in result.conventions) == (ties != "positive")
    assert ("subtracts at a tie" in result.conventions) == (ties != "negative")


def test_the_first_wrong_step_is_located():
    def learn(X, y):
        history = pn.trace(X, y).history
        history[3:] += 0.25
        return history

    result = pn.check(learn)
    assert result.wrong_step == 3
    assert result.rows.tolist() == pn.trace(result.X, result.y).rows[:2].tolist()
    assert "Step 3 adds" in str(result)
    assert "a multiple of one (x1, x2, 1)" in str(result)


def test_the_report_shows_the_arithmetic():
    report = str(pn.check(student("output without bias")))
    assert "(-6)(-2) + (2)(-6) + (-1)(1) = -1, so it is on the correct side" in report


def test_the_documented_epochs_are_enough():
    def limited(epochs, **options):
        return lambda X, y: pn.trace(X, y, max_epochs=epochs, **options).history

    rng = np.random.default_rng(0)
    for seed in range(10):
        assert pn.check(limited(10, shuffle_seed=seed))
        assert pn.check(limited(100, initial_weights=rng.normal(size=3), learning_rate=0.01))
    assert not pn.check(student("two epochs"))


def until_no_mistake(X, y):
    w = np.zeros(3)
    history = [w.copy()]
    while wrong := [i for i in range(len(X)) if y[i] * (w[:2] @ X[i] + w[2]) <= 0]:
        w += y[wrong[0]] * np.append(X[wrong[0]], 1)
        history.append(w.copy())
    return history


@pytest.fixture
def _few_lines(monkeypatch):
    monkeypatch.setattr("perceptron_notes.marking.programs.MAX_LINES", 20_000)


@pytest.mark.usefixtures("_few_lines")
def test_the_other_labels_are_suggested_only_if_they_work():
    assert pn.check(until_no_mistake, labels=(-1, 1))
    result = pn.check(until_no_mistake)
    assert not result
    assert "endless" in result.problem
    assert "labels=(-1, 1)" in result.cause
    assert "labels" not in pn.check(student("flipped")).cause


@pytest.mark.usefixtures("_few_lines")
def test_an_endless_loop_ends_and_leaves_tracing_as_it_was():
    def spins(X, y):
        while True:
            pass

    def yields_for_ever(X, y):
        for _ in itertools.count():
            yield [0, 0, 0]

    before = sys.gettrace()
    assert "endless" in pn.check(spins).problem
    assert "endless" in pn.check(yields_for_ever).problem
    assert sys.gettrace() is before


@pytest.mark.usefixtures("_few_lines")
def test_a_wrong_step_is_reported_before_the_endless_loop_it_causes():
    def learn(X, y):
        history = [np.zeros(3)]
        while wrong := [i for i in range(len(X)) if y[i] * (history[-1][:2] @ X[i]) <= 0]:
            history.append(history[-1] + y[wrong[0]] * np.append(X[wrong[0]], 0))
        return history

    assert "bias never changes" in pn.check(learn, labels=(-1, 1)).cause


def test_a_generator_that_prints_and_changes_its_data_and_weights_in_place(capsys):
    def learn(X, y):
        w = np.zeros(3)
        yield w
        y[y == 0] = -1
        X *= y[:, None]
        for epoch in range(20):
            print("epoch", epoch)
            for i in np.random.permutation(len(X)):
                if w @ [*X[i], y[i]] <= 0:
                    w += [*X[i], y[i]]
                    yield w

    assert pn.check(learn)
    assert capsys.readouterr().out == ""
    assert pn.check(student()).X.tolist() == pn.check(learn).X.tolist()


def test_pairs_that_share_w_but_not_b():
    def learn(X, y):
        w, b = np.zeros(2), 0
        history = [(w, b)]
        for x, label in 20 * list(zip(X, y, strict=True)):
            error = label - (w @ x + b >= 0)
            w += error * x
            b += error
            history.append((w, b))
        return history

    assert "w.copy()" in pn.check(learn).cause


def test_only_the_last_weights_are_no_history():
    assert "earlier weights are lost" in pn.check(lambda X, y: student()(X, y)[-1:]).cause


@pytest.mark.parametrize(
    "result",
    [
        None,
        7,
        [],
        "done",
        np.zeros(3),
        (np.zeros(2), 0.0),
        (np.zeros(3), [np.zeros(3), np.ones(3)]),
        {"history": [[0, 0, 0]]},
        [{"w": [0, 0], "b": 0}],
        [[0, 0], [1, 1]],
        [[0, 0, 0], [1, 1]],
        [[0, 0, None]],
    ],
)
def test_a_result_of_another_form(result):
    found = pn.check(lambda X, y: result)
    assert not found
    assert "Return only the history" in found.problem
    assert found.history.shape == (0, 3)
    assert found.X.shape == (len(found.y), 2)


@pytest.mark.parametrize(("value", "words"), [(np.nan, "NaN"), (np.inf, "inf"), (1e308, "Step 1")])
def test_weights_that_blow_up(value, words):
    assert words in pn.check(lambda X, y: [[0, 0, 0], [value] * 3, [-value] * 3]).problem


def test_an_exception_names_the_authors_line():
    def learn(X, y):
        return np.linalg.solve(X, y)

    line = learn.__code__.co_firstlineno + 1
    assert f"at line {line} with LinAlgError" in pn.check(learn).problem
    assert "SystemExit" in pn.check(lambda X, y: sys.exit()).problem
    assert "positional argument" in pn.check(lambda X, y, rate: None).problem


def test_bad_arguments():
    with pytest.raises(TypeError, match="function itself"):
        pn.check([[0, 0, 0]])
    with pytest.raises(ValueError, match="labels must be"):
        pn.check(student(), labels=(1, 2))


def test_a_late_crash_is_not_hidden_by_a_run_that_needed_no_update():
    results = iter([[[-1, 2, 0]]])
    assert "StopIteration" in pn.check(lambda X, y: next(results)).problem
