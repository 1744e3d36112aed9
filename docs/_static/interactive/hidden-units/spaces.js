// The four examples in data space and in hidden space.
"use strict";

Notes.hiddenSpaces = (() => {
  const { marks, text, MovableLine } = Notes;
  const { minus, length } = Notes.maths;
  const say = Notes.words("hidden-units");
  const TOGETHER = 7; // points that are fewer screen units apart would hide each other

  /** Shows from `low` to `high` upward, and as much across as keeps right angles. */
  function frame(plot, low, high) {
    const { left, right, top, bottom } = plot.frame;
    const extra = ((high - low) * ((right - left) / (bottom - top) - 1)) / 2;
    plot.view = [low - extra, high + extra, low, high];
  }

  function drawData(plot, examples, lines, units) {
    const heading = { title: say("data space"), description: say("data described") };
    plot.draw({ ...heading, axes: ["x₁", "x₂"], whole: true }, () => {
      for (const w of units) plot.region("tint muted", [MovableLine.half(w)]);
      units.forEach((w, k) => {
        plot.lines(`boundary weights unit-${k + 1}`, [plot.edge(MovableLine.half(w))]);
        lines[k].drawArrow(w);
        const arrow = lines[k].arrow(w);
        if (arrow) plot.label("bold", text.subscripted("h", k), arrow.tip, 13);
      });
      marks.examples(
        plot,
        examples.map(({ x, label }) => ({ at: x, label, name: text.vector(x) })),
      );
    });
  }

  /** Points in one place are drawn one round another, with the circles inside the squares. */
  function drawNested(plot, points) {
    const isNear = (a) => (b) => length(minus(plot.toScreen(a.at), plot.toScreen(b.at))) < TOGETHER;
    const inward = points.toSorted((a, b) => a.label - b.label);
    inward.forEach((point, k) => {
      const { at, label } = point;
      const inside = inward.slice(k + 1).filter(isNear(point)).length;
      const look = `${label && !inside ? "solid" : "hollow"} ${marks.look(label)}`;
      plot.points(look, [at], label ? "circle" : "square", (label ? 5 : 4.5) + 3.7 * inside);
    });
    for (const point of points) {
      const gap = 7 + 3 * points.filter(isNear(point)).length;
      plot.label(marks.look(point.label), say("from", { x: point.x }), point.at, gap);
    }
  }

  /** Each point is an example, and `at` is its place in hidden space. */
  function drawHidden(plot, points, output, description) {
    const heading = { title: say("hidden space"), description };
    plot.draw({ ...heading, axes: ["h₁", "h₂"], whole: true }, () => {
      if (output) marks.boundary(plot, MovableLine.half(output));
      for (const label of [0, 1]) {
        const ends = points.filter((point) => point.label === label).map(({ at }) => at);
        plot.lines(`guide ${marks.look(label)}`, [ends]);
      }
      drawNested(plot, points);
    });
  }

  return { frame, drawData, drawHidden };
})();
