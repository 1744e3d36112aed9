// Whether examples are linearly separable, decided in whole numbers, with the evidence.
// They are separable unless the convex hull of their signed inputs holds the origin, so this
// finds the point of that hull nearest to the origin, by Gilbert, Johnson and Keerthi's method.
"use strict";

Notes.separability = (() => {
  const { maths } = Notes;
  const { whole, dot, combined } = Notes.exact;

  function determinant([first, ...rest]) {
    if (!first) return 1n;
    const minor = (j) => determinant(rest.map((row) => row.toSpliced(j, 1)));
    return dot(
      first,
      first.map((_, j) => (j % 2 ? -minor(j) : minor(j))),
    );
  }

  /** In proportion, the shares that give the point nearest the origin on the points' flat. */
  function nearestShares([first, ...others]) {
    const sides = others.map((point) => point.map((value, j) => value - first[j]));
    const gram = sides.map((u) => sides.map((v) => dot(u, v)));
    const wanted = sides.map((side) => -dot(side, first));
    const shares = sides.map((_, k) => determinant(gram.with(k, wanted))); // Cramer's rule
    return [shares.reduce((left, share) => left - share, determinant(gram)), ...shares];
  }

  const subsets = (items) =>
    items.reduce((found, item) => [...found, ...found.map((some) => [...some, item])], [[]]);

  /** The hull's nearest point to the origin is `point` / `total`, an average of `rows`. */
  function nearest(points) {
    const face = (rows) => {
      const corners = rows.map((i) => points[i]);
      const shares = nearestShares(corners);
      const total = shares.reduce((a, b) => a + b);
      return { rows, shares, total, point: combined(corners, shares) };
    };
    // Negative if the row is nearer than the face, along the face's direction.
    const height = ({ point, total }, i) => total * dot(point, points[i]) - dot(point, point);
    let best = face([0]);
    for (;;) {
      const heights = points.map((_, i) => height(best, i));
      const lowest = heights.reduce((low, value, i) => (value < heights[low] ? i : low), 0);
      if (heights[lowest] >= 0n) return best;
      const { rows } = best;
      best = subsets(rows)
        .map((some) => face([...some, lowest]))
        .find(
          (f) => f.shares.every((share) => share > 0n) && rows.every((i) => height(f, i) >= 0n),
        );
    }
  }

  const size = (big) => (big < 0n ? -big : big);

  /** A quotient of whole numbers, either of which may be too large for a float. */
  function quotient(top, bottom) {
    const places = Math.max(0, 25 + String(bottom).length - String(top).length);
    return Number(`${(top * 10n ** BigInt(places)) / bottom}e-${places}`);
  }

  /** The shortest decimals in this direction that still separate, or null if floats cannot. */
  function shortWeights(direction, points) {
    const largest = direction.map(size).reduce((a, b) => (a > b ? a : b));
    const exact = direction.map((value) => quotient(value, largest));
    const least = points.map((z) => dot(direction, z)).reduce((a, b) => (a < b ? a : b));
    for (let digits = 2; digits <= 17; digits++) {
      const weights = exact.map((value) => Number(value.toPrecision(digits)));
      const [big] = whole([weights]);
      // Rounding may use up half of the margin, so that the line is still plainly in the gap.
      const keeps = (z) =>
        4n * dot(big, z) ** 2n * dot(direction, direction) >= least ** 2n * dot(big, big);
      if (points.every((z) => dot(big, z) > 0n && keeps(z))) return weights;
    }
    return null;
  }

  /**
   * As pn.separability. Separable examples get `weights` that work, and `bound`, the (R/γ)² of the
   * convergence theorem. Others get a `witness`: a share for each example, adding up to 1.
   */
  return (examples, bias) => {
    const points = whole(examples.map((item) => maths.signedInput(item, bias)));
    const { rows, shares, total, point } = nearest(points);
    if (!point.some(Boolean)) {
      const witness = examples.map(() => 0);
      rows.forEach((i, k) => (witness[i] = quotient(shares[k], total)));
      return { separable: false, rows: rows.toSorted((a, b) => a - b), witness };
    }
    const longest = points.map((z) => dot(z, z)).reduce((a, b) => (a > b ? a : b));
    const bound = quotient(longest * total * total, dot(point, point));
    return { separable: true, weights: shortWeights(point, points), bound };
  };
})();
