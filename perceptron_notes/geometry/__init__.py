"""Weight space: each example's hyperplane, how far weights are from it, and clipping to a view."""

from .clipping import clip, line_in
from .cones import Cone, feasible_cone
from .planes import generous_scale, inward_normals, is_generously_feasible, plane_distances

__all__ = [
    "Cone",
    "clip",
    "feasible_cone",
    "generous_scale",
    "inward_normals",
    "is_generously_feasible",
    "line_in",
    "plane_distances",
]
