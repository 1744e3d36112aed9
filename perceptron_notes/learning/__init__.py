"""Running the rule: train, trace, pocket and averaged."""

from .keeping import Kept, averaged, pocket
from .tracing import Trace, trace
from .training import Run, Unit, train

__all__ = ["Kept", "Run", "Trace", "Unit", "averaged", "pocket", "trace", "train"]
