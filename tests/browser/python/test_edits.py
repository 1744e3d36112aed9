"""Edits are kept in the documented format, and none is lost when the notes change."""

from hashlib import sha256

import pytest
from playwright.sync_api import expect

NAME = "from-scratch-2"
PREFIX = "perceptron-notes:code:1:lecture/rule:"


@pytest.fixture
def page(reader):
    page = reader("lecture/rule.html")
    yield page
    page.context.close()


def stored(page):
    return page.evaluate("({...localStorage})")


def reopen_with(page, items):
    page.evaluate("items => Object.assign(localStorage, items) && null", items)
    page.reload()


def digest(cell):
    return sha256(cell.code.text_content().removesuffix("\n").encode()).hexdigest()[:8]


def test_an_edit_survives_a_reload_reaches_another_tab_and_prints(page):
    cell, text = page.cell(NAME), "print('<b>感知机</b>')"
    key = f"{PREFIX}{NAME}:{digest(cell)}"
    other = page.context.new_page()
    other.goto(page.url)
    cell.write(text)
    expect(other.locator(f"#cell-{NAME} .cell_input pre")).to_have_text(text)
    assert stored(page) == {key: text}
    page.emulate_media(media="print")
    assert cell.root.inner_text().strip() == text  # with no button, and no output of other code
    page.emulate_media(media="screen")
    page.reload()
    expect(cell.code).to_have_text(text)
    cell.button("Reset").click()
    assert stored(page) == {}


def test_an_edit_follows_a_cell_that_moved(page):
    cell = page.cell(NAME)
    code = digest(cell)
    reopen_with(page, {f"{PREFIX}another-section-9:{code}": "mine"})
    expect(cell.code).to_have_text("mine")
    assert stored(page) == {f"{PREFIX}{NAME}:{code}": "mine"}


def test_edits_of_changed_and_removed_cells_stay_on_offer(page):
    cell = page.cell(NAME)
    original, code = cell.code.text_content(), digest(cell)
    kept = {f"{PREFIX}gone-1:0": "<i>removed</i>", f"perceptron-notes:code:2:{NAME}": "later"}
    reopen_with(page, kept | {f"{PREFIX}{NAME}:0": "changed"})
    assert cell.code.text_content() == original
    expect(page.locator(".older-edit pre")).to_have_text(["<i>removed</i>", "changed"])
    page.locator(".older-edit summary").last.click()
    page.get_by_role("button", name="Put it in the cell below").click()
    expect(cell.code).to_have_text("changed")
    assert stored(page) == kept | {f"{PREFIX}{NAME}:{code}": "changed"}


def test_a_browser_that_stores_nothing_says_so(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.cell(NAME).write("1")
    expect(page.cell(NAME).status).to_contain_text("will not keep your edit")
