// The page's one Python, in a worker. It starts at the first run, and takes runs in turn.
"use strict";

Cells.interpreter = (() => {
  let worker = null;
  let queue = Promise.resolve();

  function start() {
    const { folder, sizes } = Cells.runtime;
    worker = new Worker(Cells.address("worker.js"), { type: "module" });
    const own = [`../../${Cells.wheel}`, "cells.zip"].map(Cells.address);
    worker.postMessage({ load: { folder: Cells.address(`../runtime/${folder}/`), sizes, own } });
  }

  // Interrupting a worker needs headers that most hosts cannot send, so it is replaced.
  function end() {
    worker.terminate();
    worker = null;
  }

  function take(request, receive, signal) {
    if (signal.aborted) return "stopped";
    if (!worker) start();
    return new Promise((resolve) => {
      const listening = new AbortController();
      const on = (target, type, listener) =>
        target.addEventListener(type, listener, { signal: listening.signal });
      function finish(outcome) {
        listening.abort();
        if (outcome !== "done" && outcome !== "failed") end();
        resolve(outcome);
      }
      on(signal, "abort", () => finish("stopped"));
      on(worker, "error", () => finish("not loaded"));
      on(worker, "message", ({ data }) => (data.outcome ? finish(data.outcome) : receive(data)));
      worker.postMessage({ run: JSON.stringify(request()) });
    });
  }

  /**
   * Resolves to "done", "failed", "stopped", "not loaded", "unsupported" or "crashed".
   * `request` is called when the run's turn comes, and `receive` gets each message of runner.py.
   */
  function run(request, receive, signal) {
    queue = queue.then(() => take(request, receive, signal)).catch(() => "not loaded");
    const stopped = new Promise((resolve) => (signal.onabort = () => resolve("stopped")));
    return Promise.race([queue, stopped]);
  }

  return { run };
})();
