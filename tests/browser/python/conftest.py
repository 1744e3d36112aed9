"""Pages of the hosted copy, and a reader's ways of using their cells."""

import pytest
from playwright.sync_api import expect

SLOW = 120_000  # milliseconds, for a start of Python on a busy machine


class Cell:
    def __init__(self, page, name):
        self.page, self.root = page, page.locator(f'[data-cell="{name}"]')
        self.output = self.root.locator(".cell_output")
        self.status = self.root.locator(".cell-status")
        self.code = self.root.locator(".cell_input pre")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def write(self, text):
        if self.button("Edit").count():
            self.button("Edit").click()
        self.root.locator(".cm-content").press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def reaches(self, state):
        expect(self.root).not_to_have_attribute("data-state", "running", timeout=SLOW)
        assert self.root.get_attribute("data-state") == state, self.root.inner_text()
        return self.output.inner_text().strip()

    def run(self, text=None, state="done", button="Run"):
        if text is not None:
            self.write(text)
        self.button(button).click()
        return self.reaches(state)


@pytest.fixture(scope="module")
def reader(fresh_pages, host):
    """Opens a page in a browser of its own. Gives the page a ``cell(name)`` and its requests."""

    def reader(address, **settings):
        page = new_page(**settings)
        page.requests, page.cell = [], lambda name: Cell(page, name)
        page.context.on("request", lambda request: page.requests.append(request.url))
        page.goto(f"{host}/{address}")
        return page

    with fresh_pages() as new_page:
        yield reader
