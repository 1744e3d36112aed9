// The two pictures of a gate. A unit is { w: [w1, w2, w3], theta }; w3 weighs the product.
"use strict";

Notes.gatesPlots = (() => {
  const { maths, marks } = Notes;
  const SAMPLES = 150;

  /** With the product, the boundary is a hyperbola: x2 = (θ − w1 x1) / (w2 + w3 x1). */
  function curvedBoundary(plot, { w: [w1, w2, w3], theta }) {
    const [left, right, bottom, top] = plot.view;
    const pole = Math.min(Math.max(-w2 / w3, left), right);
    const height = (x) => (theta - w1 * x) / (w2 + w3 * x);
    const meets = (y) => (theta - w2 * y) / (w1 + w3 * y);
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
    const isTwoLines = theta * w3 + w1 * w2 === 0;
    if (isTwoLines) plot.lines("boundary weights", [plot.edge({ normal: [w3, 0], offset: -w2 })]);
  }

  /** Each example is { x, label, name, wrong }. `witness` is their shares, or null. */
  function dataSpace(plot, examples, unit, witness) {
    const description = witness
      ? "The diagonal between the examples of one class crosses that of the other."
      : "The four examples at the corners of a square, and the boundary.";
    plot.draw({ title: "Data space", description, axes: ["x₁", "x₂"], whole: true }, () => {
      if (unit.w[2]) curvedBoundary(plot, unit);
      else marks.boundary(plot, { normal: unit.w.slice(0, 2), offset: unit.theta });
      if (witness) {
        for (const label of [0, 1]) {
          const ends = examples.filter((item) => item.label === label).map(({ x }) => x);
          plot.lines(`plane ${marks.look(label)}`, [ends]);
        }
        const clash = examples.map(({ x }, i) => maths.scaled(x, witness[i])).reduce(maths.plus);
        plot.points("solid clash", [clash], "circle", 4);
        plot.label("clash", "clash", clash, 10);
      }
      marks.examples(
        plot,
        examples.map((item) => ({ ...item, at: item.x })),
      );
    });
  }

  /** The slice of weight space at the unit's θ and w3. The example 00 has no line in it. */
  function weightSpace(plot, [origin, ...others], { w, theta }, witness) {
    const planes = others.map(({ x, label, name }) => {
      const s = maths.sign(label);
      const half = { normal: maths.scaled(x, s), offset: s * (theta - w[2] * x[0] * x[1]) };
      return { half, label, name };
    });
    const { number } = Notes.text;
    const picture = {
      title: `Weight space at θ = ${number(theta)}${w[2] ? ` and w₃ = ${number(w[2])}` : ""}`,
      description: "A line for each of the examples 01, 10 and 11, and the point w.",
      axes: ["w₁", "w₂"],
    };
    plot.draw(picture, () => {
      const fill = (look, text, items) => ({
        look,
        text,
        polygon: plot.region(
          `tint ${look}`,
          items.map(({ half }) => half),
        ),
      });
      const suiting = (label) => {
        const own = planes.filter((plane) => plane.label === label);
        return fill(marks.look(label), `suits ${own.map(({ name }) => name).join(", ")}`, own);
      };
      let regions;
      if (origin.wrong)
        regions = [{ look: "clash", text: "00 fails at this θ", polygon: plot.corners }];
      else regions = witness ? [0, 1].map(suiting) : [fill("feasible", "feasible", planes)];
      marks.planes(plot, planes);
      plot.points("solid weights", [w.slice(0, 2)], "circle", 6);
      plot.label("weights bold", "w", w.slice(0, 2), 13);
      for (const { look, text, polygon } of regions) plot.labelRegion(look, text, polygon);
    });
  }

  return { dataSpace, weightSpace };
})();
