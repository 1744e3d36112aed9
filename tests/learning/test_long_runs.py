"""Memory, interruption, progress and start-up."""

import _thread
import io
import os
import shutil
import signal
import subprocess
import sys
import threading
import tracemalloc
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes import _text
from perceptron_notes.learning import bursts, epochs, learner

compiled = pytest.mark.skipif(not find_spec("numba"), reason="needs numba")
# Two more inputs, always 0, make even this short run use machine code.
LEARN_AND = "print(pn.train([[k // 2, k % 2, 0, 0] for k in range(4)], [0, 0, 0, 1]).n_updates)"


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


@compiled
def test_train_does_not_copy_its_input():
    X, y = hopeless(50_000, 40)
    X[0] = 0  # makes the check for underflow look at every row
    assert peak_bytes(X, y, max_epochs=2) < X.nbytes / 10


@compiled
@pytest.mark.parametrize("shuffle_seed", [None, 0])
def test_memory_does_not_grow_with_the_epochs(shuffle_seed):
    X, y = hopeless(500, 2)
    few, many = (peak_bytes(X, y, max_epochs=n, shuffle_seed=shuffle_seed) for n in (2000, 20_000))
    assert many < 1.1 * few


@pytest.mark.parametrize("learn", [pn.train, pn.pocket, pn.averaged])
def test_ctrl_c_stops_an_endless_run(learn, request):
    # A shell's background jobs ignore Ctrl-C, and this test would never end there.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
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
    assert ("epoch 7 of at most 7" in stream.getvalue()) == shown


def in_a_new_process(code, cwd=None, **environment):
    command = [sys.executable, "-c", f"import sys, perceptron_notes as pn; {code}"]
    return subprocess.check_output(
        command, text=True, cwd=cwd, env=os.environ | environment
    ).strip()


def test_importing_loads_nothing_heavy():
    assert in_a_new_process("print({'matplotlib', 'numba', 'scipy'} & set(sys.modules))") == "set()"


def test_the_lectures_small_runs_do_not_wait_for_numba():
    code = (
        "X, y = pn.datasets.gate('AND'); print(pn.train(X, y).predict(X), 'numba' in sys.modules)"
    )
    assert in_a_new_process(code) == "[0 0 0 1] False"


@compiled
@pytest.mark.parametrize("shuffle_seed", [None, 0])
def test_a_run_that_turns_to_machine_code_halfway_is_the_same_run(shuffle_seed):
    run = (
        "pn.trace(np.random.default_rng(0).integers(-3, 4, (30, 3)) / 10, np.arange(30) % 3 == 0, "
        f"max_epochs=60, shuffle_seed={shuffle_seed}).history"
    )
    code = f"import numpy as np; a = {run}; print('numba' in sys.modules, np.array_equal(a, {run}))"
    assert in_a_new_process(code) == "True True"


@compiled
def test_training_works_when_no_folder_is_writable():
    # Permissions do not stop root, so refuse the probe file by which Numba tests a folder.
    code = (
        "import tempfile, unittest.mock as mock; "
        "tempfile.TemporaryFile = mock.Mock(side_effect=PermissionError); "
        f"{LEARN_AND}; print(tempfile.TemporaryFile.called)"
    )
    assert in_a_new_process(code).split() == ["11", "True"]


@compiled
def test_machine_code_on_disk_is_replaced_when_damaged_or_out_of_date(tmp_path):
    package = tmp_path / "perceptron_notes"
    shutil.copytree(Path(pn.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    settings = {"cwd": tmp_path, "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    assert in_a_new_process(LEARN_AND, **settings) == "11"

    (index,) = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    assert in_a_new_process(LEARN_AND, **settings) == "11"
    assert index.stat().st_size > 0

    rule = package / "rule.py"
    rule.write_bytes(rule.read_bytes().replace(b"s * a <= 0 and", b"False and"))
    assert in_a_new_process(LEARN_AND, **settings) == "0"


def test_training_works_when_numba_is_switched_off():
    assert in_a_new_process(LEARN_AND, NUMBA_DISABLE_JIT="1") == "11"


def test_numpy_is_enough():
    others = "'numba', 'scipy', 'matplotlib', 'pandas', 'polars'"
    network = "print(pn.networks.train_network(*pn.datasets.gate('XNOR')).n_errors)"
    code = f"sys.modules.update(dict.fromkeys([{others}])); {LEARN_AND}; {network}"
    assert in_a_new_process(code).split() == ["11", "0"]


def test_uncompiled_bursts_are_short(monkeypatch):
    monkeypatch.setattr(bursts, "fastest", lambda _: epochs.uncompiled)
    reports = []
    monkeypatch.setattr(learner.Learner, "report", lambda self: reports.append(self.n_epochs))
    pn.train(*hopeless(100, 10), max_epochs=100)
    assert np.diff([0, *reports]).max() * 100 < 2000  # visits
