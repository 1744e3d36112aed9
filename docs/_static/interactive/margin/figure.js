// One update, and what it does to the distance from a reference vector.
"use strict";

Notes.figure("margin", (ui, { scenes }) => {
  const { maths, marks, dragging } = Notes;
  const { html, row, panels, readout } = Notes.dom;
  const { number, vector, subscripted } = Notes.text;
  const plot = new Notes.Plot("weights");
  plot.grain = 0.1;
  const vectors = {}; // w, and the reference w*
  let examples, signed;
  let turn; // the example that the rule visits next

  function load(scene) {
    turn = 0;
    ({ examples, start: vectors.w, reference: vectors.star, view: plot.view } = scene);
    signed = examples.map((item) => maths.signedInput(item, false));
  }

  const nameOf = (i) => (examples.length > 1 ? "ABC"[i] : "the example");
  const gets = (v, { x, label }) => !maths.isWrong(maths.onPaper(maths.dot(v, x)), label);

  /** The update on the next example that w gets wrong, if there is one. */
  function update() {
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
    const { i, to } = update();
    [vectors.w, turn] = [to, i + 1];
  }

  function paint(step) {
    const { w, star } = vectors;
    const feasible = signed.map(maths.correctSide);
    marks.weightSpace(plot, examples, { bias: false, nameOf });
    const generous = plot.region("hatched", signed.map(maths.generousSide), "hatch");
    let behind = [];
    if (step) {
      const halves = [...feasible, maths.leftBehind(w, step.z)];
      behind = plot.region("stippled", halves, "stipple");
      plot.lines("guide reference", [
        [w, star],
        [step.to, star],
      ]);
      plot.arrow("weights", w, step.to, 6);
      plot.points("solid weights", [step.to]);
    }
    plot.points(step ? "hollow weights" : "solid weights", [w], "circle", 6);
    plot.points("solid reference", [star], "star", 10);
    plot.label("weights bold", "w", w, 14);
    plot.label("reference bold", "w*", star, 14);
    if (step) {
      plot.label("weights", "after", step.to);
      plot.label("reference", number(step.before), marks.between([w, star], 0.5), 6);
      plot.label("reference", number(step.after), marks.between([step.to, star], 0.5), 6);
    }
    plot.labelRegion("feasible", "generous", generous);
    plot.labelRegion("clash", "left behind", behind);
  }

  function explain(step) {
    const isGenerous = maths.isGenerous(vectors.star, signed);
    const isFeasible = examples.every((item) => gets(vectors.star, item));
    const standing = isFeasible ? "feasible, but not generously" : "not feasible";
    const verdict = isGenerous ? "generously feasible" : standing;
    const reference = `w* = ${vector(vectors.star)} is ${verdict}.`;
    if (!step)
      return [`w = ${vector(vectors.w)} makes no mistake, so there is no update.`, reference];
    const fall = maths.onPaper(step.before - step.after);
    const way = fall > 0 ? `falls by ${number(fall)}` : `grows by ${number(-fall)}`;
    const { x, label } = examples[step.i];
    return [
      `w = ${vector(vectors.w)} gets ${nameOf(step.i)} wrong. ` +
        `${label ? "Adding" : "Subtracting"} x = ${vector(x)} gives ${vector(step.to)}.`,
      reference,
      `The squared distance to w* goes from ${number(step.before)} to ${number(step.after)}: ` +
        `it ${fall ? way : "does not change"}.`,
      isGenerous
        ? `The proof promises a fall of at least ‖x‖² = ${number(maths.dot(x, x))}.`
        : "The proof promises nothing for this w*.",
    ];
  }

  const setter = (name) => (point) => {
    vectors[name] = point;
  };
  const grips = [
    ["w", "The weights"],
    ["star", "The reference vector"],
  ].map(([name, label]) =>
    dragging.vectorGrip(plot, ui, { name, label, get: () => vectors[name], set: setter(name) }),
  );
  dragging.attach(plot, ui, { grips: () => grips.map((grip) => grip()) });

  const fields = (name, letter) =>
    [0, 1].map((j) =>
      ui.number(
        subscripted(letter, j),
        () => vectors[name][j],
        (value) => setter(name)(vectors[name].with(j, value)),
        () => ({ min: plot.view[2 * j], max: plot.view[2 * j + 1] }),
      ),
    );

  const words = readout("verdict");
  const key = marks.key(
    marks.FEASIBLE_KEY,
    ["hatched feasible", "generously feasible"],
    ["stippled clash", "left behind: feasible, but the update moves away"],
    ["guide reference", "squared distance to w*"],
  );
  return {
    parts: [
      row(
        ...ui.scenes(scenes, load),
        ui.button("Make the update", makeUpdate, () => update() !== null),
      ),
      panels(plot.element, html("div", { class: "beside" }, key, words)),
      row(...fields("w", "w"), ...fields("star", "w*")),
    ],
    draw() {
      const step = update();
      const description =
        "The update, the reference vector and the squared distances between them.";
      plot.draw({ title: "Weight space", description, axes: ["w₁", "w₂"] }, () => paint(step));
      words.show(explain(step));
    },
  };
});
