"""Judging a reader's own perceptron."""

from .checking import Check, check
from .comparing import Comparison, compare

__all__ = ["Check", "Comparison", "check", "compare"]
