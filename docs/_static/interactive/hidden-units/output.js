// The output neuron's weights, for two points of each class in hidden space.
"use strict";

Notes.hiddenUnits = (() => {
  const { minus, scaled, dot, length } = Notes.maths;
  const { whole } = Notes.exact;

  /** If two segments do not meet, the widest gap between them is across one of these. */
  function directions([p, q], [r, s]) {
    const gap = (a, b) => [a[0] - b[0], a[1] - b[1]]; // this works for big whole numbers too
    const across = (a, b) => [a[1] - b[1], b[0] - a[0]];
    const normals = [across(p, q), across(q, p), across(r, s), across(s, r)];
    return [gap(p, r), gap(p, s), gap(q, r), gap(q, s), ...normals];
  }

  function areSeparable(ones, zeros) {
    const [p, q, r, s] = whole([...ones, ...zeros]);
    const isAbove = (d) => (one) =>
      [r, s].every((zero) => Notes.exact.dot(d, one) > Notes.exact.dot(d, zero));
    return directions([p, q], [r, s]).some((d) => [p, q].every(isAbove(d)));
  }

  /** The line along the middle of the widest gap, scaled so that its larger weight has size 1. */
  function widest(ones, zeros) {
    const lines = directions(ones, zeros)
      .filter((d) => d.some(Boolean))
      .map((d) => {
        const normal = scaled(d, 1 / Math.max(...d.map(Math.abs)));
        const low = Math.min(...ones.map((h) => dot(normal, h)));
        const high = Math.max(...zeros.map((h) => dot(normal, h)));
        return { w: [...normal, -(low + high) / 2], gap: (low - high) / length(normal) };
      });
    return lines.reduce((best, line) => (line.gap > best.gap ? line : best));
  }

  /** Separating weights with as few decimals as will do, or null if there are none. */
  function outputWeights(ones, zeros) {
    if (!areSeparable(ones, zeros)) return null;
    const { w, gap } = widest(ones, zeros);
    for (let decimals = 1; decimals < 15; decimals++) {
      const short = w.map((value) => Number(value.toFixed(decimals)) + 0);
      const drift = [...ones, ...zeros].map((h) => Math.abs(dot(minus(short, w), [...h, 1])));
      if (Math.max(...drift) < gap / 4) return short;
    }
    return w;
  }

  return { outputWeights };
})();
