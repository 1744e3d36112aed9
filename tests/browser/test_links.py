"""Links, descriptions and downloads in the plain build, the hosted copy and the offline zip."""

import shutil
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.xdist_group("links")

# Syllabuses and bookmarks point to these.
STABLE_ADDRESSES = """
    index lecture/rule lecture/weight-space lecture/convergence lecture/limits lecture/features
    lecture/hidden-units playground write-your-own your-data questions further/not-separable
    further/capacity further/minsky-papert glossary bibliography instructors gallery/index api/index
    lecture/other-courses slides/index slides/class-1 slides/class-2 slides/class-3
"""


@cache
def parse(page):
    return BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")


@cache
def ids(page):
    return Counter(element["id"] for element in parse(page).select("[id]"))


def internal_links(page):
    """The file and the fragment of everything on this site that a page refers to."""
    for element in parse(page).select("[href], [src], [srcset]"):
        url = urlsplit(element.get("href") or element.get("src") or element.get("srcset") or "")
        if not url.scheme:
            file = page.parent / unquote(url.path) if url.path else page
            yield file.resolve(), unquote(url.fragment)


def dead_links(root):
    return [
        (page.relative_to(root), file.name, fragment)
        for page in root.rglob("*.html")
        for file, fragment in set(internal_links(page))
        if not (file.is_relative_to(root) and file.is_file())
        # A fragment with "=" holds the state of an interactive figure.
        or (fragment and "=" not in fragment and fragment not in ids(file))
    ]


def linked_files(page):
    return {file for file, _ in internal_links(page)}


def test_the_plain_build_has_no_dead_link(site):
    assert dead_links(site) == []


def test_the_hosted_copy_has_no_dead_link_and_offers_both_downloads_everywhere(hosted):
    assert dead_links(hosted) == []
    for page in hosted.rglob("*.html"):
        pdf = (
            "perceptron-notes-zh.pdf"
            if page.is_relative_to(hosted / "zh")
            else "perceptron-notes.pdf"
        )
        assert {hosted / pdf, hosted / "perceptron-notes.zip"} <= linked_files(page), page


def test_the_zip_unpacks_to_both_editions(editions, hosted, tmp_path):
    def files(root):
        return {f.relative_to(root): f.read_bytes() for f in root.rglob("*") if f.is_file()}

    shutil.unpack_archive(hosted / "perceptron-notes.zip", tmp_path)
    assert files(tmp_path / "perceptron-notes") == files(editions)


def test_addresses_stay(site):
    assert [name for name in STABLE_ADDRESSES.split() if not (site / f"{name}.html").exists()] == []


def test_no_page_repeats_an_id(hosted):
    pages = hosted.rglob("*.html")
    assert [(page.name, name) for page in pages for name, n in ids(page).items() if n > 1] == []


def test_each_page_has_a_description_of_its_own(site):
    descriptions = {
        page: [tag["content"] for tag in parse(page).select("meta[name=description]")]
        for page in site.rglob("*.html")
    }
    assert [page for page, found in descriptions.items() if len(found) != 1] == []
    texts = [text for (text,) in descriptions.values()]
    assert [text for text in texts if len(text.split()) < 5 or texts.count(text) > 1] == []


@pytest.fixture
def examples(site):
    pages = list(site.glob("gallery/*/plot_*.html"))
    assert len(pages) == len(list(Path(__file__).parents[2].glob("examples/*/plot_*.py")))
    return pages


def test_each_example_offers_its_script_its_notebook_and_its_figures(examples):
    for page in examples:
        offered = {Path(link["href"]).name for link in parse(page).select("a[download]")}
        figures = {Path(image["src"]).name for image in parse(page).select("img.drawn")}
        assert offered == {f"{page.stem}.py", f"{page.stem}.ipynb", *figures}
        assert "running time" not in parse(page).get_text()


def test_a_figure_links_to_its_example_which_links_back(site):
    pairs = [
        (chapter, (chapter.parent / link["href"]).resolve())
        for chapter in site.rglob("*.html")
        for link in parse(chapter).select(".script-link > a")
    ]
    assert pairs
    for chapter, example in pairs:
        back = parse(example).select(".about-script a")
        assert chapter in {(example.parent / link["href"]).resolve() for link in back}
