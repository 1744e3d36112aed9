"""The modules that the browser's worker gets, which need NumPy and no part of Sphinx."""

import json
import sys
from pathlib import Path
from types import ModuleType

import pytest

DOCS = Path(__file__).parents[2] / "docs"

sys.modules["in_the_worker"] = ModuleType("in_the_worker")
sys.modules["in_the_worker"].__path__ = [str(DOCS / "_ext/python_cells")]


@pytest.fixture
def run():
    """Runs the last of some cells, and returns the messages for the page."""
    from in_the_worker import runner

    def run(*texts, check=None):
        cells = [
            {"id": f"cell-{k}", "original": "", "text": text, "check": check}
            for k, text in enumerate(texts)
        ]
        messages = []
        request = json.dumps({"cells": cells, "check": bool(check)})
        runner.run(request, lambda message: messages.append(json.loads(message)))
        return messages

    return run
