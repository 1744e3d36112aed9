// The same examples and weights in data space and in weight space.
"use strict";

Notes.figure("two-spaces", (ui, { scenes }) => {
  const { maths, marks, dragging } = Notes;
  const { row, panels, section, readout } = Notes.dom;
  const { number, listed, rounding } = Notes.text;
  const say = Notes.words("two-spaces");
  const RANGE = { min: -3.5, max: 3.5 };
  const [data, weights] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  data.view = weights.view = [-3.6, 3.6, -3.6, 3.6];
  data.range = weights.range = RANGE;
  let examples, w, bias, names, named;
  let lit = null; // an example's row, or "weights"

  const letters = (n) =>
    (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
  const place = (x) => maths.input({ x }, bias);
  const activation = (item) => maths.dot(w, place(item.x));
  const isWrong = (item) => maths.isWrong(activation(item), item.label);

  function load(scene) {
    ({ examples, start: w, bias } = scene);
    [names, named, lit] = [examples.map((_, i) => letters(i)), examples.length, null];
  }

  function change(edited, removed) {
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

  /** The example whose line in weight space passes closest to a point, if any is near. */
  function lineNear(point, reach) {
    const distance = (i) => {
      const x = place(examples[i].x);
      return x.some(Boolean) ? Math.abs(maths.dot(x, point)) / maths.length(x) : Infinity;
    };
    return point && dragging.nearest([...examples.keys()], distance, reach);
  }

  /** Dragging the boundary turns it about the origin, and w with it. */
  function boundaryGrip() {
    const taken = w;
    const leftOf = ([x, y]) => [-y, x];
    function move(point, from) {
      if (maths.length(point) < 0.2) return; // at the origin there is no direction to follow
      const side = maths.dot(leftOf(from), taken) < 0 ? -1 : 1;
      const size = Math.min(Math.max(maths.length(taken), 1), RANGE.max);
      w = dragging.settled(data, maths.scaled(leftOf(point), (side * size) / maths.length(point)));
    }
    return {
      name: "weights",
      ends: data.edge({ normal: w }),
      move,
      select: () => light("weights"),
    };
  }

  const editor = Notes.exampleEditor(data, ui, {
    examples: () => examples,
    inputs: () => (bias ? 1 : 2),
    nameOf: (i) => names[i],
    place,
    change,
    select: light,
  });
  const [tip, dot] = [data, weights].map((plot) =>
    dragging.vectorGrip(plot, ui, {
      name: "weights",
      select: () => light("weights"),
      get: () => w,
      set: (point) => {
        w = point;
      },
    }),
  );
  dragging.attach(data, ui, {
    grips: () => [tip(), ...editor.grips(), boundaryGrip()],
    hover: (grip) => light(grip?.name),
    tap: editor.add,
  });
  dragging.attach(weights, ui, {
    grips: () => [dot()],
    hover: (grip, point) => light(grip?.name ?? lineNear(point, 0.2)),
    tap(point) {
      const i = lineNear(point, 0.5);
      if (i === undefined) light();
      else editor.choose(i);
    },
  });

  function drawData() {
    const picture = {
      title: say("data title"),
      description: say("data description", { n: examples.length }),
      axes: ["x₁", bias ? say("constant input") : "x₂"],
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
      title: say("weights title"),
      description: say("weights description", { n: examples.length }),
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
      weights.labelRegion("feasible", say("feasible"), drawn.polygon);
    });
    return cone;
  }

  function verdict() {
    const wrong = names.filter((_, i) => isWrong(examples[i]));
    return wrong.length
      ? say("some wrong", { w, names: listed(wrong) })
      : say("all correct", { w });
  }

  function twins() {
    if (lit === "weights") {
      if (!w.some(Boolean)) return [say("zero weights")];
      if (!bias || !w[0]) return [say("twin of w")];
      return [say("twin of w with a bias", { cut: number(-w[1] / w[0], 3) })];
    }
    const item = examples[lit];
    if (!item) return [say("invitation")];
    const x = place(item.x);
    const side = isWrong(item) ? "wrong side" : "correct side";
    const slots = { name: names[lit], x, label: item.label, activation: activation(item) };
    return [say(activation(item) ? side : "on the line", slots), rounding(w, x)];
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
  const [menu, reset] = ui.scenes(scenes, load, say);
  return {
    parts: [
      row(reset),
      panels(data.element, weights.element),
      marks.key(...marks.EXAMPLES_KEY, marks.FEASIBLE_KEY),
      words,
      section(
        say("more controls"),
        row(menu),
        ...editor.rows,
        row(
          weight(0, "w₁"),
          weight(1, () => (bias ? "b" : "w₂")),
        ),
      ),
    ],
    draw() {
      drawData();
      const cone = drawWeights();
      const shape = cone.kind === "wedge" ? "" : marks.describeCone(cone); // a wedge is clear
      words.show([`${verdict()} ${shape}`.trim(), ...twins()]);
    },
  };
});
