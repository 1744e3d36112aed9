"""Problems with fresh numbers, for the site's practice boxes and for the printed sheets.

A generator draws numbers once. It returns None unless they give a problem of the same shape as
all its others, so that every variant takes the same work.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from . import convergence, features, hidden_units, limits, rule, weight_space
from .posing import Problem

__all__ = ["KINDS", "Problem", "published", "unpublished"]

PUBLISHED = 12  # variants of each kind on the site
PATIENCE = 100  # repeats in a row that show a kind to have run out of new variants


class Kind(NamedTuple):
    chapter: int
    generate: Callable[[Random], Problem | None]


KINDS = {
    "classify": Kind(1, rule.classify),
    "trace-run": Kind(1, rule.trace_run),
    "draw-cone": Kind(2, weight_space.draw_cone),
    "moves-away": Kind(3, convergence.moves_away),
    "make-generous": Kind(3, convergence.make_generous),
    "geometric-margin": Kind(3, convergence.geometric_margin),
    "bound-mistakes": Kind(3, convergence.bound_mistakes),
    "find-witness": Kind(4, limits.find_witness),
    "design-feature": Kind(5, features.design_feature),
    "collapse-layers": Kind(6, hidden_units.collapse_layers),
}


def _variants(kind: str, seed: str) -> Iterator[Problem]:
    """Endless, and with no repeat until the kind has nearly run out."""
    rng = Random(f"{kind} {seed}")
    seen: set[str] = set()
    repeats = 0
    while True:
        problem = KINDS[kind].generate(rng)
        if problem is None:
            continue
        if problem.statement in seen and repeats < PATIENCE:
            repeats += 1
            continue
        if repeats == PATIENCE:
            seen.clear()
        seen.add(problem.statement)
        repeats = 0
        yield problem


def published(kind: str) -> list[Problem]:
    """The variants that the site shows, with their solutions."""
    return list(islice(_variants(kind, "site"), PUBLISHED))


def unpublished(kind: str, seed: int) -> Iterator[Problem]:
    """Endless variants whose solutions are not on the site."""
    public = {problem.statement for problem in published(kind)}
    return (problem for problem in _variants(kind, str(seed)) if problem.statement not in public)
