// All the mathematics that runs in the page. A test holds it equal to perceptron_notes.
// An example is { x, label }, where x lacks the constant 1. The bias is the last weight.
"use strict";

Notes.maths = (() => {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const scaled = (v, factor) => v.map((value) => factor * value);
  const plus = (u, v) => u.map((value, j) => value + v[j]);
  const minus = (u, v) => plus(u, scaled(v, -1));
  const length = (v) => Math.hypot(...v);
  const squaredDistance = (u, v) => sum(minus(u, v).map((offset) => offset * offset));

  function dot(w, x) {
    let total = 0;
    for (let j = 0; j < x.length; j++) total += w[j] * x[j];
    return total;
  }

  /** Drops the rounding from sums of short decimals. Ties are for text.rounding to explain. */
  const onPaper = (value) => Math.round(value * 1e9) / 1e9;

  // The rule.

  const TIE_SIGNS = { positive: 1, negative: -1, mistake: 0 };
  const sign = (label) => (label ? 1 : -1);
  const input = ({ x }, bias) => (bias ? [...x, 1] : x);
  const signedInput = (item, bias) => scaled(input(item, bias), sign(item.label));

  function isWrong(activation, label, ties = "positive") {
    return activation === 0 ? sign(label) !== TIE_SIGNS[ties] : sign(label) * activation < 0;
  }

  /** As pn.trace, but `order` lists the rows as each epoch visits them. */
  function trace(
    examples,
    { bias, start, ties = "positive", order = [...examples.keys()], epochs },
  ) {
    const inputs = examples.map((item) => input(item, bias));
    const steps = examples.map((item) => signedInput(item, bias));
    const run = { history: [start], rows: [], epochs: [], mistakes: [], outcome: "epoch limit" };
    let w = start;
    // The weights after the previous epoch, and after the last one numbered by a power of two.
    const earlier = [start, start];
    for (let epoch = 1; epoch <= epochs && run.outcome === "epoch limit"; epoch++) {
      const before = run.rows.length;
      for (const row of order) {
        if (!isWrong(dot(w, inputs[row]), examples[row].label, ties)) continue;
        w = plus(w, steps[row]);
        run.history.push(w);
        run.rows.push(row);
        run.epochs.push(epoch);
      }
      run.mistakes.push(run.rows.length - before);
      if (run.rows.length === before) run.outcome = "converged";
      else if (earlier.some((old) => old.every((v, j) => v === w[j]))) run.outcome = "repeated";
      earlier[0] = w;
      if ((epoch & (epoch - 1)) === 0) earlier[1] = w;
    }
    return run;
  }

  // Geometry. A half-plane is { normal, offset }: the points with normal · point >= offset.

  const correctSide = (z) => ({ normal: z, offset: 0 });
  const generousSide = (z) => ({ normal: z, offset: dot(z, z) });

  /** The vectors that the step from w to w + z moves away from: those behind its midpoint. */
  const leftBehind = (w, z) => ({ normal: scaled(z, -1), offset: -dot(w, z) - dot(z, z) / 2 });

  function isGenerous(w, signedInputs) {
    return signedInputs.every((z) => dot(w, z) > 0 && dot(w, z) >= dot(z, z) * (1 - 1e-12));
  }

  /** The vertices whose height passes `keep`, and the points where the sides cross height 0. */
  function cut(polygon, { normal, offset }, keep) {
    const heights = polygon.map((vertex) => dot(normal, vertex) - offset);
    return polygon.flatMap((vertex, k) => {
      const next = (k + 1) % polygon.length;
      const kept = keep(heights[k]) ? [vertex] : [];
      if (Math.sign(heights[k]) * Math.sign(heights[next]) >= 0) return kept;
      const share = heights[k] / (heights[k] - heights[next]);
      return [...kept, plus(vertex, scaled(minus(polygon[next], vertex), share))];
    });
  }

  function clip(polygon, halfPlanes) {
    return halfPlanes.reduce((left, half) => cut(left, half, (height) => height >= 0), polygon);
  }

  /** The two ends of a half-plane's edge inside a convex polygon, or none. */
  function lineIn(polygon, half) {
    const ends = cut(polygon, half, (height) => height === 0);
    return ends.length > 1 && half.normal.some(Boolean) ? [ends[0], ends.at(-1)] : [];
  }

  // The cone. Whether it is thin or empty turns on exact zeros, so it is found in whole numbers.

  const wholeDot = Notes.exact.dot;
  const opposite = (v) => [-v[0], -v[1]];
  const isLeftOf = (u, v) => u[0] * v[1] > u[1] * v[0];

  function cutCone({ edges, lines }, normal) {
    const along = [-normal[1], normal[0]];
    if (lines.length === 2) {
      return normal.some(Boolean) ? { edges: [normal], lines: [along] } : { edges, lines };
    }
    // The half of this plane that lies on the same side of `inside` as `other` does.
    const crossing = (inside, other) =>
      isLeftOf(inside, along) === isLeftOf(inside, other) ? along : opposite(along);
    if (lines.length === 1 && wholeDot(normal, lines[0]) !== 0n) {
      const half = wholeDot(normal, lines[0]) > 0n ? lines[0] : opposite(lines[0]);
      return { edges: [...edges.map((edge) => crossing(half, edge)), half], lines: [] };
    }
    const kept = edges.filter((edge) => wholeDot(normal, edge) >= 0n);
    const lost = edges.find((edge) => !kept.includes(edge));
    if (lost && kept.length && wholeDot(normal, kept[0]) > 0n) kept.push(crossing(kept[0], lost));
    return { edges: kept, lines };
  }

  /** As pn.feasible_cone, for two weights. */
  function cone(examples, bias, ties = "positive") {
    const normals = examples.map((item) => Notes.exact.whole([signedInput(item, bias)])[0]);
    const everything = {
      edges: [],
      lines: [
        [1n, 0n],
        [0n, 1n],
      ],
    };
    const { edges, lines } = normals.reduce(cutCone, everything);
    // An example that is tied in the middle of the cone is tied all over it.
    const middle = edges.reduce(plus, [0n, 0n]);
    const spoils = (z, i) => wholeDot(z, middle) === 0n && isWrong(0, examples[i].label, ties);
    if (normals.some(spoils)) return { kind: "empty", edges: [], lines: [] };
    const kinds = [["origin", "ray", "wedge"], ["line", "half-space"], ["everything"]];
    const unit = (v) => scaled(v.map(Number), 1 / length(v.map(Number)));
    const kind = kinds[lines.length][edges.length];
    return { kind, edges: edges.map(unit), lines: lines.map(unit) };
  }

  // Features.

  const withProduct = ([x1, x2]) => [x1, x2, x1 * x2];
  const shifts = (strip) => strip.map((_, k) => strip.map((_, j) => strip.at(j - k)));
  const withNeighbourProducts = (strip) => [
    ...strip,
    ...strip.map((pixel, j) => pixel * strip[(j + 1) % strip.length]),
  ];

  return {
    sum,
    scaled,
    plus,
    minus,
    length,
    squaredDistance,
    dot,
    onPaper,
    TIE_SIGNS,
    sign,
    input,
    signedInput,
    isWrong,
    trace,
    correctSide,
    generousSide,
    leftBehind,
    isGenerous,
    clip,
    lineIn,
    cone,
    withProduct,
    shifts,
    withNeighbourProducts,
  };
})();
