"""Pictures of data space, weight space, progress and patterns, and marks to add to them.

Each function draws on ``ax``, or on a new figure if it is not given, and returns the
axes. None shows, clears or restyles anything else.
"""

from . import style
from ._data import boundary, data_space
from ._marks import arrow, beside, label, ring
from ._patterns import patterns
from ._progress import distance, mistakes
from ._verdicts import hull, margin, verdict
from ._weights import weight_path, weight_space
from .style import panels, view_around

__all__ = [
    "arrow",
    "beside",
    "boundary",
    "data_space",
    "distance",
    "hull",
    "label",
    "margin",
    "mistakes",
    "panels",
    "patterns",
    "ring",
    "style",
    "verdict",
    "view_around",
    "weight_path",
    "weight_space",
]
