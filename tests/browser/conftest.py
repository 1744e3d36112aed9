"""The built site, and the Chromium on PATH to open it with."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def site():
    html = Path(__file__).parents[2] / "docs/_build/html"
    assert (html / "index.html").exists(), "Build the site first: nox -s docs"
    return html


@pytest.fixture(scope="session")
def editions(site):
    """The site with the Chinese edition in zh/, as the zip holds it."""
    folder = site.with_name("editions")
    assert folder.exists(), "Build the Chinese edition first: nox -s chinese"
    return folder


@pytest.fixture(scope="session")
def hosted(site):
    folder = site.with_name("site")
    assert folder.exists(), "Make the hosted copy first: nox -s site"
    return folder


@pytest.fixture(scope="session")
def host(hosted):
    """The URL of the hosted copy, on this machine and under a sub-path."""
    handler = partial(SimpleHTTPRequestHandler, directory=hosted.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/_build/site"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    # The shell is the same engine without a window's controls, and opens a page twice as fast.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert chromium, "These tests need chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def fresh_pages(browser):
    """Makes pages that share nothing, and closes them at the end. A script error fails."""

    @contextmanager
    def fresh_pages():
        pages, errors = [], []

        def new_page(**settings):
            pages.append(browser.new_context(**settings).new_page())
            pages[-1].on("pageerror", lambda error: errors.append(error))
            return pages[-1]

        yield new_page
        for page in pages:
            page.context.close()
        assert errors == []

    return fresh_pages


@pytest.fixture
def open_page(fresh_pages, site):
    """Opens an address such as "playground.html#..." from file://."""

    def open_page(address, width=1280, height=900, **settings):
        page = new_page(viewport={"width": width, "height": height}, **settings)
        page.goto(f"{site.as_uri()}/{address}")
        return page

    with fresh_pages() as new_page:
        yield open_page
