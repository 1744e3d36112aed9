"""What the check lets a translation do, and what it refuses."""

import _catalogues as catalogues
import pytest
from translation_check import DOCS, all_faults, faults, glossary

CONTROLS = {"Next": "下一步"}


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (r"Add $\x$ to $\w$, and it grows.", r"给 $\w$ 加上 $\x$，$\w$ 就变长了。"),
        (r"$$k \le 2 \text{ for all}$$", r"$$k \le 2 \text{对所有情况}$$"),
        ("See [chapter 2](#walk).", "见[第 2 章](#walk)。"),
        ("See {ref}`the proof <first>`.", "见{ref}`证明 <first>`。"),
        ("Get {wheel}`its wheel`.", "下载{wheel}`它的 wheel 文件`。"),
        ("[Blue]{.positive} is 1,000 or −0.5.", "[蓝色]{.positive}是 1,000 或 −0.5。"),
        ("**Step 1: go.** Then stop.", "**第 1 步：走**。然后停下。"),
        ("It is in *Perceptrons* by them.", "见他们的《感知机》。"),
        ("{n} of {total}", "{total} 个中的 {n} 个"),
        ("Press **Next**.", "按**下一步**。"),
        ("The geometric margin, in order.", "依次是几何间隔。"),
        ("It makes a mistake.", "它犯了错。"),
        ("Adaline", "Adaline"),
    ],
)
def test_a_faithful_translation_passes(english, chinese):
    assert list(faults(english, chinese, CONTROLS)) == []


@pytest.mark.parametrize(
    ("english", "chinese", "fault"),
    [
        (r"So $a \le b$.", r"所以 $a \ge b$。", r"loses the formula $a \le b$"),
        (r"$$\text{all} \le 2$$", r"$$\text{全部} \le 3$$", "loses the formula"),
        (r"$$\text{step 1} = a$$", r"$$\text{第 2 步} = a$$", "loses the number 1"),
        (r"$$\text{all}$$", r"即 $$\text{全部}$$", "outside the formula"),
        ("It is {glue:text}`n`.", "它是 42。", "loses the role {glue:text}`n`"),
        ("By {cite:t}`a`.", "由 {cite:p}`a` 提出。", "adds the role {cite:p}`a`"),
        ("See {ref}`it <a>`.", "见{ref}`它 <b>`。", "loses the role {ref}`a`"),
        ("Call `train`.", "调用 `训练`。", "loses the code `train`"),
        ("See [this](a.md).", "见[这里](b.md)。", "loses the link to a.md"),
        ("See [this](a.md).", "见[这里]（a.md）。", "stray ["),
        ("[Blue]{.positive}", "[蓝色]{.negative}", "loses the markup"),
        ("Found {count}.", "找到 {数量} 处。", "loses the slot {count}"),
        ("Figure %s.", "图", "loses the slot %s"),
        ("1, then 0, then 1.", "先 1，再 0，再 0。", "loses the number 1"),
        ("It is -3.", "它是 3。", "loses the number -3"),
        ("It is 0.5.", "它是 0.5 或 7。", "adds the number 7"),
        ("**Go.** Then **stop**.", "**走。**然后**停**。", "bold inside bold"),
        ("**Go.** Then stop.", "**走。**然后停。", "stray *"),
        ("It is *so*.", "它是*这样。", "stray *"),
        ("It is so.", "它是 <b>这样</b>。", "adds the markup"),
        ("It is so.", "它是\n\n这样。", "number of paragraphs"),
        ("Yes, it is.", "对,是的。", "full-width"),
        ("The margins.", "边距。", "does not have 间隔"),
        ("The geometric margin.", "间隔。", "does not have 几何间隔"),
        ("It learns.", "感知器会学习。", "has 感知器, where the glossary has 感知机"),
        ("Press **Next**.", "按**继续**。", "**下一步**"),
    ],
)
def test_a_change_is_refused_by_name(english, chinese, fault):
    assert fault in "; ".join(faults(english, chinese, CONTROLS))


def test_a_comment_excuses_a_word_that_is_not_the_term_and_nothing_else(tmp_path):
    for name in catalogues.NAMES:
        (tmp_path / f"{name}.po").touch()
    entry = '# not the term: margin, label\nmsgid "A margin of 2 cm."\nmsgstr "页边距为 3 厘米。"\n'
    (tmp_path / "pages.po").write_text(catalogues.HEADER + entry, encoding="utf-8")
    (fault,) = all_faults(tmp_path)
    assert fault.startswith("pages.po:8: the translation loses the number 2; adds the number 3.\n")


def test_every_entry_of_the_glossary_is_read():
    text = (DOCS / "glossary.md").read_text(encoding="utf-8")
    assert len(glossary()) == text.count('<span lang="zh-Hans">') > 40
    assert glossary()["perceptron"] == "感知机"
