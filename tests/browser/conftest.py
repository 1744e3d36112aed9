"""The built site, and the Chromium on PATH to open it with."""

import shutil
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


@pytest.fixture
def open_page(browser, site):
    """Opens an address such as "playground.html#..." from file://. A script error fails."""
    contexts, errors = [], []

    def open_page(address, width=1280, height=900, **settings):
        contexts.append(
            browser.new_context(viewport={"width": width, "height": height}, **settings)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{site.as_uri()}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
