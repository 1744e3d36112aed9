import re

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.learning import tracing


def test_the_history_ends_bit_for_bit_on_the_weights():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(60, 37)), rng.integers(0, 2, 60)
    steps = pn.trace(X, y, learning_rate=0.1, initial_weights=rng.normal(size=38))
    assert steps.history[-1].tolist() == steps.weights.tolist()
    assert steps.mistakes_per_epoch.sum() == steps.n_updates == len(steps.rows)


def test_long_and_wide_tables_are_abridged():
    rng = np.random.default_rng(0)
    steps = pn.trace(rng.normal(size=(500, 50)), rng.integers(0, 2, 500), max_epochs=20)
    lines = str(steps).splitlines()
    assert len(lines) == 43 and max(map(len, lines)) < 200
    assert lines[-2].split()[0] == str(steps.n_updates)
    assert steps._repr_html_().count("<tr>") == 42
    with pytest.raises(ValueError, match="10,000"):
        steps.table(10**6)


def test_the_table_of_a_notebook_is_narrow_and_shows_a_tie_as_zero():
    markup = pn.trace(pn.datasets.corners(2), [-1, -1, -1, 1], learning_rate=0.1)._repr_html_()
    rows = [re.findall("<t[dh]>(.*?)</t", row) for row in markup.split("<tr>")[1:]]
    assert markup.startswith('<table class="updates">')
    assert rows[0] == ["epoch", "x", "label", "w·x", "update", "new w"]
    assert rows[-1] == ["5", "(0, 1, 1)", "−1", "0", "−0.1x", "(0.2, 0.1, −0.3)"]


def test_labels_stay_text_in_a_notebook():
    labels = ["<script>", "<b>"]
    for result in (pn.trace([[1], [2]], labels), pn.separability([[1], [1]], labels)):
        assert "<script>" not in result._repr_html_()
        assert "&lt;script&gt;" in result._repr_html_()


def test_a_trace_past_its_limit_is_refused(monkeypatch):
    monkeypatch.setattr(tracing, "MAX_TRACE_NUMBERS", 5000)
    with pytest.raises(ValueError, match="limited to 1,000 updates"):
        pn.trace(*pn.datasets.gate("XOR"), shuffle_seed=0, max_epochs=10**15)
