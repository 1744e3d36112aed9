// One update, and what it does to the distance from w*. Each step makes one point.
"use strict";

Notes.figure("margin", (ui, { steps }) => {
  const { maths, marks, dragging } = Notes;
  const { html, row, panels, section, readout, setText } = Notes.dom;
  const { number, subscripted, rounding } = Notes.text;
  const say = Notes.words("margin");
  const plot = new Notes.Plot("weights");
  plot.grain = 0.1;
  const vectors = {}; // w and w*
  let step, point, examples, signed;
  let turn; // the example that the rule visits next

  function load(wanted) {
    const scene = steps[wanted - 1];
    [step, turn] = [wanted, 0];
    ({ name: point, examples, start: vectors.w, reference: vectors.star } = scene);
    ({ view: plot.view, range: plot.range } = scene);
    signed = examples.map((item) => maths.signedInput(item, false));
  }

  const isRun = () => point === "run";
  const nameOf = (i) => (isRun() ? "ABC"[i] : "");
  const gets = (v, { x, label }) => !maths.isWrong(maths.dot(v, x), label);

  /** The update on the next example that w misclassifies, if there is one. */
  function nextUpdate() {
    const visits = examples.map((_, k) => (turn + k) % examples.length);
    const i = visits.find((visited) => !gets(vectors.w, examples[visited]));
    if (i === undefined) return null;
    const to = maths.plus(vectors.w, signed[i]).map(maths.onPaper);
    const [before, after] = [vectors.w, to].map((v) =>
      maths.onPaper(maths.squaredDistance(v, vectors.star)),
    );
    return { i, z: signed[i], to, before, after };
  }

  function makeUpdate() {
    const { i, to } = nextUpdate();
    [vectors.w, turn] = [to, i + 1];
  }

  /** Paints this step's regions. Returns the look, the name and the polygon of each. */
  function paintRegions(update) {
    const feasible = signed.map(maths.correctSide);
    const outside = ({ normal, offset }) => ({ normal: maths.scaled(normal, -1), offset: -offset });
    const part = (...halves) => maths.clip(plot.corners, halves);
    marks.weightSpace(plot, examples, { bias: false, nameOf });
    const regions = [["muted", "not feasible", part(outside(feasible[0]))]];
    let special = signed.map(maths.generousSide);
    if (point !== "away") {
      regions.push(["feasible bold", "generous", plot.region("hatched", special, "hatch")]);
    } else if (update) {
      special = [maths.leftBehind(vectors.w, update.z)];
      const behind = plot.region("stippled", [...feasible, ...special], "stipple");
      regions.push(["clash small", "moves away", behind]);
    } else return [...regions, ["feasible", "feasible", part(...feasible)]];
    return [...regions, ["feasible", "feasible", part(...feasible, outside(special[0]))]];
  }

  function paint(update) {
    const { w, star } = vectors;
    const regions = paintRegions(update);
    if (update) {
      plot.lines("guide reference", [
        [w, star],
        [update.to, star],
      ]);
      plot.arrow("weights", w, update.to, 6);
      plot.points("solid weights", [update.to]);
    }
    plot.points(update ? "hollow weights" : "solid weights", [w], "circle", 6);
    plot.points("solid reference", [star], "star", 10);
    // The distances have the least room, so they choose their places first.
    if (update) {
      plot.label("weights", say("after"), update.to);
      plot.label("reference", number(update.before), marks.between([w, star], 0.5), 6);
      plot.label("reference", number(update.after), marks.between([update.to, star], 0.5), 6);
    }
    plot.label("weights bold", "w", w, 14);
    plot.label("reference bold", "w*", star, 14);
    for (const [look, name, polygon] of regions) {
      plot.labelRegion(
        look,
        say(isRun() && name === "generous" ? "generous, narrow" : name),
        polygon,
        true,
      );
    }
  }

  function explain(update) {
    const { w, star } = vectors;
    const isGenerous = point !== "away" && maths.isGenerous(star, signed);
    const short = point === "away" ? "star feasible" : "star not generous";
    const standing = examples.every((item) => gets(star, item)) ? short : "star not feasible";
    const reference = say(isGenerous ? "star generous" : standing, { star });
    const ties = new Set([w, star].flatMap((v) => examples.map(({ x }) => rounding(v, x))));
    if (!update) return [reference, say("no mistake", { w }), ...ties];
    const { i, to, before, after } = update;
    const { x, label } = examples[i];
    const fall = maths.onPaper(before - after);
    const way = ["grows", "stays", "falls"][Math.sign(fall) + 1];
    const named = label ? "add named" : "subtract named";
    return [
      reference,
      say(isRun() ? named : "add", { w, x, to, name: nameOf(i) }),
      say(way, { before, after, change: Math.abs(fall) }),
      point !== "away" &&
        say(isGenerous ? "sure fall" : "no sure fall", { least: maths.dot(x, x) }),
      ...ties,
    ];
  }

  load(1);
  const grips = ["w", "star"].map((name) =>
    dragging.vectorGrip(plot, ui, {
      name,
      describe: name === "star" ? (at) => say("star handle", { at }) : undefined,
      get: () => vectors[name],
      set: (to) => (vectors[name] = to),
    }),
  );
  dragging.attach(plot, ui, { grips: () => grips.map((grip) => grip()) });

  const fields = (name, letter) =>
    [0, 1].map((j) =>
      ui.number(
        subscripted(letter, j),
        () => vectors[name][j],
        (value) => (vectors[name] = vectors[name].with(j, value)),
        () => plot.range,
      ),
    );

  const [lead, words] = [html("p", { class: "lead" }), readout("verdict")];
  const top = ui.steps(steps.length, () => step, load);
  top.append(ui.button(say("reset"), () => load(step)));
  const make = row(ui.button(say("make the update"), makeUpdate, () => nextUpdate() !== null));
  return {
    parts: [
      top,
      panels(plot.element, html("div", { class: "beside" }, ui.shownIf(isRun, make), lead, words)),
      section(say("type"), row(...fields("w", "w"), ...fields("star", "w*"))),
    ],
    draw() {
      const update = nextUpdate();
      const picture = { title: say("weight space"), description: say("description") };
      plot.draw({ ...picture, axes: ["w₁", "w₂"] }, () => paint(update));
      setText(lead, say(`lead ${point}`));
      words.show(explain(update));
    },
  };
});
