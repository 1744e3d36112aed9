// Two patterns at every shift, and why equal totals defeat every setting of the weights.
"use strict";

Notes.figure("shifted-patterns", (ui, presets) => {
  const { maths, strips } = Notes;
  const { row, panels, readout } = Notes.dom;
  const { number, times, counted, whyItStopped } = Notes.text;
  const RANGE = { min: -99, max: 99, whole: true };
  const size = presets.patterns[0].length;
  const classes = [
    { name: "A", look: "positive", label: 1 },
    { name: "B", look: "negative", label: 0 },
  ].map((kind) => ({ ...kind, plot: new Notes.Plot(kind.name, 252) }));
  let patterns, w, theta, hasPairs, chosen;

  function reset() {
    patterns = structuredClone(presets.patterns);
    [w, theta] = [presets.start.slice(0, -1), -presets.start.at(-1)];
    [hasPairs, chosen] = [false, 0];
  }

  function switchPairs(on) {
    hasPairs = on;
    w = [...w.slice(0, size), ...Array(on ? size : 0).fill(0)];
    chosen %= size;
  }

  const features = (strip) => (hasPairs ? maths.withNeighbourProducts(strip) : strip);

  function train() {
    const examples = classes.flatMap(({ label }, k) =>
      maths.shifts(patterns[k]).map((strip) => ({ x: features(strip), label })),
    );
    const start = Array(w.length + 1).fill(0);
    const run = maths.trace(examples, { bias: true, start, epochs: 1000 });
    [w, theta] = [run.history.at(-1).slice(0, -1), -run.history.at(-1).at(-1)];
    return whyItStopped(run);
  }

  function judge(kind, k) {
    const shifts = maths.shifts(patterns[k]);
    const sums = shifts.map((strip) => maths.dot(w, features(strip)));
    const wrong = sums.map((value) => maths.isWrong(value - theta, kind.label));
    // Over all the shifts, each feature is on as often as the pattern has features of its kind on.
    const counts = byKind(features(patterns[k])).map(maths.sum);
    return { ...kind, shifts, sums, wrong, counts };
  }

  const byKind = (values) => (hasPairs ? [values.slice(0, size), values.slice(size)] : [values]);

  function total({ name, counts, sums }) {
    const weights = byKind(w).map(maths.sum);
    const on = counts.map((count, k) => counted(count, ["pixel", "pair"][k])).join(" and ");
    const products = counts.map((count, k) => times(count, weights[k])).join(" + ");
    return `${name} has ${on} on, so its total is ${products} = ${number(maths.sum(sums))}.`;
  }

  function explain([a, b]) {
    const wrong = [...a.wrong, ...b.wrong].filter(Boolean).length;
    const [pixels, pairs] = byKind(w).map((values) => number(maths.sum(values)));
    const andPairs = hasPairs ? `, and the pair weights to ${pairs}` : "";
    const moral = a.counts.every((count, k) => count === b.counts[k])
      ? "The totals are equal whatever the weights, so some shift is always wrong."
      : "The totals can differ, so some weights get every shift right.";
    return [
      `The pixel weights add up to ${pixels}${andPairs}.`,
      total(a),
      total(b),
      `Wrong: ${wrong} of the ${2 * size} shifts. ${moral}`,
    ];
  }

  reset();
  const bars = [
    { name: "pixel-weights", title: "A weight for each pixel", across: "pixel" },
    { name: "pair-weights", title: "A weight for each pair", across: "first pixel of the pair" },
  ].map((texts, k) =>
    strips.bars(ui, {
      ...texts,
      weights: () => byKind(w)[k] ?? [],
      set: (j, value) => {
        w[k * size + j] = value;
      },
      select: (j) => {
        chosen = k * size + j;
      },
    }),
  );
  const weightName = (_, j) =>
    j < size ? `pixel ${j + 1}` : `pair ${j - size + 1}, ${((j + 1) % size) + 1}`;
  const words = readout("verdict");
  return {
    parts: [
      ...classes.map(({ name, look }, k) => strips.paintable(ui, name, look, () => patterns[k])),
      row(
        ui.checkbox("Add neighbouring pairs", () => hasPairs, switchPairs),
        ui.button("Train from zero", train),
        ui.button("Random weights", () => {
          w = w.map(() => Math.floor(7 * Math.random()) - 3);
        }),
        ui.button("Reset", reset),
      ),
      panels(
        bars[0].element,
        ui.shownIf(() => hasPairs, bars[1].element),
      ),
      row(
        ui.select(
          "Weight of",
          () => w.map(weightName),
          () => chosen,
          (j) => {
            chosen = j;
          },
        ),
        ui.number(
          "Value",
          () => w[chosen],
          (value) => {
            w[chosen] = value;
          },
          RANGE,
        ),
        ui.number(
          "θ",
          () => theta,
          (value) => {
            theta = value;
          },
          { min: -999, max: 999 },
        ),
      ),
      panels(...classes.map(({ plot }) => plot.element)),
      words,
    ],
    draw() {
      const judged = classes.map(judge);
      const shown = [theta, ...judged.flatMap(({ sums }) => sums)];
      const extent = [Math.min(...shown), Math.max(...shown)];
      bars.slice(0, byKind(w).length).forEach(({ draw }) => draw());
      for (const kind of judged) strips.stack(kind.plot, { ...kind, theta, extent });
      words.show(explain(judged));
    },
  };
});
