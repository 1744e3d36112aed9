"""The README's picture is the figure of a gallery script. Run this file to draw it again."""

import hashlib
import runpy
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import to_hex
from matplotlib.patches import Polygon

ROOT = Path(__file__).parents[2]
PICTURE = ROOT / "docs/readme.svg"


def draw():
    with mock.patch.object(plt, "show"):
        return runpy.run_path(ROOT / "examples/weight_space/plot_two_spaces.py")["figure"]


def fingerprint(figure):
    """Of what is drawn, in the data's coordinates: the SVG itself differs between matplotlibs."""
    words, places = [figure.get_label()], [figure.get_size_inches()]
    for ax in figure.axes:
        regions = [patch for patch in ax.patches if isinstance(patch, Polygon)]
        words += [ax.get_title(), ax.get_xlabel(), ax.get_ylabel(), str(len(ax.patches))]
        words += [text.get_text() for text in ax.texts]
        words += [to_hex(mark.get_color()) for mark in (*ax.lines, *ax.texts)]
        words += [to_hex(region.get_facecolor(), keep_alpha=True) for region in regions]
        places += [ax.axis(), *(line.get_xydata() for line in ax.lines)]
        places += [region.get_xy() for region in regions]
        places += [lines.get_segments() for lines in ax.collections]
    numbers = [(np.round(place, 6) + 0.0).tolist() for place in places]
    return hashlib.sha256(repr([words, numbers]).encode()).hexdigest()


def test_the_picture_is_that_of_the_script():
    recorded = ElementTree.parse(PICTURE).findtext(".//{*}identifier")
    assert recorded == fingerprint(draw()), "Run: python tests/gallery/test_readme_picture.py"


def test_a_changed_word_or_point_is_noticed():
    figure = draw()
    seen = {fingerprint(figure)}
    figure.axes[0].texts[0].set_text("Z")
    seen.add(fingerprint(figure))
    figure.axes[1].lines[-1].set_data([1], [1])
    assert len(seen | {fingerprint(figure)}) == 3


if __name__ == "__main__":
    figure = draw()
    plt.rcParams["svg.hashsalt"] = "perceptron-notes"
    metadata = {"Date": None, "Title": figure.get_label(), "Identifier": fingerprint(figure)}
    figure.savefig(PICTURE, metadata=metadata, bbox_inches="tight", pad_inches=0.05)
