"""Draw a gallery figure again with Chinese labels, from the copy that the English build kept.

A label's numbers become slots, so that the catalogue holds no computed number.
"""

from __future__ import annotations

import json
import pickle
import re
import warnings
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path

import matplotlib.pyplot as plt
from _catalogues import Wanted
from gallery_figures import save
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.text import Text
from matplotlib.ticker import FixedLocator
from sphinx.errors import ExtensionError

FONTS = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
NUMBER = r"[-−+]?\d+(?:[.,]\d+)*"
FORMULA = r"\$[^$]*\$"
VALUE = re.compile(rf"{FORMULA}|\({NUMBER}(?:, {NUMBER})+\)|(?<![\w-]){NUMBER}%?")


def template(label: str) -> tuple[str, list[str]]:
    """The label with ``{1}``, ``{2}`` ... for its numbers and its formulas, and those."""
    numbers = count(1)
    return VALUE.sub(lambda _: f"{{{next(numbers)}}}", label), VALUE.findall(label)


def translate(label: str, known: Mapping[str, str]) -> str:
    english, values = template(label.strip())
    if english not in known:
        return label
    chinese = re.sub(r"\{(\d+)\}", lambda slot: values[int(slot[1]) - 1], known[english])
    return label.replace(label.strip(), chinese)


@cache
def _font() -> str:
    installed = fontManager.get_font_names()
    for name in FONTS:
        if name in installed:
            return name
    raise ExtensionError(
        f"The Chinese figures need one of these fonts: {', '.join(FONTS)}. Debian has the first "
        "in fonts-noto-cjk. After installing one, delete matplotlib's fontlist-*.json."
    )


def _load(english: Path) -> Figure:
    figure: Figure = pickle.loads(english.with_suffix(".pickle").read_bytes())
    plt.close(figure)  # pyplot would keep it
    return figure


def _named_ticks(figure: Figure) -> dict[Axis, list[str]]:
    """Matplotlib writes these afresh whenever it draws."""
    fixed = [a for a in figure.findobj(Axis) if isinstance(a.get_major_locator(), FixedLocator)]
    return {axis: [text.get_text() for text in axis.get_majorticklabels()] for axis in fixed}


def _labels(figure: Figure) -> list[str]:
    ticks = [name for names in _named_ticks(figure).values() for name in names]
    texts = [text.get_text() for text in figure.findobj(Text) if text.get_visible()]
    worded = (
        text for text in texts + ticks if re.search(r"[A-Za-z]{2}|\ba\b", VALUE.sub("", text))
    )
    return list(dict.fromkeys(worded))


def _draw(figure: Figure, chinese: Mapping[str, str], path: Path) -> None:
    # Only the first font is used beside a formula. The glyphs are saved as paths.
    family = [_font(), "DejaVu Sans"]
    for axis, names in _named_ticks(figure).items():
        if not chinese.keys().isdisjoint(names):
            axis.set_ticklabels([chinese.get(name, name) for name in names], fontfamily=family)
    for text in figure.findobj(Text):
        if text.get_text() in chinese:
            text.set(text=chinese[text.get_text()], fontfamily=family, fontstyle="normal")
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph .* missing")
        save(figure, path)


def _digest(*parts: bytes) -> str:
    return sha256(b"".join([Path(__file__).read_bytes(), *parts])).hexdigest()


def relabelled(english: Path, known: Mapping[str, str], folder: Path) -> tuple[Path, Wanted]:
    """The file to show, and the figure's labels. It is drawn only if it or they have changed."""
    path, record = folder / f"{english.stem}.zh.svg", folder / f"{english.stem}.json"
    kept = json.loads(record.read_bytes()) if record.exists() else {}
    if kept.get("english") != (digest := _digest(english.read_bytes())):
        kept = {"english": digest, "labels": _labels(_load(english))}
    chinese = {old: new for old in kept["labels"] if (new := translate(old, known)) != old}
    folder.mkdir(parents=True, exist_ok=True)
    if chinese and kept.get("drawn") != chinese:
        record.unlink(missing_ok=True)
        path.with_suffix(".narrow.svg").unlink(missing_ok=True)
        _draw(_load(english), chinese, path)
        kept["drawn"] = chinese
    record.write_text(json.dumps(kept), encoding="utf-8")
    script = english.stem.removeprefix("sphx_glr_")[: -len("_001")]
    wanted = {}
    for label in kept["labels"]:
        text, values = template(label.strip())
        wanted[text] = (
            f"{script}, where the slots are like {'; '.join(values)}" if values else script
        )
    return path if chinese else english, wanted
