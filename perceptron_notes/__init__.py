"""The perceptron rule and its geometry. The examples assume ``import perceptron_notes as pn``."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import datasets, features, geometry, networks
from .geometry import Cone, feasible_cone
from .learning import Kept, Run, Trace, Unit, averaged, pocket, trace, train
from .marking import Check, Comparison, check, compare
from .verdicts import Margin, Verdict, max_margin, separability

__version__ = "0.2.0"

__all__ = [
    "Check",
    "Comparison",
    "Cone",
    "Kept",
    "Margin",
    "Run",
    "Trace",
    "Unit",
    "Verdict",
    "averaged",
    "check",
    "compare",
    "datasets",
    "feasible_cone",
    "features",
    "geometry",
    "max_margin",
    "networks",
    "plot",
    "pocket",
    "separability",
    "trace",
    "train",
]

if TYPE_CHECKING:
    from . import plot
else:

    def __getattr__(name: str) -> object:
        if name == "plot":  # matplotlib is slow to import, so wait until it is wanted
            return import_module(".plot", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
