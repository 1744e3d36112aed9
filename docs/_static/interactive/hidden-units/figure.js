// Two hidden units move XNOR's examples, until one line separates them.
"use strict";

Notes.figure("hidden-units", (ui, { examples, start, scrambled }) => {
  const { hiddenSpaces, hiddenNetwork, text, MovableLine, Plot } = Notes;
  const { row, panels, readout } = Notes.dom;
  const { dot, input, onPaper, scaled } = Notes.maths;
  const say = Notes.words("hidden-units");
  const CURVES = {
    step: { curve: (activation) => Number(activation >= 0), range: [-0.5, 1.5] },
    tanh: { curve: Math.tanh, range: [-1.45, 1.45] },
  };
  const HOMES = [
    [0.5, 1.2],
    [-0.35, 0.5],
  ];
  let [units, kind, isByHand] = [start, "step", false];

  const [data, hidden] = ["data", "hidden"].map((name) => new Plot(name, 250));
  const [network, graph] = ["network", "curve"].map((name) => new Plot(name, 134));
  hiddenSpaces.frame(data, -0.6, 1.6);
  const words = readout("outcome");

  const lines = HOMES.map((home, k) => {
    const set = (w) => ([units, isByHand] = [units.with(k, w), true]);
    return new MovableLine(data, { get: () => units[k], set, home, reach: 0.36 });
  });
  const grips = lines.map((line, k) => {
    const unit = text.subscripted("h", k);
    const [describeSlide, describeTurn] = ["slide", "turn"].map(
      (key) => () => say(key, { unit, w: units[k] }),
    );
    return line.attach(ui, { name: `h${k + 1}`, describeSlide, describeTurn });
  });
  Notes.dragging.attach(data, ui, { grips: () => grips.flatMap((own) => own()) });

  const followLines = HOMES.map(() =>
    Notes.glide.follower(ui, 500, (...move) => MovableLine.between(...move, [0.5, 0.5])),
  );
  const followPoints = examples.map(() => Notes.glide.follower(ui, 500));
  const followRange = Notes.glide.follower(ui, 500);

  function whyNot(ones, zeros) {
    for (const one of ones) {
      const zero = zeros.find(({ at }) => String(at) === String(one.at));
      if (zero) return say("same point", { one: one.x, zero: zero.x });
    }
    return say("segments meet");
  }

  function draw() {
    const { curve, range } = CURVES[kind];
    const points = examples.map((example) => ({
      ...example,
      at: units.map((w) => curve(onPaper(dot(w, input(example, true))))),
    }));
    const classes = [1, 0].map((label) => points.filter((point) => point.label === label));
    const asInputs = points.map(({ at, label }) => ({ x: at, label }));
    const { weights: output } = Notes.separability(asInputs, true);
    const sentences = output ? [say("separable"), say("solved")] : [say("not"), whyNot(...classes)];

    // With tanh the points already move smoothly under a drag, so they need not lag behind it.
    const atOnce = isByHand && kind === "tanh";
    const moving = points.map((point, i) => ({ ...point, at: followPoints[i](point.at, atOnce) }));
    const haveArrived = moving.every(({ at }, i) => at === points[i].at);
    const shown = units.map((w, k) => followLines[k](w, isByHand));
    const places = points.map(({ x, at }) =>
      say("lands", { x, h: at.map((value) => Number(value.toFixed(2))) }),
    );
    ui.root.classList.toggle("gliding", !isByHand && !haveArrived);
    hiddenSpaces.frame(hidden, ...followRange(range));
    hiddenSpaces.drawData(data, examples, lines, shown);
    hiddenSpaces.drawHidden(hidden, moving, haveArrived && output, places.join(" "));
    hiddenNetwork.drawNetwork(network, units, output);
    hiddenNetwork.drawCurve(graph, kind, curve);
    words.classList.toggle("solved", Boolean(output));
    words.show(sentences);
  }

  function load(next) {
    [units, isByHand] = [next, false];
    for (const line of lines) line.goHome();
  }

  const flip = (k) =>
    ui.button(say("flip", { unit: text.subscripted("h", k) }), () => {
      [units, isByHand] = [units.with(k, scaled(units[k], -1)), false];
    });
  const controls = row(
    flip(0),
    flip(1),
    ui.button(say("scramble"), () => load(scrambled)),
    ui.button(say("reset"), () => {
      load(start);
      kind = "step";
    }),
    ui.checkbox(
      say("use tanh"),
      () => kind === "tanh",
      (on) => ([kind, isByHand] = [on ? "tanh" : "step", false]),
    ),
  );
  const key = Notes.marks.key(...Notes.marks.EXAMPLES_KEY.slice(0, 2), [
    "tint muted",
    say("active side"),
  ]);
  const spaces = panels(data.element, hidden.element);
  return { parts: [controls, spaces, words, key, panels(network.element, graph.element)], draw };
});
