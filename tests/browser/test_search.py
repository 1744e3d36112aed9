"""Search, from file:// as in the offline zip, and from a host."""

from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

HITS = "#search-results > li > a"


@pytest.fixture
def search(open_page, site):
    """Searches, and returns the page of results."""
    page = open_page("search.html", width=360)

    def search(query, root=None):
        page.goto(f"{root or site.as_uri()}/search.html?q={quote(query)}")
        return page

    return search


def addresses(page):
    return page.locator(HITS).evaluate_all("links => links.map(a => a.getAttribute('href'))")


def expect_target_near_the_top(page):
    page.wait_for_function(
        """() => {
            const box = document.querySelector(":target")?.getBoundingClientRect();
            return box?.height > 0 && box.top >= 0 && box.top < innerHeight / 2;
        }""",
        timeout=10_000,
    )


@pytest.mark.parametrize("query", ["pn.train", "perceptron_notes.train", "pn.train()", "train"])
def test_a_name_finds_its_entry_in_the_reference_first(search, query):
    assert addresses(search(query))[0].endswith("#perceptron_notes.train")


@pytest.mark.parametrize("gate", ["AND", "OR", "and"])
def test_a_gate_is_not_the_small_word(search, gate):
    page = search(gate)
    assert any(address.startswith("lecture/") for address in addresses(page)[:10])
    assert set(page.locator("mark").all_inner_texts()) == {gate.upper()}


def test_each_term_of_the_glossary_finds_its_entry_first_in_both_languages(search, site):
    glossary = BeautifulSoup((site / "glossary.html").read_bytes(), "html.parser")
    entries = {}
    for definition in glossary.select("dl.glossary > dd"):
        term = definition.find_previous_sibling("dt")
        entries[term.get_text().removesuffix("¶")] = definition
        entries |= {word.get_text(): definition for word in definition.select("[lang^=zh]")}
    assert len(entries) > 40

    # Running the script again is much quicker than loading the page for each query.
    first_hits = search("").evaluate(
        """([script, queries]) => queries.map(query => {
            history.replaceState(null, "", `?q=${encodeURIComponent(query)}`);
            document.getElementById("search-results").replaceChildren();
            eval(script);
            return document.querySelector("#search-results a")?.getAttribute("href") ?? "";
        })""",
        [(site / "_static/search.js").read_text(encoding="utf-8"), list(entries)],
    )

    def entry_at(address):
        page, _, anchor = address.partition("#")
        return page == "glossary.html" and glossary.find(id=anchor).find_next_sibling("dd")

    hits = zip(entries, first_hits, strict=True)
    assert [(query, hit) for query, hit in hits if entry_at(hit) is not entries[query]] == []


@pytest.mark.parametrize(
    ("part", "whole"), [("可分", "线性可分"), ("感知器", "感知机"), ("敛", "收敛")]
)
def test_part_of_a_chinese_term_opens_its_entry(search, part, whole):
    page = search(part)
    page.locator(HITS).first.click()
    expect(page.locator("dt:target ~ dd").first).to_contain_text(whole)
    expect(page.locator("dt:target")).to_be_in_viewport()


@pytest.mark.parametrize("origin", ["file", "host"])
def test_a_hit_opens_at_the_passage(search, request, origin):
    page = search("Novikoff", request.getfixturevalue("host") if origin == "host" else None)
    page.locator(f"{HITS}[href^='lecture/convergence.html#passage']").first.click()
    expect(page.locator(":target")).to_contain_text("Novikoff")
    expect_target_near_the_top(page)
    assert page.evaluate("scrollY") > 900


def test_a_hit_in_a_solution_unfolds_it(open_page, search):
    passage = open_page("lecture/limits.html").locator("details.solution p[id]").first
    words = passage.evaluate(
        """p => [...p.childNodes].map(node => node.data ?? "").join(" ").slice(0, 150)"""
    )
    page = search(words.rpartition(" ")[0])
    page.locator(f"{HITS}[href='lecture/limits.html#{passage.get_attribute('id')}']").click()
    expect_target_near_the_top(page)
    expect(page.locator("details.solution:has(:target)")).to_have_attribute("open", "")


def test_every_passage_has_its_address(search, site):
    for page in search("").evaluate("PAGES"):
        html = (site / page["address"]).read_text(encoding="utf-8")
        assert [anchor for _, anchor, *_ in page["passages"] if f'id="{anchor}"' not in html] == []


def test_the_sidebar_searches_and_back_keeps_the_results(open_page):
    page = open_page("lecture/rule.html")
    page.get_by_role("textbox", name="Search").fill("learning rates")
    page.keyboard.press("Enter")
    page.locator(HITS).first.click()
    expect(page.locator(":target")).to_contain_text("learning rate")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("learning rates")
    expect(page.locator(HITS).first).to_be_visible()


@pytest.mark.parametrize("query", ["qqqq", "((", "<qqqq>", "constructorqq __proto__"])
def test_a_search_for_nothing_says_so(search, query):
    page = search(query)
    expect(page.get_by_role("status")).to_contain_text("Nothing was found")
    expect(page.get_by_role("searchbox")).to_have_value(query)
