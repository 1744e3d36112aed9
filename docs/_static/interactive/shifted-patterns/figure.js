// Two patterns at every shift, and why equal totals defeat every setting of the weights.
// The mode "pairs" shows only the features that tell them apart.
"use strict";

Notes.figure("shifted-patterns", (ui, presets) => {
  const { maths, strips, Plot } = Notes;
  const { html, row, panels, readout, setText } = Notes.dom;
  const { times, whyItStopped } = Notes.text;
  const say = Notes.words("shifted-patterns");
  const STEPS = ["slide", "stack", "weigh", "paint"];
  const KINDS = [
    { name: "A", look: "positive", label: 1 },
    { name: "B", look: "negative", label: 0 },
  ];
  const size = presets.patterns[0].length;
  let view = ui.mode === "pairs" ? "pairs" : STEPS[0];
  let usesPairs = view === "pairs";
  let [shift, depth, reach] = [0, size, 10];
  let painted, w, trained;

  function setWeights(weights, run = null) {
    [w, trained] = [weights, run];
  }

  function reset() {
    painted = structuredClone(presets.patterns);
    setWeights(presets.start.toSpliced(size, 0, ...Array(usesPairs ? size : 0).fill(0)));
  }

  const features = (strip) => (usesPairs ? maths.withNeighbourProducts(strip) : strip);

  // The earlier steps are about A and B as they are given, whatever has been painted since.
  const patterns = () =>
    KINDS.map((kind, k) => {
      const pixels = (view === "paint" ? painted : presets.patterns)[k];
      const shifts = maths.shifts(pixels);
      const values = shifts.map((strip) => maths.dot(w, [...features(strip), 1]));
      const wrong = values.map((value) => maths.isWrong(value, kind.label));
      return { ...kind, pixels, shifts, values, wrong, on: maths.sum(pixels) };
    });

  function train() {
    const examples = patterns().flatMap(({ shifts, label }) =>
      shifts.map((strip) => ({ x: features(strip), label })),
    );
    const run = maths.trace(examples, { bias: true, start: w.map(() => 0), epochs: 1000 });
    setWeights(run.history.at(-1), { run, on: String(painted) });
  }

  function explain([a, b]) {
    const n = [...a.wrong, ...b.wrong].filter(Boolean).length;
    const score = say(n ? "some wrong" : "none wrong", { n, shifts: 2 * size });
    const ending = trained?.on === String(painted) && whyItStopped(trained.run);
    const counts = { a: a.on, b: b.on };
    const pairs = ({ pixels }) => maths.sum(features(pixels).slice(size));
    const weights = maths.sum(w.slice(0, size));
    const arithmetic = `${times(a.on, weights)} + ${times(size, w.at(-1))}`;
    return {
      slide: () => [say("labels"), say("same pixels", counts)],
      stack: () => [say(depth === size ? "equal counts" : "stack more", counts)],
      weigh: () => [
        say("equal totals", { weights, arithmetic, total: maths.sum(a.values) }),
        say("impossible"),
      ],
      paint: () => [ending, score, say(a.on === b.on ? "same count" : "other count", counts)],
      pairs: () => [
        ending,
        score,
        usesPairs ? say("pair counts", { a: pairs(a), b: pairs(b) }) : say("same count", counts),
      ],
    }[view]();
  }

  reset();
  const [slid, sums] = [new Plot("patterns", 138), new Plot("activations", 172)];
  const learned = new Plot("learned", 112);
  const stacks = KINDS.map(({ name }) => new Plot(name, 188));
  const bars = strips.bars(ui, {
    weights: () => w.slice(0, size),
    set: (j, value) => setWeights(w.with(j, value)),
  });
  const only = (views, element) => ui.shownIf(() => views.split(" ").includes(view), element);

  function biasRange() {
    reach = Math.max(reach, Math.abs(w.at(-1))); // it never shrinks under a drag
    return { min: -reach, max: reach, step: 1 };
  }
  const randomise = () =>
    setWeights(w.map((old, j) => (j < size ? Math.floor(7 * Math.random()) - 3 : old)));
  function usePairs(on) {
    usesPairs = on;
    reset();
  }

  const trainButton = ui.button(say("train"), train);
  const shiftRow = row(
    ui.slider(
      say("shift"),
      () => shift,
      (k) => (shift = k),
      { min: 0, max: size - 1, step: 1 },
    ),
  );
  const [lead, words] = [html("p", { class: "lead" }), readout("verdict")];
  const pairsParts = () => [
    row(
      trainButton,
      ui.checkbox(say("use pairs"), () => usesPairs, usePairs),
    ),
    panels(slid.element, sums.element),
    shiftRow,
    ui.shownIf(() => trained !== null, panels(learned.element)),
  ];
  const stepParts = () => [
    ui.steps(
      STEPS.length,
      () => STEPS.indexOf(view) + 1,
      (step) => (view = STEPS[step - 1]),
    ),
    lead,
    ...KINDS.map((kind, k) =>
      only(
        "paint",
        strips.switches(ui, kind, () => painted[k]),
      ),
    ),
    only("paint", row(trainButton, ui.button(say("reset"), reset))),
    only("slide", panels(slid.element)),
    only("slide", shiftRow),
    only("stack", panels(...stacks.map(({ element }) => element))),
    only(
      "stack",
      row(
        ui.slider(
          say("depth"),
          () => depth,
          (k) => (depth = k),
          { min: 1, max: size, step: 1 },
        ),
      ),
    ),
    only("weigh paint", panels(only("weigh", bars.element), sums.element)),
    only(
      "weigh",
      row(
        ui.slider(
          "b",
          () => w.at(-1),
          (b) => setWeights(w.with(-1, b)),
          biasRange,
        ),
        ui.button(say("random"), randomise),
      ),
    ),
  ];
  return {
    parts: [...(view === "pairs" ? pairsParts() : stepParts()), words],
    draw() {
      const shown = patterns();
      strips.both(slid, shown, shift, usesPairs);
      strips.activations(sums, shown);
      if (view === "stack") stacks.forEach((plot, k) => strips.stack(plot, shown[k], depth));
      if (view === "pairs") strips.numbers(learned, w, size, say("learned title"));
      if (view === "weigh") bars.draw();
      if (view !== "pairs") setText(lead, say(`lead ${view}`));
      words.show(explain(shown));
    },
  };
});
