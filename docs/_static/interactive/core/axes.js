// Choosing a view, and drawing its frame and ticks.
"use strict";

Notes.axes = (() => {
  /** The largest of 1, 2 and 5 times a power of ten that is at most `size`. */
  function roundStep(size) {
    const [digits, power] = size.toExponential(6).split("e");
    return Number(`${[5, 2, 1].find((digit) => digit <= digits)}e${power}`);
  }

  const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(15));

  /** Left, right, bottom and top: a square, unless that would flatten the points to a line. */
  function viewAround(points, { room, alwaysSquare = false }) {
    const ranges = [0, 1].map((j) => {
      const low = points.reduce((least, point) => Math.min(least, point[j]), Infinity);
      const high = points.reduce((most, point) => Math.max(most, point[j]), -Infinity);
      return { middle: (low + high) / 2, span: high - low };
    });
    const widest = Math.max(...ranges.map(({ span }) => span));
    const furthest = Math.max(...ranges.map(({ middle }) => Math.abs(middle)));
    const square = alwaysSquare || ranges.every(({ span }) => span === 0 || span > widest / 10);
    return ranges.flatMap(({ middle, span }) => {
      const wanted = (square ? widest : span) || furthest || 2;
      const finest = 1e-12 * Math.abs(middle); // floats zoom no further
      const half = (0.5 + room) * Math.max(wanted, finest);
      return [middle - half, middle + half];
    });
  }

  /** As many round values as there is room to write. */
  function ticks(low, high, { most, whole }) {
    for (let wanted = most; ; wanted /= 1.3) {
      const step = Math.max(roundStep((high - low) / wanted), whole ? 1 : 0);
      const first = Math.ceil(low / step);
      const count = Math.floor(high / step) - first + 1;
      const values = Array.from({ length: count }, (_, k) => snap((first + k) * step, step));
      const texts = values.map((value) => Notes.text.number(value, 15));
      const longest = Math.max(...texts.map((text) => text.length));
      if (count <= 1 || (count <= most && count * (longest + 2) <= 38)) {
        return values.map((value, k) => ({ value, text: texts[k], isLong: longest > 4 }));
      }
    }
  }

  /** An axis whose name is null is left out. */
  function draw(plot, [across, up], whole = false) {
    const { left, right, top, bottom } = plot.frame;
    const [x0, x1, y0, y1] = plot.view;
    const turned = (x, y) => ({ x, y, transform: `rotate(-90 ${x} ${y})` });
    plot.put("rect", {
      class: "frame",
      x: left,
      y: top,
      width: right - left,
      height: bottom - top,
    });
    plot.lines(
      "axis",
      (up
        ? [
            [1, 0],
            [0, 1],
          ]
        : [[0, 1]]
      ).map((normal) => plot.edge({ normal })),
    );
    for (const { value, text } of ticks(x0, x1, { most: 7, whole })) {
      const [x] = plot.toScreen([value, y0]);
      const room = 3.6 * text.length;
      const fits = Math.min(Math.max(x, room), plot.width - room);
      plot.put("path", { class: "axis", d: `M${x},${bottom}v4` });
      plot.put("text", { class: "tick", x: fits, y: bottom + 12 }, text);
    }
    plot.put("text", { x: (left + right) / 2, y: bottom + 29 }, across);
    if (!up) return;
    const most = bottom - top > 200 ? 7 : 5;
    for (const { value, text, isLong } of ticks(y0, y1, { most, whole })) {
      const [, y] = plot.toScreen([x0, value]);
      const place = isLong
        ? { class: "tick", ...turned(left - 12, Math.max(y, 3.6 * text.length)) }
        : { class: "tick end", x: left - 6, y };
      plot.put("path", { class: "axis", d: `M${left},${y}h-4` });
      plot.put("text", place, text);
    }
    plot.put("text", turned(8, (top + bottom) / 2), up);
  }

  return { roundStep, snap, viewAround, draw };
})();
