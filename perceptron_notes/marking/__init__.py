"""Judging a reader's own perceptron."""

from .comparing import Comparison, compare

__all__ = ["Comparison", "compare"]
