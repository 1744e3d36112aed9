"""Version 1 links have been handed out. Add to those here, and never edit them."""

import pytest
from playwright.sync_api import expect

AND = (
    "v=1&inputs=2&cases=0,0,0;0,1,0;1,0,0;1,1,1&bias=1&start=0,0,0&order=0,1,2,3"
    "&passes=1000&step=3&ties=positive"
)
VERSION_1 = {
    AND: "w = (1, 1, 0) − (0, 0, 1) = (1, 1, −1).",
    "v=1&inputs=2&cases=2,-1,1;1,-2,0;1,2,1&bias=0&start=-3,-1.5&order=2,0,1"
    "&passes=7&step=2&ties=mistake": "w = (−2, 0.5) + (2, −1) = (0, −0.5).",
    "v=1&inputs=1&cases=1e-7,0;2.5e21,1&bias=1&start=0,0&order=1,0"
    "&passes=1&step=1&ties=negative": "w = (0, 0) + (2.5e21, 1) = (2.5e21, 1).",
    "v=1&inputs=2&cases=&bias=1&start=0,0,0&order=&passes=1000&step=0&ties=positive": "no examples",
}


@pytest.mark.parametrize(("fragment", "words"), VERSION_1.items())
def test_version_1_opens_whole(open_figure, fragment, words):
    figure = open_figure("playground", fragment)
    expect(figure.words).to_contain_text(words)
    expect(figure.notice).to_have_count(0)
    assert figure.fragment() == fragment


def test_a_copied_link_opens_the_same_run_elsewhere(open_figure):
    figure = open_figure("playground", permissions=["clipboard-read", "clipboard-write"])
    figure.choose("Data", "200 examples")
    figure.choose("A tie", "outputs 0")
    figure.type("Starting w₂", -0.1)
    figure.press("Shuffle", "Step", "Copy the link")
    expect(figure.notice).to_contain_text("Copied.")
    words, link = figure.words.inner_text(), figure.page.evaluate("navigator.clipboard.readText()")
    assert "#" not in figure.page.url
    elsewhere = open_figure("playground", link.split("#")[1])
    assert elsewhere.words.inner_text() == words
    expect(elsewhere.control("Link")).to_have_value(link)


@pytest.mark.parametrize("ending", [".", ").", "%5D", "%E3%80%82"])
def test_punctuation_after_a_link_is_ignored(open_figure, ending):
    assert open_figure("playground", AND + ending).fragment() == AND


def test_changes_to_an_opened_link_survive_a_reload(open_figure):
    figure = open_figure("playground", AND)
    figure.press("Step")
    assert "#" not in figure.page.url
    figure.page.reload()
    expect(figure.words).to_contain_text("Update 4 of 11")


def test_any_link_gives_a_run_or_a_refusal(call, mutations):
    pieces = [*",;&=%.-e019", "%2C", "%FF", "1e100", "NaN", "v=1", "__proto__", "step=", "\u2028"]
    answers = call("link.read", [[text] for text in mutations(list(VERSION_1), pieces)])
    states = [answer for answer in answers if not isinstance(answer, str)]
    assert len(states) > 20
    assert (
        call("link.read", [[text] for text in call("link.write", [[s] for s in states])]) == states
    )


def test_the_documented_link_is_one_of_these(open_figure):
    page = open_figure("playground").page
    assert "".join(page.locator("#sharing-a-link pre").inner_text().split()).endswith(f"#{AND}")


def test_a_link_cut_anywhere_is_refused(call):
    cut = [[AND[:length]] for length in range(1, len(AND))]
    assert all(call("link.isLink", cut))
    assert all(isinstance(answer, str) for answer in call("link.read", cut))


def test_escaped_and_reordered_links_read_alike(call):
    escaped = AND.replace(",", "%2C").replace(";", "%3B").replace("=", "%3D")
    plain, *others = call("link.read", [[AND], [escaped], ["&".join(AND.split("&")[::-1])]])
    assert others == [plain, plain]


def test_the_largest_state_fits_in_a_link(call):
    x = [-0.0000012345678901234567, -1.2345678901234567e-100]
    state = {"inputs": 2, "examples": [{"x": x, "label": 1}] * 500, "bias": False, "start": x}
    state |= {"order": list(range(500)), "epochs": 1000, "step": 500_000, "ties": "negative"}
    assert call("link.read", [call("link.write", [[state]])]) == [state]


DAMAGE = [
    ("v=1", "v=2", "version “2”"),
    ("&bias=1", "", "no “bias”"),
    ("bias=1", "bias=1&bias=0", "extra “bias”"),
    ("bias=1", "bias=1&rate=2", "extra “rate”"),
    ("0,1,0;", "0,1;", "Example #1 should have 3 numbers"),
    ("0,1,0;", "0,1,2;", "Example #1: the label must be 0 or 1"),
    ("0,1,0;", "0,,0;", "Example #1: a number is missing"),
    ("0,1,0;", "0,1e999,0;", "too large"),
    ("0,1,0;", "0,<i>1</i>,0;", "“<i>1</i>” is not a number"),
    ("0,1,0;", "0,1,0;" * 600, "603 examples"),
    ("0,1,0;", "0,1,0;" * 100_000, "too long"),
    ("start=0,0,0", "start=0,0", "The start should have 3 numbers"),
    ("order=0,1,2,3", "order=0,1,2,2", "leaves out #3"),
    ("passes=1000", "passes=1e9", "from 1 to 1000"),
    ("step=3", "step=12", "step 12 of a run of 11 updates"),
    ("step=3", "step=%", "stray %"),
    ("positive", "constructor", "not a tie rule"),
]


def test_a_damaged_link_is_explained_and_loses_nothing(open_figure):
    figure = open_figure("playground")
    figure.press("Step")
    before = figure.fragment()
    for old, new, message in DAMAGE:
        figure.page.evaluate("hash => { location.hash = hash; }", AND.replace(old, new))
        expect(figure.notice).to_contain_text(message)
        assert figure.fragment() == before


def test_a_damaged_link_on_arrival_leaves_a_working_playground(open_figure):
    figure = open_figure("playground", AND[:-3], phone=True)
    expect(figure.notice).to_contain_text("This link cannot be opened")
    expect(figure.notice).to_be_in_viewport()
    figure.press("Step")
    expect(figure.words).to_contain_text("Update 1 of 4")


def test_a_heading_is_not_a_damaged_link(open_figure):
    figure = open_figure("playground", "pasting-rows")
    expect(figure.page.locator("#pasting-rows h2")).to_be_in_viewport()
    expect(figure.notice).to_have_count(0)
    assert figure.page.url.endswith("#pasting-rows")
