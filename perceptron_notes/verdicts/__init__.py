"""Whether data is separable, and its widest margin.

``shortcuts``, ``hull`` and ``descent`` search, from quickest to surest. ``evidence`` and
``witnesses`` check what they find. Nothing here imports the training code, so verdicts and
training can check each other.
"""

from .margins import Margin, max_margin
from .separating import Verdict, separability

__all__ = ["Margin", "Verdict", "max_margin", "separability"]
