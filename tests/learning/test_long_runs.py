"""Memory, interruption, progress and start-up."""

import _thread
import io
import os
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes import _text


def hopeless(n_cases, n_features):
    rng = np.random.default_rng(0)
    return rng.normal(size=(n_cases, n_features)), rng.integers(0, 2, n_cases)


def peak_bytes(X, y, **options):
    pn.train(X, y, max_epochs=1)  # load the machine code first
    tracemalloc.start()
    pn.train(X, y, **options)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def test_train_does_not_copy_its_input():
    X, y = hopeless(50_000, 40)
    X[0] = 0  # makes the check for underflow look at every row
    assert peak_bytes(X, y, max_epochs=2) < X.nbytes / 10


@pytest.mark.parametrize("shuffle_seed", [None, 0])
def test_memory_does_not_grow_with_the_passes(shuffle_seed):
    X, y = hopeless(500, 2)
    few, many = (peak_bytes(X, y, max_epochs=n, shuffle_seed=shuffle_seed) for n in (2000, 20_000))
    assert many < 1.1 * few


@pytest.mark.parametrize("learn", [pn.train, pn.pocket, pn.averaged])
def test_ctrl_c_stops_an_endless_run(learn):
    X, y = hopeless(2000, 20)
    learn(X, y, max_epochs=1)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, _thread.interrupt_main).start()
        learn(X, y, max_epochs=10**12)


@pytest.mark.parametrize(
    ("terminal", "setting", "wait", "shown"),
    [(True, "", 0, True), (False, "", 0, False), (True, "0", 0, False), (True, "", 1e9, False)],
)
def test_progress_shows_only_to_someone_who_waits(monkeypatch, terminal, setting, wait, shown):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(_text, "QUIET_SECONDS", wait)
    monkeypatch.setenv("PERCEPTRON_NOTES_PROGRESS", setting)
    pn.train(*hopeless(50, 2), max_epochs=7)
    assert ("pass 7 of at most 7" in stream.getvalue()) == shown


def in_a_new_process(code, **environment):
    command = [sys.executable, "-c", f"import sys, perceptron_notes as pn; {code}"]
    return subprocess.check_output(command, text=True, env=os.environ | environment).strip()


def test_importing_loads_nothing_heavy():
    assert in_a_new_process("print({'matplotlib', 'numba', 'scipy'} & set(sys.modules))") == "set()"


def test_training_works_when_no_folder_is_writable():
    # Permissions do not stop root, so refuse the probe file by which Numba tests a folder.
    code = (
        "import tempfile, unittest.mock as mock; "
        "tempfile.TemporaryFile = mock.Mock(side_effect=PermissionError); "
        "print(pn.train(*pn.datasets.gate('AND')).n_updates, tempfile.TemporaryFile.called)"
    )
    assert in_a_new_process(code) == "11 True"
