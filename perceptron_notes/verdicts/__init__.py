"""Whether data is separable, and its widest margin. Nothing here imports the training code."""

from .answers import Margin, Verdict, max_margin, separability

__all__ = ["Margin", "Verdict", "max_margin", "separability"]
