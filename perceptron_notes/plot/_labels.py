"""Labels that find a clear place when drawn, so they suit any data, size or language."""

from __future__ import annotations

from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.path import Path
from matplotlib.text import Annotation
from matplotlib.transforms import Bbox

from .._types import Floats

SIDES = np.array([[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]])
GAPS = (7, 11, 17)  # in printer's points


def _strokes(ax: Axes) -> list[tuple[Path, float]]:
    """Each line in pixels, with its width: a label would rather cross a thin one."""
    lines = [line for line in ax.lines if line.get_linestyle() != "None"]
    strokes = [(a.get_path(), a.get_transform(), a.get_linewidth()) for a in (*lines, *ax.patches)]
    strokes += [(path, c.get_transform(), 1) for c in ax.collections for path in c.get_paths()]
    return [(path.transformed(to_pixels), width) for path, to_pixels, width in strokes if width]


class MovingLabel(Annotation):
    points: Floats
    toward: Floats

    def draw(self, renderer: RendererBase) -> None:
        ax, pt = self.axes, self.figure.dpi / 72
        assert isinstance(ax, Axes)
        strokes, half = _strokes(ax), self.get_window_extent(renderer).size / 2
        dots = [
            (line.get_transform().transform(line.get_xydata()), pt * line.get_markersize() / 2)
            for line in ax.lines
            if line.get_marker() not in ("None", "")
        ]
        later = [text for text in ax.texts[ax.texts.index(self) :] if isinstance(text, MovingLabel)]
        texts = [text.get_window_extent(renderer) for text in ax.texts if text not in later]

        def covered(centre: Floats) -> float:
            box = Bbox(np.array([centre - half, centre + half])).padded(pt)
            outside = 2 - ax.bbox.count_contains(box.get_points())
            cost = 10.0 * outside + 5 * box.padded(pt).count_overlaps(texts)
            cost += 3 * sum((abs(at - centre) < half + size).all(axis=1).sum() for at, size in dots)
            return cost + sum(w for path, w in strokes if path.intersects_bbox(box, filled=False))

        units = SIDES / np.hypot(*SIDES.T)[:, None]
        order = np.argsort(-units @ self.toward, kind="stable")
        shifts = [half * SIDES[k] + pt * gap * units[k] for gap in GAPS for k in order]
        least = np.inf
        for shift, point in product(shifts if self.toward.any() else [0 * half], self.points):
            if (cost := covered(ax.transData.transform(point) + shift)) < least:
                least, self.xy, self.xyann = cost, tuple(point), tuple(shift / pt)
            if least == 0:
                break
        super().draw(renderer)
