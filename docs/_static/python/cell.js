// One code cell: its text, its editor and its buttons.
"use strict";

Cells.Cell = (() => {
  const { html, button, say, edits } = Cells;
  let failedImports = 0;

  /** A browser remembers that an import failed, so another try needs another address. */
  async function importEditor() {
    const again = failedImports ? `?${failedImports}` : "";
    try {
      return await import(Cells.address(`../runtime/${Cells.runtime.folder}/editor.js${again}`));
    } catch (error) {
      failedImports++;
      throw error;
    }
  }

  return class {
    #editor = null;
    #beforeReset = null;
    #status = html("span", "cell-status");
    #progress = html("progress");
    /** The text that the output came from, once the cell has run here. */
    lastRun = null;

    constructor(details) {
      Object.assign(this, details);
      this.root = document.getElementById(`cell-${this.id}`);
      this.code = this.root.querySelector(".cell_input pre");
      this.highlighted = [...this.code.childNodes];
      this.isSolution = Boolean(this.root.closest("details.solution"));
      this.original = this.text = this.code.textContent.replace(/\n$/, "");
    }

    /** `run(cell, isCheck)` starts a run, and `stop(cell)` ends the one that it is part of. */
    addControls(run, stop) {
      this.runMain = () => this.state === "running" || run(this, Boolean(this.check));
      this.buttons = {
        check: button(say("check"), () => this.runMain()),
        run: button("", () => (this.state === "running" ? stop(this) : run(this, false))),
        edit: button(say("edit"), () => this.edit()),
        reset: button("", () => this.#reset()),
      };
      this.buttons.check.className = "primary";
      if (!this.check) delete this.buttons.check;
      this.#status.setAttribute("role", "status");
      this.#progress.setAttribute("aria-label", say("progress"));
      this.output = new Cells.Output(this);
      const parts = [...Object.values(this.buttons), this.#status, this.#progress];
      const bar = html("div", "cell-bar", ...parts);
      this.root.querySelector(".cell_input").after(bar, this.output.element);
      // In an exercise the code is there to be changed. Elsewhere a click may be to select it.
      if (this.check) this.code.addEventListener("click", ({ x, y }) => this.edit({ x, y }));
      edits.watch(this, (text) => this.show(text ?? this.original));
      this.root.dataset.cell = this.id;
      this.setState("idle");
    }

    get state() {
      return this.root.dataset.state;
    }

    get isEdited() {
      return this.text !== this.original;
    }

    setState(state, news = "", share = null) {
      const { run, check, edit, reset } = this.buttons;
      const isRunning = state === "running";
      this.root.dataset.state = state;
      run.textContent = say(isRunning ? "stop" : "run");
      check?.setAttribute("aria-disabled", isRunning);
      edit.hidden = Boolean(this.#editor);
      reset.textContent = say(this.#beforeReset === null ? "reset" : "undo reset");
      reset.hidden = !this.isEdited && this.#beforeReset === null;
      if (this.#status.textContent !== news) this.#status.textContent = news;
      this.#progress.hidden = share === null;
      this.#progress.value = share ?? 0;
    }

    /** Shows a text without storing it. The plain copy is for print and for the Copy button. */
    show(text) {
      if (text === this.text) return;
      this.text = text;
      this.#beforeReset = null;
      this.code.replaceChildren(...(this.isEdited ? [`${text}\n`] : this.highlighted));
      this.#editor?.setText(text);
      if (this.state !== "running") this.settle("idle");
    }

    /** Ends a run or an edit, and says if the output belongs to another text. */
    settle(state, news = "") {
      const isStale = this.text !== (this.lastRun ?? this.original);
      this.root.classList.toggle("stale", isStale);
      this.setState(state, news || (isStale ? say("edited") : ""));
    }

    change(text) {
      if (text === this.text) return true;
      this.show(text);
      const isKept = this.isEdited ? edits.save(this, text) : edits.forget(this);
      if (!isKept && this.isEdited) this.setState(this.state, say("not saved"));
      return isKept;
    }

    #reset() {
      if (this.#beforeReset !== null) return this.change(this.#beforeReset);
      const { text } = this;
      this.change(this.original);
      this.#beforeReset = text;
      if (this.state === "running") return this.setState("running");
      this.lastRun = null;
      this.output.restore();
      return this.settle("idle");
    }

    async edit(point) {
      const tell = (news) => this.state === "running" || this.settle(this.state, news);
      tell(say("loading editor"));
      const library = await importEditor().catch(() => tell(say("editor not loaded")));
      if (!library?.createEditor) return;
      this.#editor ??= library.createEditor({
        parent: this.code.parentNode,
        text: this.text,
        label: say("editor"),
        changed: (text) => this.change(text),
        run: this.runMain,
      });
      this.root.classList.add("editing");
      this.#editor.focus(point);
      tell("");
    }
  };
})();
