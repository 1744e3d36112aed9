"""A reader's first result in the page, against a bare Pyodide that imports NumPy."""

import gzip
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import numpy as np
from playwright.sync_api import sync_playwright
from timing import duration

DOCS = Path(__file__).parents[2] / "docs"
ROUNDS = 5
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const numpy = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await numpy, "wheel");
postMessage(pyodide.runPython("import numpy; numpy.__version__"));
"""
BARE = """() => new Promise((resolve, reject) => {
    const began = performance.now(), worker = new Worker("../bare/worker.js", {type: "module"});
    worker.onmessage = () => resolve(performance.now() - began);
    worker.onerror = reject;
})"""
# This cell imports the package and trains, after the cell that it needs.
OURS = """() => new Promise((resolve, reject) => {
    const began = performance.now(), cell = document.querySelector("[data-cell=from-scratch-2]");
    new MutationObserver(() => {
        if (cell.dataset.state === "done") resolve(performance.now() - began);
        if (cell.dataset.state === "failed") reject(new Error(cell.innerText));
    }).observe(cell, {attributeFilter: ["data-state"]});
    for (const button of cell.querySelectorAll(".cell-bar button:not([hidden])")) button.click();
})"""


class Counting(SimpleHTTPRequestHandler):
    """It compresses nothing, which is the worst that a host can do."""

    def copyfile(self, source, output):
        self.server.sent.append(output.write(source.read()))

    def log_message(self, *_):
        pass


def make_site(site):
    """The bare copy has Pyodide's files as they come, and the same trimmed NumPy as the site."""
    shutil.copytree(DOCS / "_build/html", site)
    subprocess.run([sys.executable, DOCS / "_publish/python_runtime.py", site], check=True)
    bare = shutil.copytree(next(site.glob("_static/runtime/*/")), site / "bare")
    for name in ("pyodide", "pyodide.asm"):
        (bare / f"{name}.js").rename(bare / f"{name}.mjs")
    wasm = gzip.decompress((bare / "pyodide.asm.wasm.gzip").read_bytes())
    (bare / "pyodide.asm.wasm").write_bytes(wasm)
    (bare / "worker.js").write_text(BARE_WORKER, encoding="utf-8")


def first_result():
    yield "Python in the page", "Measured"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        make_site(site := Path(folder, "site"))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site))
        server.sent = []
        Thread(target=server.serve_forever, daemon=True).start()

        def visit(script, profile):
            """Seconds, and the bytes sent once the page itself has loaded."""
            page = profile.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/lecture/rule.html")
            server.sent.clear()
            seconds = page.evaluate(script) / 1000
            page.close()
            return seconds, sum(server.sent)

        def first_visit(script):
            with browser.new_context() as profile:
                return visit(script, profile)[0]

        bare, ours = np.transpose([(first_visit(BARE), first_visit(OURS)) for _ in range(ROUNDS)])
        # A profile on disk, as a private one keeps no large file.
        with playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=shutil.which("chromium")
        ) as profile:
            first, second = visit(OURS, profile)[1], visit(OURS, profile)[1]
        server.shutdown()
        server.server_close()
    yield "Bare Pyodide imports NumPy", duration(np.median(bare))
    yield "First result", f"{duration(np.median(ours))}, {np.median(ours / bare):.2f}× that"
    yield "Downloaded for it, with the editor", f"{first / 1e6:.1f} MB"
    yield "Downloaded on the next visit", f"{second / 1e6:.1f} MB"
