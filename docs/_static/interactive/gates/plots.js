// The two pictures of a gate. The weights are (w1, w2, b), or (w1, w2, w3, b) with the product.
"use strict";

Notes.gatesPlots = (() => {
  const { maths, marks } = Notes;
  const say = Notes.words("gates");
  const SAMPLES = 150;

  /** With the product, the boundary is a hyperbola: x2 = −(b + w1 x1) / (w2 + w3 x1). */
  function curvedBoundary(plot, [w1, w2, w3, b]) {
    const [left, right, bottom, top] = plot.view;
    const pole = Math.min(Math.max(-w2 / w3, left), right);
    const height = (x) => -(b + w1 * x) / (w2 + w3 * x);
    const meets = (y) => -(b + w2 * y) / (w1 + w3 * y);
    for (const [from, to] of [
      [left, pole - 1e-6],
      [pole + 1e-6, right],
    ]) {
      if (from >= to) continue;
      // Even steps both across and up, so that the steep parts are as smooth as the flat ones.
      const shares = Array.from({ length: SAMPLES + 1 }, (_, k) => k / SAMPLES);
      const xs = shares.flatMap((t) => [
        from + t * (to - from),
        meets(bottom + t * (top - bottom)),
      ]);
      const curve = xs
        .filter((x) => x >= from && x <= to)
        .sort((a, b) => a - b)
        .map((x) => [x, height(x)]);
      const side = w2 + (w3 * (from + to)) / 2 > 0 ? top : bottom;
      const flattened = curve.map(([x, y]) => [x, Math.min(Math.max(y, bottom), top)]);
      plot.polygon("tint positive", [...flattened, [to, side], [from, side]]);
      plot.lines("boundary weights", [
        curve.filter(([, y]) => y > bottom - 1e-9 && y < top + 1e-9),
      ]);
    }
    const isTwoLines = b * w3 === w1 * w2;
    if (isTwoLines) plot.lines("boundary weights", [plot.edge({ normal: [w3, 0], offset: -w2 })]);
  }

  /** Each example is { x, label, name, wrong }. `witness` is their shares, or null. */
  function dataSpace(plot, examples, w, witness) {
    const description = say(witness ? "diagonals" : "square");
    plot.draw({ title: say("data space"), description, axes: ["x₁", "x₂"], whole: true }, () => {
      if (w.length === 4 && w[2]) curvedBoundary(plot, w);
      else marks.boundary(plot, { normal: w.slice(0, 2), offset: -w.at(-1) });
      if (witness) {
        for (const label of [0, 1]) {
          const ends = examples.filter((item) => item.label === label).map(({ x }) => x);
          plot.lines(`plane ${marks.look(label)}`, [ends]);
        }
        const clash = examples.map(({ x }, i) => maths.scaled(x, witness[i])).reduce(maths.plus);
        plot.points("solid clash", [clash], "circle", 4);
        plot.label("clash", say("cross"), clash, 10);
      }
      marks.examples(
        plot,
        examples.map((item) => ({ ...item, at: item.x })),
      );
    });
  }

  /** The slice of weight space at the current b. The input (0, 0) has no line in it. */
  function slice(plot, [origin, ...others], [w1, w2, b], isImpossible) {
    const planes = others.map(({ x, label, name }) => {
      const s = maths.sign(label);
      return { half: { normal: maths.scaled(x, s), offset: -s * b }, label, name };
    });
    const fill = (look, text, items) => {
      const polygon = plot.region(
        `tint ${look}`,
        items.map(({ half }) => half),
      );
      return { look, text, polygon };
    };
    const correctFor = (label) => {
      const own = planes.filter((plane) => plane.label === label);
      const names = Notes.text.listed(own.map(({ name }) => name));
      return fill(marks.look(label), say("correct for", { names }), own);
    };
    function paintRegions() {
      if (origin.wrong) {
        return [{ look: "clash", text: say("origin fails"), polygon: plot.corners }];
      }
      return isImpossible ? [0, 1].map(correctFor) : [fill("feasible", say("feasible"), planes)];
    }
    const picture = { title: say("slice title", { b }), description: say("slice description") };
    plot.draw({ ...picture, axes: ["w₁", "w₂"] }, () => {
      const regions = paintRegions();
      marks.planes(plot, planes);
      plot.points("solid weights", [[w1, w2]], "circle", 6);
      plot.label("weights bold", "w", [w1, w2], 13);
      for (const { look, text, polygon } of regions) plot.labelRegion(look, text, polygon, true);
    });
  }

  return { dataSpace, slice };
})();
