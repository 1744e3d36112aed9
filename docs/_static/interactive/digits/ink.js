// Turns pen strokes into an image like those of the data. There, each digit fills the height of
// a 32 × 32 bitmap, and a pixel's ink is the number of dots that are on in its 4 × 4 block.
"use strict";

Notes.digits.pixelsOf = (() => {
  const { SIDE } = Notes.digits;
  const { sum } = Notes.maths;
  const BLOCK = 4;
  const DOTS = SIDE * BLOCK;
  // In dots, and chosen to give the size and the amount of ink that the data's digits have.
  const [PEN, HEIGHT, WIDTH] = [2.7, 28, 15];
  const SLANT = -0.05; // about the average of the data's 3s and 7s
  const MOST_STRETCH = 2; // so that a straight stroke does not become a wide one
  const mean = (values) => sum(values) / values.length;

  /** The dots under the pen, as a map from their place in the bitmap to [x, y]. */
  function dotsUnder(strokes) {
    const dots = new Map();
    function stamp(x, y) {
      for (let row = Math.floor(y - PEN); row <= y + PEN; row++) {
        for (let column = Math.floor(x - PEN); column <= x + PEN; column++) {
          if (Math.hypot(column + 0.5 - x, row + 0.5 - y) > PEN) continue;
          dots.set(row * 2 * DOTS + column, [column, row]);
        }
      }
    }
    for (const stroke of strokes) {
      stroke.forEach(([x, y], k) => {
        const [dx, dy] = Notes.maths.minus(stroke[k + 1] ?? [x, y], [x, y]);
        const steps = Math.ceil(2 * Math.hypot(dx, dy)) || 1;
        for (let step = 0; step < steps; step++) {
          stamp(x + (dx * step) / steps, y + (dy * step) / steps);
        }
      });
    }
    return [...dots.values()];
  }

  function fitted(strokes) {
    const [across, down] = [0, 1].map((j) => {
      const values = strokes.flat().map((point) => point[j]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, span: high - low || 1e-9 };
    });
    const [wide, tall] = [WIDTH / across.span, HEIGHT / down.span];
    const scales = [Math.min(wide, MOST_STRETCH * tall), Math.min(tall, 2 * MOST_STRETCH * wide)];
    const middles = [across.middle, down.middle];
    const fit = (point) => point.map((value, j) => DOTS / 2 + scales[j] * (value - middles[j]));
    return strokes.map((stroke) => stroke.map(fit));
  }

  /** People lean their writing differently, so every drawing is sheared to one slant. */
  function straightened(strokes) {
    const dots = dotsUnder(strokes);
    const [middle, level] = [0, 1].map((j) => mean(dots.map((dot) => dot[j])));
    const spread = mean(dots.map(([, y]) => (y - level) ** 2));
    const slant = mean(dots.map(([x, y]) => (x - middle) * (y - level))) / spread;
    return strokes.map((stroke) => stroke.map(([x, y]) => [x + (SLANT - slant) * y, y]));
  }

  /** A stroke is a list of [x, y], in any units, with y downward. */
  return (strokes) => {
    const pixels = Array(SIDE * SIDE).fill(0);
    const dots = dotsUnder(fitted(straightened(fitted(strokes))));
    const offCentre = Math.round(mean(dots.map(([x]) => x + 0.5)) - DOTS / 2);
    for (const [x, y] of dots) {
      const [column, row] = [x - offCentre, y].map((value) => Math.floor(value / BLOCK));
      if ([column, row].every((place) => place >= 0 && place < SIDE)) pixels[row * SIDE + column]++;
    }
    return pixels;
  };
})();
