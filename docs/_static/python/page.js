// Gives the page's cells their buttons and their stored edits, and follows each run.
"use strict";

(() => {
  const { html, button, say, edits } = Cells;
  if (!Cells.runtime || location.protocol === "file:") return;
  const note = document.querySelector(".python-note");
  if (!window.WebAssembly || !window.DecompressionStream) {
    note.firstChild.data = `${say("unsupported")} `;
    return;
  }
  note.remove();

  const cells = Cells.cells.map((details) => new Cells.Cell(details));
  const runnable = cells.filter((cell) => cell.runnable);
  const runs = new Set();

  function linkTo(cell) {
    const link = html("a", "", say("go to it"));
    link.href = `#${cell.root.id}`;
    link.addEventListener("click", () => {
      cell.root.closest("details")?.setAttribute("open", "");
      cell.root.querySelector("details.hide")?.setAttribute("open", "");
    });
    return link;
  }

  /** A run of one cell, and before it of the cells that it needs. */
  class Run extends AbortController {
    current = null;
    texts = new Map();

    constructor(target, isCheck) {
      super();
      Object.assign(this, { target, isCheck });
    }

    request() {
      // An answer builds on the reader's earlier answers, and never on the printed solutions.
      const upToTarget = cells
        .slice(0, cells.indexOf(this.target) + 1)
        .filter((cell) => !(this.target.check && cell.isSolution));
      for (const cell of upToTarget) this.texts.set(cell, cell.text);
      const fields = ["id", "original", "text", "runnable", "check"];
      const described = (cell) => Object.fromEntries(fields.map((name) => [name, cell[name]]));
      this.target.setState("running", say("starting"));
      return { cells: upToTarget.map(described), check: this.isCheck };
    }

    receive(message) {
      if (message.kind === "progress") {
        const { loaded, total } = message;
        const loading = say("loading", Cells.runtime);
        this.target.setState("running", loaded < total ? loading : say("starting"), loaded / total);
      } else if (message.kind === "start") {
        this.#leave("done");
        this.current = cells.find(({ id }) => id === message.cell);
        this.current.lastRun = this.texts.get(this.current);
        this.current.root.classList.remove("stale");
        this.current.output.clear();
        this.target.setState("running", say("running earlier"));
        this.current.setState("running", say("running"));
      } else this.current.output[message.kind](message);
    }

    /** An earlier cell that waits for a run of its own goes on waiting. */
    #leave(state) {
      const { current } = this;
      if (!current || current === this.target) return;
      if ([...runs].some(({ target }) => target === current)) {
        current.setState("running", say("waiting"));
      } else current.settle(state);
    }

    finish(outcome) {
      const { target, current } = this;
      const state = { done: "done", stopped: "idle" }[outcome] ?? "failed";
      this.#leave(state);
      if (outcome === "failed" && current !== target) {
        target.output.clear();
        target.output.note({ key: "earlier failed" }, " ", linkTo(current));
      }
      target.settle(state, say(outcome));
    }
  }

  async function start(target, isCheck) {
    const run = new Run(target, isCheck);
    runs.add(run);
    target.setState("running", say("waiting"));
    const receive = (message) => run.receive(message);
    const outcome = await Cells.interpreter.run(() => run.request(), receive, run.signal);
    runs.delete(run);
    run.finish(outcome);
  }

  function stop(cell) {
    for (const run of runs) if (run.target === cell || run.current === cell) run.abort();
  }

  /** The notes have changed this code since the reader edited it. Their text stays on offer. */
  function offer(edit) {
    const cell = runnable.find(({ id }) => id === edit.id);
    const bar = html("div", "cell-bar");
    const parts = [html("summary", "", say("older edit")), html("pre", "", edit.text), bar];
    const folded = html("details", "older-edit", ...parts);
    function discard() {
      edits.forget(edit);
      folded.remove();
    }
    function use() {
      if (cell.isEdited && !confirm(say("replace edit"))) return;
      if (cell.change(edit.text)) discard();
    }
    if (cell) bar.append(button(say("use edit"), use));
    bar.append(button(say("delete edit"), () => confirm(say("confirm delete")) && discard()));
    (cell ?? runnable[0]).root.before(folded);
  }

  for (const cell of runnable) cell.addControls(start, stop);
  const { texts, older } = edits.load(runnable);
  for (const [cell, text] of texts) cell.show(text);
  older.forEach(offer);
})();
