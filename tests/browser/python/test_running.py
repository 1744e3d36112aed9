"""Running and editing cells. The tests share one page, and so one Python, where they can."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("running")

FIRST, SECOND = "from-scratch-1", "from-scratch-2"


@pytest.fixture(scope="module")
def shared(reader):
    return reader("lecture/rule.html")


@pytest.fixture
def page(shared):
    yield shared
    for name in (FIRST, SECOND):
        if (reset := shared.cell(name).button("Reset")).count():
            reset.click()


def test_nothing_loads_until_asked_and_then_only_from_the_site(page, host, hosted):
    heavy = ("/worker.js", "/editor.js", ".zip", ".whl", "pyodide")
    assert [url for url in page.requests if any(part in url for part in heavy)] == []
    assert page.locator(".python-note").count() == 0
    before, second = len(page.requests), page.cell(SECOND)
    built = second.output.inner_text().strip()
    second.button("Run").click()
    expect(second.root.locator("progress")).to_be_visible()
    assert second.reaches("done") == built
    assert page.cell(FIRST).reaches("done") == "[ 7 -6 -3]"
    assert page.locator("[data-state=done]").count() == 2
    files = [hosted / url.removeprefix(f"{host}/") for url in page.requests[before:]]
    assert 5e6 < sum(file.stat().st_size for file in files) < 13e6


def test_an_edit_to_an_earlier_cell_counts_and_reset_takes_it_back(page):
    first, second = page.cell(FIRST), page.cell(SECOND)
    original = first.code.text_content()
    first.write("X, y = [[1, 0], [0, 1]], [0, 0]")
    assert second.run("len(X)") == "2"
    first.button("Reset").click()
    assert first.code.text_content() == original
    assert first.reaches("idle") == "[ 7 -6 -3]"
    assert second.run() == "8"
    first.button("Undo the reset").click()
    assert second.run() == "2"


def test_an_error_shows_the_readers_own_lines_and_no_others(page):
    first, second = page.cell(FIRST), page.cell(SECOND)
    shown = second.run("import perceptron_notes as pn\n\npn.train(X, [1])", "failed").splitlines()
    assert shown[0] == "Line 3: pn.train(X, [1])"
    assert shown[1].startswith("ValueError") and len(shown) == 2
    assert second.run("x = 1\nif x = 2: pass", "failed").startswith(
        "Line 2: if x = 2: pass\nSyntax"
    )
    assert "only NumPy" in second.run("import pandas", "failed")
    assert "cannot ask" in second.run("input()", "failed")
    assert "RecursionError" in second.run("def f(): f()\nf()", "failed")
    first.write("X = 1 / 0")
    assert "needs an earlier cell" in second.run("X", "failed")
    assert "ZeroDivisionError" in first.reaches("failed")


def test_output_stays_text(page):
    markup = "<img src=x><b>bold</b>"
    code = f"""
class Rich:
    def _repr_html_(self): return {markup!r}
    __repr__ = _repr_html_
print({markup!r})
Rich()"""
    cell = page.cell(SECOND)
    assert cell.run(code).split("\n")[0] == markup
    assert markup in cell.run(f"raise ValueError({markup!r})", "failed")
    cell.run(f"{code}\nRich.__module__ = 'perceptron_notes.rule'\nRich()")
    assert cell.output.locator("img, b").count() == 0


def test_endless_printing_is_cut_off_and_long_printing_finishes(page):
    cell = page.cell(SECOND)
    shown = cell.run("while True: print('again')", "failed")
    assert "kept printing" in shown and len(shown) < 21_000
    assert "too long" in cell.run("for k in range(3000): print(k)")


def test_the_keyboard_runs_a_cell_and_leaves_it(page):
    cell = page.cell(SECOND)
    cell.write("for k in [6]:")
    page.keyboard.press("Enter")
    page.keyboard.type("print(7 * k)")
    page.keyboard.press("Shift+Enter")
    assert cell.reaches("done") == "42"
    page.keyboard.press("Tab")
    assert not page.evaluate("document.activeElement.closest('.cm-editor')")


def test_stop_ends_an_endless_loop_and_a_waiting_cell_then_runs(page):
    first, second = page.cell(FIRST), page.cell(SECOND)
    second.write("print('begun')\nwhile True: pass")
    second.button("Run").click()
    expect(second.output).to_have_text("begun", timeout=120_000)
    first.button("Run").click()
    expect(first.status).to_contain_text("Waiting")
    second.button("Stop").click()
    assert second.reaches("idle") == "begun"
    assert first.reaches("done") == "[ 7 -6 -3]"


def test_a_failed_download_says_so_and_can_be_tried_again(reader):
    page = reader("lecture/rule.html")
    page.context.route("**/_static/runtime/**", lambda route: route.abort())
    cell = page.cell(FIRST)
    cell.run(state="failed")
    expect(cell.status).to_contain_text("Python did not load")
    cell.button("Edit").click()
    expect(cell.status).to_contain_text("editor did not load")
    page.context.unroute_all()
    assert cell.run("1 + 1") == "2"


def test_a_copy_without_python_says_so_once(open_page):
    page = open_page("lecture/rule.html")
    assert page.locator("[data-cell], .cell-bar").count() == 0
    page.locator(".python-note a").click()  # there must be exactly one
    expect(page.locator("#in-the-page")).to_contain_text("nox -s serve")
