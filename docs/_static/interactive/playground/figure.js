// A run of the rule, one update at a time, on a preset or on the reader's own examples.
"use strict";

Notes.figure("playground", (ui, { presets }) => {
  const { marks, playgroundPlots: plots, playgroundSettings: settings } = Notes;
  const { html, row, section, readout } = Notes.dom;
  const say = Notes.words("playground");
  const [data, weights] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  const mistakes = new Notes.Plot("mistakes", 130);
  const run = new Notes.Run(() => ui.refresh());
  const fitView = () => (data.view = plots.dataView(run.state));
  const session = new Notes.Session(ui, run, presets, fitView);
  const ending = () => Notes.ending(run);

  const labelNames = () =>
    [0, 1].map((label) =>
      run.state.labels
        ? say("named label", { name: run.state.labels[label], label })
        : say(`label ${label}`),
    );
  const editor = Notes.exampleEditor(data, ui, {
    examples: () => run.state.examples,
    inputs: () => run.state.inputs,
    nameOf: plots.nameOf,
    place: plots.place,
    labelNames,
    change(examples, removed) {
      session.change({ examples, order: run.orderFor(examples, removed) });
      if (!examples.every(({ x }) => data.contains(plots.place(x)))) fitView();
    },
  });
  Notes.dragging.attach(data, ui, { grips: editor.grips, tap: editor.add });

  const menu = row(
    ui.select(
      say("data"),
      () => session.sources.map((source) => say(source)),
      () => session.sources.indexOf(run.state.source),
      (k) => session.choose(session.sources[k]),
    ),
    ui.button(
      say("undo"),
      () => session.undo(),
      () => session.canUndo,
    ),
    ui.button(say("clear"), () => session.replace([])),
  );
  const [hasBegun, hasMore] = [() => run.state.step > 0, () => !run.isAtEnd];
  const transport = row(
    ui.button(say("start"), () => run.goTo(0), hasBegun),
    ui.button(say("back"), () => run.goTo(run.state.step - 1), hasBegun),
    ui.button(say("step"), () => run.goTo(run.state.step + 1), hasMore),
    ui.button(
      () => say(run.isPlaying ? "pause" : "play"),
      () => (run.isPlaying ? run.pause() : run.play()),
      () => run.updates > 0,
    ),
    ui.button(say("end"), () => run.goTo(Infinity), hasMore),
    ui.slider(
      say("update slider"),
      () => run.state.step,
      (step) => run.goTo(step),
      () => ({ min: 0, max: run.updates }),
    ),
  );

  function standardise() {
    const { axes, labels } = run.state;
    const names = (axes ?? ["x₁", "x₂"]).map((name) => say("standardised", { name }));
    session.replace(ending().standardised, { axes: names, labels });
    run.goTo(Infinity);
  }
  const chapter = html("a", { href: ui.address("lecture/limits.html") }, say("chapter 4"));
  const offer = (key, isOffered, take) =>
    ui.shownIf(isOffered, ui.button(say(key), take, isOffered));
  const offers = row(
    offer(
      "add a bias",
      () => ending()?.needsBias,
      () => settings.setBias(session, true),
    ),
    offer("standardise", () => ending()?.standardised, standardise),
    ui.shownIf(() => ending()?.clash && !ending().needsBias, chapter),
  );
  const [verdict, arithmetic] = [readout("verdict"), readout("arithmetic")];
  const words = html(
    "div",
    {},
    ui.shownIf(ending, html("div", { class: "ending" }, verdict, offers)),
    arithmetic,
  );

  const hasTwoWeights = () => run.weights.length === 2;
  const key = marks.key(
    ...marks.EXAMPLES_KEY,
    ["halo muted", say("caused it")],
    ["guide muted", say("boundary before")],
  );
  ui.sync(() =>
    labelNames().forEach((name, label) => (key.children[1 - label].lastChild.data = name)),
  );
  const areas = { data: data.element, edit: editor.rows[0], transport, words, key };
  Object.assign(areas, {
    weights: ui.shownIf(hasTwoWeights, weights.element),
    mistakes: mistakes.element,
  });
  for (const [name, element] of Object.entries(areas)) element.dataset.area = name;

  const player = html("div", { class: "player" }, ...Object.values(areas));
  ui.sync(() => player.classList.toggle("both-spaces", hasTwoWeights()));

  const sharing = Notes.playgroundSharing(ui, run, session);
  const sections = [
    section(say("paste section"), settings.pasting(ui, session), ...editor.rows.slice(1)),
    section(say("rule section"), ...settings.rule(ui, session)),
    section(say("share section"), sharing.element),
  ];
  sections.forEach((part) => (part.open = true));
  return {
    parts: [menu, player, ...sections],
    started() {
      // A copy on a slide starts afresh each time, and leaves the address to the slides.
      if (ui.root.classList.contains("large")) return;
      session.restore();
      sharing.start();
    },
    draw() {
      plots.dataSpace(data, run, ending());
      if (hasTwoWeights()) plots.weightSpace(weights, run);
      plots.mistakes(mistakes, run);
      verdict.show(ending()?.lines ?? []);
      // Speech could not keep up with a run that is playing.
      arithmetic.setAttribute("aria-live", run.isPlaying ? "off" : "polite");
      arithmetic.show(Notes.narration(run));
    },
  };
});
