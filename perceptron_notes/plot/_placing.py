"""Labels that find a clear place when drawn, so they suit any data, size or language."""

from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.path import Path
from matplotlib.text import Annotation
from matplotlib.transforms import Bbox

from .._types import Floats

SIDES = np.array([[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]])
GAPS = (3, 7, 11, 16)  # in printer's points


def _strokes(ax: Axes) -> list[tuple[Path, float]]:
    """Each line in pixels, with its width: a label would rather cross a thin one."""
    lines: list[Any] = [line for line in ax.lines if line.get_linestyle() != "None"]
    lines += ax.patches
    strokes = [(a.get_path(), a.get_transform(), a.get_linewidth()) for a in lines]
    strokes += [(path, c.get_transform(), 1) for c in ax.collections for path in c.get_paths()]
    return [(path.transformed(to_pixels), width) for path, to_pixels, width in strokes if width]


class MovingLabel(Annotation):
    """Tries each side of each of its points, and takes the place that costs least."""

    points: Floats
    toward: Floats

    def draw(self, renderer: RendererBase) -> None:
        ax, pt = self.axes, self.figure.dpi / 72
        assert isinstance(ax, Axes)
        strokes, inside = _strokes(ax), ax.bbox.padded(-2 * pt)
        half = np.array(self.get_window_extent(renderer).size) / 2
        dots = [
            (line.get_transform().transform(line.get_xydata()), pt * line.get_markersize() / 2)
            for line in ax.lines
            if line.get_marker() not in ("None", "")
        ]
        later = [text for text in ax.texts[ax.texts.index(self) :] if isinstance(text, MovingLabel)]
        texts = [text.get_window_extent(renderer) for text in ax.texts if text not in later]

        def ink(centre: Floats, reach: Floats | float) -> float:
            box = Bbox(np.array([centre - reach, centre + reach]))
            n_dots = sum((abs(at - centre) < reach + radius).all(1).sum() for at, radius in dots)
            crossed = sum(w for path, w in strokes if path.intersects_bbox(box, filled=False))
            return float(crossed + 3 * min(n_dots, 9) + 5 * box.count_overlaps(texts))

        units = SIDES / np.hypot(*SIDES.T)[:, None]
        best, rest = np.split(np.argsort(-units @ self.toward, kind="stable"), [3])
        tries = [*product(GAPS, best), *product(GAPS, rest)] if self.toward.any() else []
        shifts = [half * SIDES[k] + pt * gap * units[k] for gap, k in tries] or [0 * half]
        least = np.inf
        for rank, (shift, point) in enumerate(product(shifts, self.points)):
            if least <= (cost := 0.03 * rank / len(self.points)):
                break
            anchor = ax.transData.transform(point)
            centre, way = anchor + shift, Path(anchor + np.outer([0.1, 1], shift))
            cost += 100 * (2 - inside.count_contains([centre - half, centre + half]))
            cost += 2 * ink(centre, half + 1.5 * pt)
            # With another mark close by or in the way, a reader cannot tell which one it names.
            near = ink(centre, np.maximum(half + 9 * pt, abs(shift) + pt))
            cost += 0.15 * (near - ink(anchor, pt))
            cost += 0.25 * sum(w for path, w in strokes if path.intersects_path(way, filled=False))
            if cost < least:
                least, self.xy, self.xyann = cost, tuple(point), tuple(shift / pt)
        super().draw(renderer)
