"""The reader's examples are never lost, and never leave the browser."""

import json

import pytest
from playwright.sync_api import expect

ROWS, IN_LINK = "size,age,kind\n11,7,cat\n12,9,dog", "cases=11,7,0;12,9,1&"
OWN = "perceptron-notes/playground/1/own"
# Browsers hold values like this one. Add to it, and never edit it.
VERSION_1 = {
    "source": "own",
    "run": "v=1&inputs=2&cases=11,7,0;12,9,1&bias=1&start=0,0,0&order=0,1&passes=1000&step=0"
    "&ties=positive",
    "axes": ["size", "age"],
    "labels": ["cat", "dog"],
}


@pytest.fixture
def figure(open_figure):
    figure = open_figure("playground")
    figure.paste(ROWS)
    return figure


def test_rows_survive_a_contents_link_a_reload_and_back(figure, site):
    figure.page.locator('.toc-tree a[href="#limits"]').dispatch_event("click")
    assert figure.page.url.endswith("#limits")
    figure.page.reload()
    assert IN_LINK in figure.fragment()
    figure.page.goto((site / "bibliography.html").as_uri())
    figure.page.go_back()
    assert IN_LINK in figure.fragment()
    expect(figure.root.locator(".key")).to_contain_text("dog (label 1)")


def test_rows_survive_a_preset_its_edits_and_a_link(figure):
    figure.choose("Data", "AND")
    link = figure.fragment().replace("0,1,0;", "0,5,0;")
    figure.press("Relabel")
    expect(figure.control("Data")).to_have_value("Your edits")
    figure.page.evaluate("hash => { location.hash = hash; }", link)
    expect(figure.control("Data")).to_have_value("From a link")
    figure.page.reload()
    figure.choose("Data", "Your edits")
    assert "cases=0,0,1;0,1,0;" in figure.fragment()
    figure.choose("Data", "Your own")
    assert IN_LINK in figure.fragment()


def test_every_kind_of_change_can_be_undone(figure):
    changes = [
        lambda: figure.panel("data").drag((11, 7), (11.5, 8)),
        lambda: figure.panel("data").drag((12, 9), (12.5, 8)),
        lambda: figure.press("Remove"),
        lambda: figure.type("Starting b", 3),
        lambda: figure.paste("1,0\n2,1"),
        lambda: figure.press("Clear"),
        lambda: figure.choose("Data", "OR"),
    ]
    before = []
    for change in changes:
        before.append(figure.fragment())
        change()
    assert len(set(before)) == len(changes)
    for fragment in reversed(before):
        figure.press("Undo")
        assert figure.fragment() == fragment
    assert json.loads(figure.page.evaluate("key => localStorage[key]", OWN)) == VERSION_1


def test_rows_stay_out_of_the_address_and_off_the_network(open_figure):
    figure, requests = open_figure("playground"), []
    address = figure.page.url
    figure.page.on("request", lambda request: requests.append(request.url))
    figure.page.clock.install()
    figure.paste(ROWS)
    figure.press("End")
    figure.page.clock.run_for(10_000)
    assert figure.page.evaluate("location.href") == address
    assert [url for url in requests if not url.endswith("favicon.svg")] == []


def test_clear_deletes_the_kept_rows(figure):
    figure.press("Clear")
    assert "11,7" not in figure.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.parametrize("stored", [VERSION_1, VERSION_1 | {"axes": 3}, VERSION_1 | {"run": "v"}])
def test_version_1_is_read_and_damage_is_explained(open_figure, stored):
    figure = open_figure("playground")
    figure.page.evaluate("([key, text]) => localStorage[key] = text", [OWN, json.dumps(stored)])
    figure.page.reload()
    expect(figure.control("Data")).to_have_value("Emails")
    expect(figure.notice).to_have_count(int(stored != VERSION_1))
    figure.choose("Data", "Your own")
    assert (IN_LINK in figure.fragment()) == (stored == VERSION_1)


def test_a_browser_that_keeps_nothing_says_so(open_figure):
    figure = open_figure("playground")
    figure.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full'); }; }")
    figure.paste(ROWS)
    expect(figure.notice.last).to_contain_text("will not keep your examples")
    assert IN_LINK in figure.fragment()
