// The same examples and weights in data space and in weight space.
"use strict";

Notes.figure("two-spaces", (ui, { scenes }) => {
  const { maths, marks, dragging } = Notes;
  const { row, panels, readout } = Notes.dom;
  const { number, vector, listed, counted } = Notes.text;
  const RANGE = { min: -3.5, max: 3.5 };
  const MOST_EXAMPLES = 500;
  const [data, weights] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  data.view = weights.view = [-3.6, 3.6, -3.6, 3.6];
  let examples, w, bias, names, named;
  let lit = null; // an example's row, or "weights"

  const letters = (n) =>
    (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
  const place = (x) => maths.input({ x }, bias);
  const activation = (item) => maths.onPaper(maths.dot(w, place(item.x)));
  const isWrong = (item) => maths.isWrong(activation(item), item.label);

  function load(scene) {
    ({ examples, start: w, bias } = scene);
    [names, named, lit] = [examples.map((_, i) => letters(i)), examples.length, null];
  }

  function change(edited, removed) {
    if (edited.length > MOST_EXAMPLES)
      throw new Notes.Refusal(`The most is ${MOST_EXAMPLES} examples.`);
    if (edited.length > examples.length) names.push(letters(named++));
    if (removed !== undefined) [names, lit] = [names.toSpliced(removed, 1), null];
    examples = edited;
  }

  /** Returns whether that changed anything. */
  function light(twin = null) {
    const before = lit;
    lit = twin;
    return lit !== before;
  }

  /** The position of the line through the origin that passes closest to a point, if any is near. */
  function lineNear(normals, point, reach) {
    const distance = (n) =>
      n.some(Boolean) ? Math.abs(maths.dot(n, point)) / maths.length(n) : Infinity;
    return point && dragging.nearest([...normals.keys()], (i) => distance(normals[i]), reach);
  }

  const planeNear = (point, reach) =>
    lineNear(
      examples.map(({ x }) => place(x)),
      point,
      reach,
    );
  const boundaryNear = (point) => (lineNear([w], point, 0.15) === 0 ? "weights" : null);

  const editor = Notes.exampleEditor(data, ui, {
    examples: () => examples,
    inputs: () => (bias ? 1 : 2),
    nameOf: (i) => names[i],
    place,
    change,
    select: light,
    range: RANGE,
  });
  const [tip, dot] = [data, weights].map((plot) =>
    dragging.vectorGrip(plot, ui, {
      name: "weights",
      label: "The weights",
      select: () => light("weights"),
      get: () => w,
      set: (point) => {
        w = point;
      },
    }),
  );
  dragging.attach(data, ui, {
    grips: () => [tip(), ...editor.grips()],
    hover: (grip, point) => light(grip?.name ?? boundaryNear(point)),
    tap: (point) => (boundaryNear(point) ? light("weights") : editor.add(point)),
  });
  dragging.attach(weights, ui, {
    grips: () => [dot()],
    hover: (grip, point) => light(grip?.name ?? planeNear(point, 0.2)),
    tap(point) {
      const i = planeNear(point, 0.5);
      if (i === undefined) light();
      else editor.choose(i);
    },
  });

  function drawData() {
    const picture = {
      title: "Data space: examples are points",
      description: `${counted(examples.length, "example")}, and the boundary at right angles to w.`,
      axes: ["x₁", bias ? "the constant input" : "x₂"],
    };
    data.draw(picture, () => {
      if (lit === "weights") data.lines("glow weights", [data.edge({ normal: w })]);
      marks.boundary(data, maths.correctSide(w));
      if (bias) data.lines("guide muted", [data.edge({ normal: [0, 1], offset: 1 })]);
      if (examples[lit]) {
        const look = marks.look(examples[lit].label);
        data.points(`halo ${look}`, [place(examples[lit].x)], "circle", 16);
        data.arrow(look, [0, 0], place(examples[lit].x), 6);
      }
      data.arrow("weights", [0, 0], w);
      data.label("weights bold", "w", w, 13);
      marks.examples(
        data,
        examples.map((item, i) => ({
          at: place(item.x),
          label: item.label,
          name: names[i],
          wrong: isWrong(item),
        })),
      );
    });
  }

  function drawWeights() {
    let cone;
    const picture = {
      title: "Weight space: examples are lines",
      description: `${counted(examples.length, "line")} through the origin, and the point w.`,
      axes: ["w₁", bias ? "b" : "w₂"],
    };
    weights.draw(picture, () => {
      if (examples[lit]) {
        const [look, x] = [marks.look(examples[lit].label), place(examples[lit].x)];
        weights.lines(`glow ${look}`, [weights.edge({ normal: x })]);
        weights.arrow(look, [0, 0], x);
        weights.label(`${look} bold`, "x", x, 4);
      }
      const drawn = marks.weightSpace(weights, examples, { bias, nameOf: (i) => names[i] });
      cone = drawn.cone;
      if (lit === "weights") weights.points("halo weights", [w], "circle", 16);
      weights.points("solid weights", [w], "circle", 6);
      weights.label("weights bold", "w", w, 13);
      weights.labelRegion("feasible", "feasible", drawn.polygon);
    });
    return cone;
  }

  function verdict() {
    const wrong = names.filter((_, i) => isWrong(examples[i]));
    return `w gets ${wrong.length ? `${listed(wrong)} wrong` : "every example right"}.`;
  }

  function twins() {
    if (lit === "weights") {
      if (!w.some(Boolean)) return "Zero weights have no boundary: every example is a tie.";
      const cut =
        bias && w[0] ? ` It meets the examples’ line at x₁ = ${number(-w[1] / w[0], 3)}.` : "";
      return `The point w in weight space is the boundary in data space.${cut}`;
    }
    const item = examples[lit];
    if (!item) return "Point at an example or a line to light up its twin.";
    const side = `on the ${isWrong(item) ? "wrong" : "right"} side of its line`;
    const where = activation(item) ? side : "on its line, where the output is 1";
    return (
      `${names[lit]}: x = ${vector(place(item.x))}, label ${item.label}. ` +
      `w·x = ${number(activation(item))}, so w is ${where}.`
    );
  }

  const words = readout("verdict");
  const weight = (j, label) =>
    ui.number(
      label,
      () => w[j],
      (v) => {
        w = w.with(j, v);
      },
      RANGE,
    );
  return {
    parts: [
      row(...ui.scenes(scenes, load)),
      panels(data.element, weights.element),
      marks.key(...marks.EXAMPLES_KEY, marks.FEASIBLE_KEY),
      words,
      ...editor.rows,
      row(
        weight(0, "w₁"),
        weight(1, () => (bias ? "b" : "w₂")),
      ),
    ],
    draw() {
      drawData();
      words.show([`${verdict()} ${marks.describeCone(drawWeights())}`, twins()]);
    },
  };
});
