"""The directive, on a small site of its own; and the words that the figures say."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

DOCS = Path(__file__).parents[3] / "docs"
WORDS = sorted(DOCS.glob("_static/interactive/*/words.json"))
CONF = f"""
import sys
sys.path.insert(0, {str(DOCS / "_ext")!r})
extensions = ["myst_parser", "gallery_figures", "interactive_figures"]
html_static_path = [{str(DOCS / "_static")!r}]
"""
STILL = '<svg xmlns="http://www.w3.org/2000/svg"><title>A still</title></svg>'
FIGURE = """
````{{interactive}} gates
{option}

Try *this*.

```{{gallery-figure}} plot_still
The **still**.
```
````
"""


def build(folder, builder, *options):
    (folder / "conf.py").write_text(CONF, encoding="utf-8")
    topic = folder / "gallery/topic"
    (topic / "images").mkdir(parents=True)
    (topic / "plot_still.rst").write_text(":orphan:\n\nStill\n=====\n", encoding="utf-8")
    (topic / "images/sphx_glr_plot_still_001.svg").write_text(STILL, encoding="utf-8")
    figures = "".join(FIGURE.format(option=option) for option in options)
    (folder / "index.md").write_text(f"# Title\n{figures}", encoding="utf-8")
    command = [sys.executable, "-m", "sphinx", "-q", "-b", builder, folder, folder / "out"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_copies_on_one_page_keep_their_own_mode_size_and_state(browser, tmp_path):
    assert build(tmp_path, "html", "", ":mode: product", ":large:") == ""
    with browser.new_page() as page:
        page.goto((tmp_path / "out/index.html").as_uri())
        first, product, large = page.locator("[data-figure].live").all()
        first.get_by_label("Gate").select_option("AND")
        expect(product.get_by_label("Gate")).to_have_value("XNOR")
        assert [copy.get_by_role("slider").count() for copy in (first, product)] == [3, 4]
        assert large.bounding_box()["height"] == page.viewport_size["height"]


def test_both_captions_can_be_translated_and_a_wrong_mode_is_named(tmp_path):
    assert "Its modes are: default, product" in build(tmp_path, "gettext", "", ":mode: prodct")
    catalogue = (tmp_path / "out/index.pot").read_text(encoding="utf-8")
    assert 'msgid "Try *this*."' in catalogue and 'msgid "The **still**."' in catalogue


@pytest.mark.parametrize("file", WORDS, ids=lambda file: file.parent.name)
def test_every_key_that_a_script_names_has_words(file):
    core = file.parents[1] / "core/words.json"
    known = {key for path in (file, core) for key in json.loads(path.read_text(encoding="utf-8"))}
    scripts = "".join(path.read_text(encoding="utf-8") for path in file.parent.glob("*.js"))
    assert set(re.findall(r'\b(?:say|refusal)\("([^"]+)"', scripts)) <= known
