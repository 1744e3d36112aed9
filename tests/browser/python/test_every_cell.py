"""Every cell that has a Run button gives, in the browser, the output that the build gave."""

from importlib import import_module
from pathlib import Path

import pytest
from docutils import nodes

pytestmark = pytest.mark.xdist_group("every cell")

HTML = Path(__file__).parents[3] / "docs/_build/html"
PAGES = sorted(
    page.relative_to(HTML).as_posix()
    for page in HTML.rglob("*.html")
    if b'id="python-cells"' in page.read_bytes()
)
CHAPTERS = ["rule", "weight-space", "convergence", "limits", "features", "hidden-units"]

# One page's Python runs the cells of them all, as starting it takes longer than most pages do.
RUN_THE_CELLS_OF = """async (address) => {
    const source = await (await fetch(address)).text();
    const page = new DOMParser().parseFromString(source, "text/html");
    const shown = (output) => [...output.children].map((part) =>
        part.matches(".text_html") ? part.innerHTML : [part.classList[1], part.textContent.trim()]);
    const cells = [], results = [];
    const listed = JSON.parse(page.getElementById("python-cells").textContent).cells;
    for (const {id, runnable} of listed) {
        const root = page.getElementById(`cell-${id}`);
        const text = root.querySelector(".cell_input pre").textContent;
        cells.push({id, runnable, text, original: text});
        if (!runnable) continue;
        const output = new Cells.Output({id, root});
        const built = shown(output.element);
        let began;
        const outcome = await Cells.interpreter.run(() => ({cells, check: false}), (message) => {
            if (message.kind === "progress") return;
            began ??= performance.now();
            if (message.kind === "start") output.clear();
            else output[message.kind](message);
        }, new AbortController().signal);
        const seconds = (performance.now() - began) / 1000;
        results.push({id, outcome, built, live: shown(output.element), seconds});
    }
    return results;
}"""


@pytest.fixture(scope="module")
def page(reader):
    return reader("lecture/rule.html")


@pytest.mark.parametrize("address", PAGES)
def test_output_is_the_builds(page, host, address):
    results = page.evaluate(RUN_THE_CELLS_OF, f"{host}/{address}")
    assert results
    print(*(f"{cell['id']}: {cell['seconds']:.1f} s" for cell in results), sep="\n")
    found = {cell["id"]: (cell["outcome"], cell["live"]) for cell in results}
    assert found == {cell["id"]: ("done", cell["built"]) for cell in results}


def test_every_cell_of_the_six_chapters_and_the_lab_can_run(reader, host):
    page = reader("write-your-own.html")
    for name in ["write-your-own", *(f"lecture/{chapter}" for chapter in CHAPTERS)]:
        page.goto(f"{host}/{name}.html")
        assert page.locator("div.cell").count() == page.locator("[data-state=idle]").count() > 0


def test_a_cell_that_needs_another_library_has_no_buttons_and_later_ones_do(reader):
    page = reader("questions.html")
    cells = page.locator("div.cell")
    needing = cells.filter(has_text="from sklearn")
    assert needing.count() > 0 == needing.locator(".cell-bar").count()
    assert cells.count() - needing.count() == page.locator("[data-cell]").count()


def test_what_rests_on_a_slow_or_a_removed_cell_has_no_buttons(monkeypatch):
    monkeypatch.syspath_prepend(HTML.parents[1] / "_ext")
    page = nodes.container()
    for code, *tags in [("a = 1", "no-run"), ("a",), ("removed",), ("b = 1",), ("b",)]:
        source = nodes.container("", nodes.Text(code), nb_element="cell_code_source")
        page += nodes.container("", source, nb_element="cell_code", cell_metadata={"tags": tags})
    cells = import_module("python_cells")._read_cells(page)
    assert [cell.text for cell in cells if cell.runnable] == ["b = 1", "b"]
