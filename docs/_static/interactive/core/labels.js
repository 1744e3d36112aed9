// Writes each label on whichever side of its point is least crowded. All in screen units.
"use strict";

Notes.Labels = (() => {
  const SIDES = [
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
    [1, 0],
    [-1, 0],
    [0, -1],
    [0, 1],
  ];
  // An estimate, since measuring text would make the browser lay out the page at every move.
  const columns = (text) => text.replace(/[\u2e80-\uffef]/g, "wi").length; // Chinese is wider
  const LINE = 15;
  function sizeOf(text) {
    const lines = text.split("\n");
    return {
      halfWidth: 3.2 * Math.max(...lines.map(columns)) + 3,
      halfHeight: (LINE * lines.length) / 2,
    };
  }

  const overlap = (a, b) =>
    Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
    Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

  function crosses([[x0, y0], [x1, y1]], box) {
    const [dx, dy] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
    const bounds = { x: (x0 + x1) / 2, y: (y0 + y1) / 2, halfWidth: dx / 2, halfHeight: dy / 2 };
    const across = Math.abs((x1 - x0) * (box.y - y0) - (y1 - y0) * (box.x - x0));
    return overlap(box, bounds) && across < dx * box.halfHeight + dy * box.halfWidth;
  }

  return class {
    #wanted = [];
    #boxes = [];
    #segments = [];

    avoidPoint([x, y], radius = 7) {
      this.#boxes.push({ x, y, halfWidth: radius, halfHeight: radius });
    }

    avoidSegment(from, to) {
      this.#segments.push([from, to]);
    }

    beside(text, look, [x, y], gap) {
      const size = sizeOf(text);
      const boxes = [gap, gap + 9].flatMap((reach) =>
        SIDES.map(([dx, dy]) => {
          const away = dx && dy ? 0.75 * reach : reach;
          return {
            x: x + dx * (size.halfWidth + away),
            y: y + dy * (size.halfHeight + away),
            ...size,
          };
        }),
      );
      this.#wanted.push({ text, look, boxes, worst: Infinity });
    }

    /** At a clear spot near the middle of a convex polygon, or, if it need not show, nowhere. */
    within(text, look, polygon, mustShow) {
      const { plus, minus, scaled } = Notes.maths;
      if (polygon.length < 3) return;
      const middle = scaled(polygon.reduce(plus), 1 / polygon.length);
      const rim = polygon.flatMap((vertex, k) => [
        vertex,
        scaled(plus(vertex, polygon.at(k - 1)), 0.5),
      ]);
      const boxes = [0, 0.15, 0.3, 0.45, 0.6, 0.75]
        .flatMap((share) => rim.map((point) => plus(middle, scaled(minus(point, middle), share))))
        .map(([x, y]) => ({ x, y, ...sizeOf(text) }));
      const sides = polygon.map((vertex, k) => [vertex, polygon.at(k - 1)]);
      const fitting = boxes.filter((box) => !sides.some((side) => crosses(side, box)));
      const candidates = mustShow && !fitting.length ? boxes : fitting;
      this.#wanted.push({ text, look, boxes: candidates, worst: mustShow ? Infinity : 1 });
    }

    write(plot) {
      for (const { text, look, boxes, worst } of this.#wanted) {
        const costs = boxes.map((box) => this.#crowding(box, plot.frame));
        const least = Math.min(...costs);
        if (least > worst) continue;
        const best = boxes[costs.indexOf(least)];
        this.#boxes.push({ ...best, halfWidth: best.halfWidth + 8 }); // or two would read as one
        text.split("\n").forEach((line, k) => {
          const y = best.y - best.halfHeight + LINE * (k + 0.5);
          plot.put("text", { class: `label ${look}`, x: best.x, y }, line);
        });
      }
    }

    #crowding(box, { left, right, top, bottom }) {
      const { x, y, halfWidth, halfHeight } = box;
      const outside =
        Math.max(0, left - x + halfWidth, x + halfWidth - right) +
        Math.max(0, top - y + halfHeight, y + halfHeight - bottom);
      const covered = this.#boxes.filter((other) => overlap(box, other));
      const crossed = this.#segments.filter((segment) => crosses(segment, box));
      return 5 * outside + 10 * covered.length + crossed.length;
    }
  };
})();
