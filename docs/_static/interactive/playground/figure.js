// A run of the rule, one update at a time, on a preset or on the reader's own examples.
"use strict";

Notes.figure("playground", (ui, { presets }) => {
  const [first, page] = [0, ui.address("playground.html")];
  const isOwnPage = location.href.startsWith(page);
  const { marks, playgroundPlots: plots, playgroundSettings: settings } = Notes;
  const { html, row, readout } = Notes.dom;
  const [data, weights] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  const mistakes = new Notes.Plot("mistakes", 150);
  const run = new Notes.Run(() => ui.refresh());

  function open(state) {
    run.load(state);
    data.view = plots.dataView(state);
  }

  const fresh = (examples, inputs = examples[0].x.length) => ({
    examples,
    inputs,
    order: [...examples.keys()],
    step: 0,
  });

  function openPreset({ examples, bias, start }) {
    open({ ...fresh(examples), bias, start, ties: "positive", passes: Notes.link.LIMITS.passes });
  }

  function useExamples(examples, inputs) {
    const state = { ...run.state, ...fresh(examples, inputs) };
    open({ ...state, start: Array(state.inputs + state.bias).fill(0) });
  }

  // A preset is known by its examples, so that a link to one shows its name.
  const spelled = (examples) => examples.map(({ x, label }) => [...x, label]).join(";");
  const known = presets.map(({ examples }) => spelled(examples));
  const showing = () => known.indexOf(spelled(run.state.examples)) + 1;

  openPreset(presets[first]);
  const editor = Notes.exampleEditor(data, ui, {
    examples: () => run.state.examples,
    inputs: () => run.state.inputs,
    nameOf: String,
    place: plots.place,
    change(examples, removed) {
      run.changeExamples(examples, removed);
      if (!examples.every(({ x }) => data.contains(plots.place(x))))
        data.view = plots.dataView(run.state);
    },
  });
  Notes.dragging.attach(data, ui, { grips: editor.grips, tap: editor.add });

  const menu = row(
    ui.select("Data", ["Your own", ...presets.map(({ name }) => name)], showing, (k) =>
      k ? openPreset(presets[k - 1]) : useExamples([], 2),
    ),
    ui.button("Clear", () => useExamples([], 2)),
  );
  const [hasBegun, hasMore] = [() => run.state.step > 0, () => !run.isAtEnd];
  const transport = row(
    ui.button("Reset", () => run.goTo(0), hasBegun),
    ui.button("Back", () => run.goTo(run.state.step - 1), hasBegun),
    ui.button("Step", () => run.goTo(run.state.step + 1), hasMore),
    ui.button(
      () => (run.isPlaying ? "Pause" : "Play"),
      () => (run.isPlaying ? run.pause() : run.play()),
      () => run.updates > 0,
    ),
    ui.button("End", () => run.goTo(Infinity), hasMore),
    ui.slider(
      "Update",
      () => run.state.step,
      (step) => run.goTo(step),
      () => ({ min: 0, max: run.updates }),
    ),
  );
  transport.classList.add("transport");

  const section = (title, ...rows) =>
    html("details", isOwnPage ? { open: "" } : {}, html("summary", {}, title), ...rows);
  const sharing = Notes.playgroundSharing(ui, run, { page, isOwnPage, open, noticeUnder: menu });
  const hasTwoWeights = () => run.weights.length === 2;
  const words = readout("arithmetic");
  const key = marks.key(
    ...marks.EXAMPLES_KEY,
    ["halo muted", "caused this update"],
    ["guide muted", "boundary before it"],
    marks.FEASIBLE_KEY,
  );
  ui.shownIf(hasTwoWeights, key.lastChild);
  return {
    parts: [
      menu,
      html(
        "div",
        { class: "player" },
        data.element,
        transport, // on a phone, this keeps the buttons beside both spaces
        ui.shownIf(hasTwoWeights, weights.element),
        words,
        mistakes.element,
        key,
      ),
      section("Start, ties and order", ...settings.rule(ui, run)),
      section("Edit or paste examples", ...editor.rows, settings.pasting(ui, useExamples)),
      section("Share", sharing.element),
    ],
    started: sharing.start,
    draw() {
      plots.dataSpace(data, run);
      if (hasTwoWeights()) plots.weightSpace(weights, run);
      plots.mistakes(mistakes, run);
      // Speech could not keep up with a run that is playing.
      words.setAttribute("aria-live", run.isPlaying ? "off" : "polite");
      words.show(Notes.playgroundWords(run));
    },
  };
});
