// The verdict of a Check button, and the run behind it, drawn by the playground's own plots.
"use strict";

Cells.verdict = (() => {
  const { html } = Cells;

  function say(key, slots = {}) {
    const { vector, number } = Notes.text;
    const written = (value) =>
      Array.isArray(value) ? vector(value) : typeof value === "number" ? number(value) : value;
    const entries = Object.entries(slots).map(([name, value]) => [name, written(value)]);
    return Cells.say(key, Object.fromEntries(entries));
  }

  /** The playground's run, with the reader's history in place of the rule's. */
  class ReadersRun extends Notes.Run {
    constructor({ examples, history, rows }, redraw) {
      super(redraw);
      this.state = { examples, inputs: 2, bias: true, ties: "mistake", step: 0 };
      this.trace = { history, rows, epochs: [] };
    }

    /** What a tie outputs is the reader's choice, so no tie is marked. */
    isWrong(item) {
      return Notes.maths.dot(this.weights, Notes.maths.signedInput(item, true)) < 0;
    }
  }

  function narration(run, wrongStep) {
    const { update, weights: after, updates, state } = run;
    if (!update) return [say(updates ? "run starts" : "run has no update", { w: after })];
    const { before, item, row } = update;
    const place = { step: state.step, updates, before, after };
    return [
      say(state.step === wrongStep ? "wrong step" : "step", place),
      item && say("its example", { row, x: item.x, label: item.label }),
    ];
  }

  function figure(data) {
    const { playgroundPlots: plots, marks, dom } = Notes;
    const shared = Notes.words("playground");
    const root = html("div", "lab-run");
    const ui = new Notes.Controls(root);
    const [plot, words] = [new Notes.Plot("data"), dom.readout("step")];
    const run = new ReadersRun(data, () => ui.refresh());
    plot.view = plots.dataView(run.state);
    const go = (label, by, isEnabled) =>
      ui.button(shared(label), () => run.goTo(run.state.step + by), isEnabled);
    const transport = dom.row(
      go("back", -1, () => run.state.step > 0),
      go("step", 1, () => !run.isAtEnd),
      ui.button(
        () => shared(run.isPlaying ? "pause" : "play"),
        () => (run.isPlaying ? run.pause() : run.play()),
      ),
      go("end", Infinity, () => !run.isAtEnd),
    );
    const key = marks.key(...marks.EXAMPLES_KEY);
    if (run.updates) {
      const more = [
        ["halo muted", shared("caused it")],
        ["guide muted", shared("boundary before")],
      ];
      key.append(...marks.key(...more).children);
    } else transport.hidden = true;
    const beside = html("div", "beside", transport, words, key);
    root.append(html("div", "stage", dom.panels(plot.element, beside)));
    ui.draw = () => {
      if (!root.isConnected) run.pause();
      // A step that fits no example has none to ring, as at the end of a run in the playground.
      plots.dataSpace(plot, run, run.update && !run.update.item ? {} : null);
      words.setAttribute("aria-live", run.isPlaying ? "off" : "polite");
      words.show(narration(run, data.wrongStep));
      root.classList.toggle("at-wrong-step", run.state.step === data.wrongStep);
    };
    // It is drawn once it is in the page. With reduced motion, it opens on its last step.
    queueMicrotask(() => {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) run.goTo(Infinity);
      ui.refresh();
      setTimeout(() => run.state.step === 0 && run.updates && run.play(), 800);
    });
    return root;
  }

  return ({ passed, sentences, run }) => {
    const lines = [[passed ? "passed" : "not yet"], ...sentences];
    const text = html("div", "", ...lines.map((line) => html("p", "", say(...line))));
    text.setAttribute("role", "alert");
    const verdict = html("div", "lab-verdict", text);
    verdict.dataset.passed = passed;
    if (run && Notes.isSupported) verdict.append(figure(run));
    return verdict;
  };
})();
