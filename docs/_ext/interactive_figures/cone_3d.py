"""AND's feasible cone in three dimensions, and the run that walks into it."""

import numpy as np

import perceptron_notes as pn

from ._figure import Data, Figure, examples

DEPTH = 4  # the cone is cut off where the bias is minus this
# The part of each example's plane that is drawn lies in this box.
LOW, HIGH = np.array([-0.5, -0.5, -DEPTH]), np.array([DEPTH, DEPTH, 0.5])


def _plane(normal: np.ndarray) -> list[list[float]]:
    """A large piece, over a square of w₁ and w₂, cut down to the box."""
    square = np.array([LOW[:2], [HIGH[0], LOW[1]], HIGH[:2], [LOW[0], HIGH[1]]])
    piece = np.column_stack([square, -square @ normal[:2] / normal[2]])
    inside = pn.geometry.clip(piece, [[0, 0, 1], [0, 0, -1]], [LOW[2], -HIGH[2]])
    corners: list[list[float]] = inside.round(9).tolist()
    return corners


def _data(mode: str) -> Data:
    X, y = pn.datasets.gate("AND")
    edges = pn.feasible_cone(X, y).edges
    base = (DEPTH * edges / -edges[:, 2:]).round(9)
    normals = pn.geometry.inward_normals(X, y)
    touched = [base[np.isclose(base @ normal, 0)] for normal in normals]
    run = pn.trace(X, y)
    return {
        "examples": [
            example | {"normal": normal.round(9).tolist(), "plane": _plane(normal)}
            for example, normal in zip(examples(X, y), normals, strict=True)
        ],
        "base": base.tolist(),
        "walls": [
            {"example": row, "corners": corners.tolist()}
            for row, corners in enumerate(touched)
            if len(corners) == 2
        ],
        "history": run.history.tolist(),
        "rows": run.rows.tolist(),
    }


FIGURE = Figure(_data, scripts=("../motion/glide", "solid"), styles=("style",))
