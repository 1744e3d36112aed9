"""Build a small Chinese edition, from catalogues of its own."""

import json
import shutil
from pathlib import Path

import _catalogues as catalogues
import edition
import matplotlib.pyplot as plt
import pytest
from bs4 import BeautifulSoup
from chinese import figures
from gallery_figures import scrape

import perceptron_notes as pn

pytestmark = pytest.mark.xdist_group("edition")

CHINESE = {
    "pages": {
        "3. Why it works": "3. 为什么有效",
        "It made {glue:text}`count` mistakes, or {glue:text}`count:.1f`.": (
            "即 {glue:text}`count:.1f`，共犯错 {glue:text}`count` 次。"
        ),
        "This paragraph is wrapped in a new way.": "这一段换了行。",
        "The bound is now 10.": "上界现在是 10。",
        r"$$\text{number of mistakes} \le R^2$$": r"$$\text{错误次数} \le R^2$$",
        "Drag the star.": "拖动星号。",
        "Two bars.": "两根柱子。",
        "Two bars side by side.": "两根并排的柱子。",
        r"Warm-up: the length of $\w$": r"热身：$\w$ 的长度",
        "Hard: write it": "较难：写出来",
        "Use {ref}`first` for this.": "用{ref}`first`的结果。",
        "The length": "长度",
        "See [the speed page](speed.md).": "见[速度页](speed.md)。",
        "The distance to the nearest example.": "到最近样本的距离。",
        "More": "更多",
    },
    "figures": {"{1} after {2} updates": "{2} 次更新后的 {1}", "odd": "奇"},
    "widgets": {"Check": "检查", "Reset": "重置"},
    "problems": {},
    "theme": {"Solution": "解答", "Figure %s.": "图 %s"},
}


def draw(source, updates=4):
    """As the English build does."""
    _, (left, right) = pn.plot.panels(2, description="Two bars side by side.")
    left.set_title(rf"$\mathbf{{w}}$ after {updates} updates")
    right.bar([0, 1], [1, 2], tick_label=["odd", "even"])
    path = source / "gallery/topic/images/sphx_glr_plot_bars_001.svg"
    path.parent.mkdir(parents=True, exist_ok=True)
    scrape(None, {"image_path_iterator": iter([path])}, {"src_dir": source})
    return path


def markup(svg):
    """It has the text of each label in a comment."""
    return svg.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("edition")
    source = shutil.copytree(Path(__file__).with_name("site"), root / "source")
    draw(source)
    (source / "gallery/topic/plot_bars.md").write_text("# Bars\n")
    for name, entries in CHINESE.items():
        body = "".join(
            f"msgid {json.dumps(a)}\nmsgstr {json.dumps(b, ensure_ascii=False)}\n\n"
            for a, b in entries.items()
        )
        (root / f"{name}.po").write_text(catalogues.HEADER + body, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REAL_DOCS", str(edition.DOCS))
        wanted = edition.build(source, root / "work", root)
    return root, wanted


@pytest.fixture(scope="module")
def page(built):
    return BeautifulSoup((built[0] / "work/html/index.html").read_bytes(), "html.parser")


@pytest.mark.parametrize(
    ("where", "chinese"),
    [
        ("h1", "3. 为什么有效"),
        ("article p", "即 42.0，共犯错 42 次。"),
        ("article p", "这一段换了行。"),
        ("div.math .katex-html", "错误次数"),
        ("div.math annotation", r"k \le R^2"),
        (".when-live", "拖动星号。"),
        (".when-still", "两根柱子。"),
        (".caption-number", "图 1"),
        (".exercise .admonition-title", "的长度"),
        (".answer-box", "长度"),
        ("summary", "解答"),
        ("dt", "间隔（margin，gap）"),
        ("dd", "到最近样本的距离。"),
        (".sidebar-tree .caption", "更多"),
    ],
)
def test_each_kind_of_text_is_translated(page, where, chinese):
    assert chinese in " ".join(found.get_text() for found in page.select(where))


def test_an_exercise_with_cells_has_its_title_and_no_brackets(page):
    title = page.select_one("#second .admonition-title")
    assert title.get_text().split() == ["练习", "2", "较难：写出来"]


def test_a_space_parts_the_number_in_a_link_from_the_chinese_after_it(page):
    assert "用练习 1 的结果。" in page.select_one("#second").get_text()


def test_scripts_get_their_words_in_chinese_or_else_in_english(page):
    answers = json.loads(page.find(id="answer-words").string)
    assert (answers["check"], answers["right"]) == ("检查", "Correct.")
    assert json.loads(page.find(id="figure-words").string)["core"]["reset"] == "重置"


def test_anchors_are_those_of_the_english(page):
    assert page.find(id="why-it-works") and page.find(id="term-margin")
    assert page.find(id="term-gap")


def test_a_page_only_in_english_is_linked_to_and_not_written(built, page):
    assert page.find("a", string="速度页")["href"] == "../speed.html"
    assert not (built[0] / "work/html/speed.html").exists()
    assert "Only in English." not in built[1]["pages"]


def test_a_changed_paragraph_shows_in_english_and_is_listed(built, page, tmp_path):
    assert page.find("p", string="The bound is now 11.")["lang"] == "en"
    assert "上界" not in page.get_text()
    root, wanted = built
    for name in wanted:
        shutil.copy(root / f"{name}.po", tmp_path)
    assert list(edition.update(wanted, tmp_path)) == [
        "outdated, and removed from pages.po: 'The bound is now 10.' was '上界现在是 10。'",
        "untranslated in pages.po (index): 'The bound is now 11.'",
        "untranslated in figures.po (plot_bars): 'even'",
    ]
    written = (tmp_path / "pages.po").read_text(encoding="utf-8")
    assert not any(unwanted in written for unwanted in ("上界", "#~", "#:", "#,"))
    list(edition.update(wanted, tmp_path))
    assert (tmp_path / "pages.po").read_text(encoding="utf-8") == written


def test_a_figure_has_chinese_labels_in_both_its_shapes(built, page):
    assert page.select_one("img.drawn")["alt"] == "两根并排的柱子。"
    for address in (page.select_one("img.drawn")["src"], page.source["srcset"]):
        svg = markup(built[0] / "work/html" / address)
        assert r"<!-- 4 次更新后的 $\mathbf{w}$ -->" in svg and "<!-- 奇 -->" in svg
        assert "<text" not in svg and "LastResort" not in svg


def test_a_figure_is_drawn_again_only_when_it_or_its_labels_change(tmp_path, monkeypatch):
    english, known = draw(tmp_path), CHINESE["figures"]
    assert figures.relabelled(english, {}, tmp_path)[0] == english
    drawn, _ = figures.relabelled(english, known, tmp_path)
    with monkeypatch.context() as patch:
        patch.delattr(figures, "save")
        assert figures.relabelled(english, known | {"unused": "未用"}, tmp_path)[0] == drawn
    figures.relabelled(english, known | {"odd": "奇数"}, tmp_path)
    assert "<!-- 奇数 -->" in markup(drawn)
    figures.relabelled(draw(tmp_path, updates=9), known | {"odd": "奇数"}, tmp_path)
    assert "9 次更新" in markup(drawn)
    assert plt.get_fignums() == []


def test_a_fuzzy_translation_is_not_used_and_a_comment_is_kept(tmp_path):
    body = '#, fuzzy\nmsgid "A"\nmsgstr "甲"\n\n# not the term: label\nmsgid "B"\nmsgstr "乙"\n'
    (tmp_path / "pages.po").write_text(catalogues.HEADER + body, encoding="utf-8")
    catalogues.update("pages", {"A": "index", "B": "index"}, tmp_path)
    assert catalogues.translations("pages", tmp_path) == {"B": "乙"}
    assert catalogues.entries("pages", tmp_path)["B"].user_comments == ["not the term: label"]
