"""What every doctest may assume, and what is skipped where only NumPy is installed."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

import perceptron_notes as pn

PACKAGE = Path(pn.__file__).parent
HAS_PLOTS = find_spec("matplotlib") is not None
# Where the test libraries are installed nothing is skipped, so a broken import still fails.
NUMPY_ONLY = find_spec("sklearn") is None

if HAS_PLOTS:
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")


@pytest.fixture(autouse=True)
def _package_and_no_open_figures(doctest_namespace):
    doctest_namespace["pn"] = pn
    yield
    if HAS_PLOTS:
        plt.close("all")


def _skipped_if_a_library_is_missing(report):
    missing = re.search(r"No module named '(?!perceptron_notes)(\w+)", report.longreprtext)
    if NUMPY_ONLY and report.failed and missing:
        report.outcome, report.longrepr = "skipped", (report.fspath, 0, f"needs {missing[1]}")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skipped_if_a_library_is_missing((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    report = yield
    # Tests and plots may need other libraries. The rest of the package may not.
    importer = Path(call.excinfo.traceback[-1].path) if call.excinfo else Path()
    if importer.is_relative_to(PACKAGE) and not importer.is_relative_to(PACKAGE / "plot"):
        return report
    return _skipped_if_a_library_is_missing(report)
