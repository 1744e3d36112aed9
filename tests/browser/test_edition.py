"""The Chinese edition beside the English, however much of it is translated."""

import re
import unicodedata
from collections import Counter
from urllib.parse import quote, unquote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

pytestmark = pytest.mark.xdist_group("both editions")

ENGLISH_ONLY = ("api/", "gallery/", "changelog", "contributing", "hosting", "speed")
SWITCH = ".language-switch a"


def parse(file):
    return BeautifulSoup(file.read_bytes(), "html.parser")


def addresses(folder):
    return {page.relative_to(folder).as_posix() for page in folder.rglob("*.html")}


@pytest.fixture(scope="module")
def twins(editions):
    return {
        address: (parse(editions / address), parse(editions / "zh" / address))
        for address in addresses(editions / "zh")
    }


@pytest.fixture
def open_at(open_page):
    return lambda address, **settings: open_page(f"../editions/{address}", **settings)


def test_the_teaching_pages_have_twins_and_the_heavy_files_do_not(site, hosted):
    assert addresses(hosted / "zh") == {
        a for a in addresses(site) if not a.startswith(ENGLISH_ONLY)
    }
    endings = {file.suffix for file in (hosted / "zh").rglob("*.*")}
    assert endings <= {".html", ".js", ".svg", ".pdf"}
    assert not (hosted / "zh/_static/runtime").exists()


def test_twins_name_their_languages_and_lead_to_each_other(editions, twins):
    for address, pair in twins.items():
        files = {"en": editions / address, "zh-CN": editions / "zh" / address}
        for page, (language, other) in zip(pair, [("en", "zh-CN"), ("zh-CN", "en")], strict=True):
            assert page.html["lang"] == language
            assert {link["hreflang"] for link in page.select("link[rel=alternate]")} == set(files)
            (switch,) = page.select(SWITCH)
            assert (files[language].parent / switch["href"]).resolve() == files[other]
            assert switch["hreflang"] == other
        assert re.search("模型|model", pair[1].select_one(".language-switch span").get_text())


def test_twins_have_the_same_sections_formulas_code_and_computed_numbers(twins):
    def facts(page):
        formulas = (tex.get_text() for tex in page.select("annotation"))
        return (
            [section.get("id") for section in page.select("section")],
            {re.sub(r"\\text\{[^}]*\}|[\s{}]", "", tex) for tex in formulas},
            [code.get_text() for code in page.select("pre")],
            {number.get_text() for number in page.select(".pasted-text")},
            Counter(figure["data-figure"] for figure in page.select("[data-figure]")),
        )

    for address, (english, chinese) in twins.items():
        assert facts(chinese) == facts(english), address


def test_a_link_to_an_english_page_says_so(open_at):
    page = open_at("zh/lecture/rule.html")
    link = page.locator(".script-link a").first
    assert "英文" in link.evaluate("link => getComputedStyle(link, '::after').content")
    page.locator(".script-link a:visible").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.locator(SWITCH).click()
    assert page.url.endswith("/zh/index.html")


def test_the_switch_keeps_the_section(open_at):
    page = open_at("lecture/convergence.html#second-proof", width=360)
    page.locator(SWITCH).click()
    page.wait_for_url("**/zh/lecture/convergence.html#second-proof")
    expect(page.locator("section:has(> :target) > h2, :target > h2")).to_be_in_viewport()


def test_a_playground_link_opens_in_either_language(open_at):
    def link_of(page):
        return page.locator("[data-figure] input[readonly]").input_value()

    page = open_at("playground.html")
    opening = link_of(page)
    page.locator("[data-figure] select").first.select_option(index=2)
    fragment = link_of(page).partition("#")[2]
    assert not opening.endswith(fragment)
    chinese = open_at(f"zh/playground.html#{fragment}")
    assert link_of(chinese).endswith(f"/zh/playground.html#{fragment}")
    chinese.locator(SWITCH).click()
    chinese.wait_for_url(lambda url: url.endswith(f"/editions/playground.html#{fragment}"))
    assert link_of(chinese) == link_of(page)


def test_new_numbers_come_from_the_chinese_edition(open_at):
    page = open_at("zh/lecture/rule.html")
    name = page.evaluate("Answers.words.newNumbers")
    with page.expect_request("**/zh/_static/answers/variants/*.js"):
        page.get_by_role("button", name=name).first.click()


def test_python_runs_on_a_chinese_page(open_page, host):
    page = open_page("index.html")
    page.goto(f"{host}/zh/lecture/rule.html")
    words = page.evaluate("Cells.words")
    page.get_by_role("button", name=words["run"], exact=True).first.click()
    expect(page.get_by_text(words["done"], exact=True).first).to_be_attached(timeout=90_000)


@pytest.mark.parametrize("query", ["感知机", "感知器", "权重空间", "可分", "收敛"])
def test_search_lands_on_the_passage(open_at, query):
    page = open_at(f"zh/search.html?q={quote(query)}", width=360)
    assert set("".join(page.locator("mark").all_inner_texts())) <= set(query)
    page.locator("#search-results > li > a").first.click()
    page.wait_for_url("**/zh/**#*")
    expect(page.locator(":target")).to_contain_text(query)
    expect(page.locator(":target")).to_be_in_viewport()


def test_search_leads_out_to_the_reference(open_at):
    page = open_at("zh/search.html?q=pn.train")
    page.locator("#search-results > li > a").first.click()
    page.wait_for_url("**/editions/api/*#perceptron_notes.train")


def test_the_handout_has_the_same_parts_and_true_page_numbers(hosted):
    english, chinese = (parse(hosted.with_name(f"handout{end}.html")) for end in ("", "-zh"))
    assert chinese.html["lang"] == "zh-CN"
    for parts in ("body > article", ".solved", "img"):
        assert len(chinese.select(parts)) == len(english.select(parts)) > 0
    pdf = PdfReader(hosted / "perceptron-notes-zh.pdf")
    places = {unquote(name.lstrip("/")): place for name, place in pdf.named_destinations.items()}
    for entry in chinese.select(".entry"):
        page = pdf.get_destination_page_number(places[entry["href"][1:]]) + 1
        assert int(entry["data-page"]) == page
    opening = "".join(page.extract_text() for page in pdf.pages[:2])
    assert "模型" in unicodedata.normalize("NFKC", opening)


@pytest.mark.parametrize("edition", ["", "zh/"])
@pytest.mark.parametrize("chapter", ["convergence", "other-courses"])
def test_no_line_starts_with_the_punctuation_of_a_formula(open_at, edition, chapter):
    page = open_at(f"{edition}lecture/{chapter}.html", width=360)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    gaps = page.locator(".unbroken:visible").evaluate_all("""(all) => all.map((held) => {
        const mark = document.createRange();
        mark.selectNode(held.lastChild);
        const end = [...held.querySelectorAll(".base")].at(-1);
        return mark.getBoundingClientRect().left - end.getBoundingClientRect().right;
    })""")
    assert len(gaps) > 50 and min(gaps) > -2
