"""Verdicts on structured data, and margins on badly scaled data, against their peers."""

import itertools
from functools import partial

import numpy as np
from peers import data, highs
from timing import duration, in_turn, seconds, times

import perceptron_notes as pn


def labelled(X, noise, rng):
    scores = X @ rng.normal(size=X.shape[1])
    scores += noise * scores.std() * rng.normal(size=len(X))
    return X, (scores > np.median(scores)).astype(int)


def families():
    rng = np.random.default_rng(0)
    shifted, corners = pn.datasets.shifted_patterns, pn.datasets.corners
    for n in (16, 100, 700, 2000):
        yield "shifted patterns", *shifted(n_pixels=n)
    for n in (30, 200, 700):
        X, y = shifted(n_pixels=n, wrap=False)
        for pixels in (X, np.random.default_rng(n).permutation(X, axis=1)):
            yield "shifted patterns, no wrap-around", pixels, y
    for n in (5, 7, 9, 11):
        yield "look-up table", pn.features.lookup_table(corners(n)), rng.integers(0, 2, 2**n)
    for n, order in [(6, 2), (7, 7), (8, 4), (10, 2), (9, 3)]:
        X = pn.features.products(corners(n), order=order)
        yield "products of bits", X, pn.datasets.parity(n)[1]
        yield "products of bits", *labelled(X, 0, rng)
    for noise in (0, 1):
        for n, columns, levels in [(300, 5, 6), (2000, 10, 10), (1000, 4, 100)]:
            X = np.eye(levels)[rng.integers(0, levels, (n, columns))].reshape(n, -1)
            yield "one-hot columns", *labelled(X, noise, rng)
        for n, words in [(200, 2000), (1000, 3000), (1000, 200)]:
            X = rng.poisson(5 / np.arange(1, words + 1), (n, words)).astype(float)
            yield "word counts", *labelled(X, noise, rng)
    for shape in [(50, 1000), (300, 400), (100, 5000)]:
        yield "wide and dense", *data(*shape, wrong=0.5)


def geometric_mean(values):
    return np.exp(np.log(values).mean())


def structured():
    yield "Family", "Sets", "Largest", "Worst ratio", "Geometric mean"
    ratios, shapes = {}, {}
    for family, X, y in families():
        verdict = pn.separability(X, y)
        assert verdict.exact and verdict.separable == highs(X, y)
        ratio = in_turn(partial(pn.separability, X, y), partial(highs, X, y), budget=0.3)[2]
        ratios.setdefault(family, []).append(ratio)
        shapes.setdefault(family, []).append(X.shape)
    for family, found in ratios.items():
        n, d = max(shapes[family], key=np.prod)
        worst, mean = times(min(found)), times(geometric_mean(found))
        yield family, str(len(found)), f"{n:,} × {d:,}", worst, mean
    yield "All", "", "", "", times(geometric_mean([*map(geometric_mean, ratios.values())]))


def awkward():
    """Columns that float64 alone cannot settle, beside the same data without them."""
    yield "Work", "Examples × features", "Plain", "Awkward"
    rng = np.random.default_rng(0)
    margins = {
        "a column of nanosecond times": lambda X: np.c_[X, 1.7e18 + 3e16 * rng.random(len(X))],
        "scales from 1e-6 to 1e6": lambda X: X * 10.0 ** rng.integers(-6, 7, X.shape[1]),
        "1.7e9 added to every column": lambda X: X + 1.7e9,
    }
    witnesses = {
        "three one-hot columns": lambda X: np.c_[X, np.eye(3)[rng.integers(0, 3, len(X))]],
        "a column that is the sum of two": lambda X: np.c_[X, X[:, 0] + X[:, 1]],
    }
    for ask, changes, wrong, shapes in [
        (pn.max_margin, margins, 0, [(10_000, 30), (1000, 100), (100, 5000)]),
        (pn.separability, witnesses, 0.5, [(1000, 30), (2000, 100)]),
    ]:
        for (name, change), (n, d) in itertools.product(changes.items(), shapes):
            X, y = data(n, d, wrong)
            both = (duration(seconds(partial(ask, form, y))) for form in (X, change(X)))
            yield f"`{ask.__name__}`, {name}", f"{n:,} × {d:,}", *both
