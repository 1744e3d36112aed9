// A boundary that the reader slides by the line, and turns by the knob on its arrow.
// Its weights are [w1, w2, b]. They keep to one decimal, so what is written is what is drawn.
"use strict";

Notes.MovableLine = (() => {
  const { plus, minus, scaled, dot, length, lineIn } = Notes.maths;
  const TURN = Math.PI / 30; // for one key press: enough to change the first decimal
  const tenth = (value) => Math.round(10 * value) / 10 + 0;
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const heading = (angle) => [Math.cos(angle), Math.sin(angle)];
  const angleOf = ([x, y]) => Math.atan2(y, x);
  const sizeOf = ([w1, w2]) => length([w1, w2]);
  const arrowKeys = (act) => ({
    ArrowLeft: () => act(-1),
    ArrowDown: () => act(-1),
    ArrowRight: () => act(1),
    ArrowUp: () => act(1),
  });

  return class MovableLine {
    /** The side that outputs 1. */
    static half = ([w1, w2, b]) => ({ normal: [w1, w2], offset: -b });

    /** Part of the way from one line to another, turning evenly about `centre`. */
    static between(from, to, share, centre) {
      if (!sizeOf(from) || !sizeOf(to)) return to;
      const [height, next] = [from, to].map((w) => dot(w, [...centre, 1]) / sizeOf(w));
      const turn = angleOf(heading(angleOf(to) - angleOf(from)));
      const normal = heading(angleOf(from) + share * turn);
      return [...normal, height + share * (next - height) - dot(normal, centre)];
    }

    /**
     * The arrow is `reach` long, and stands on the line as near to `home` as it can.
     * `most` bounds the size of each weight.
     */
    constructor(plot, { get, set, home, reach, most = [Infinity, Infinity, Infinity] }) {
      Object.assign(this, { plot, get, set, home, reach, most, anchor: home });
    }

    #inset(by) {
      const middle = scaled(this.plot.corners.reduce(plus), 1 / 4);
      return this.plot.corners.map((p) => p.map((v, j) => v + by * Math.sign(middle[j] - v)));
    }

    /** The ends of the arrow, or nothing if the line is out of view. */
    arrow(w = this.get()) {
      const half = MovableLine.half(w);
      const roomy = lineIn(this.#inset(this.reach), half);
      const ends = roomy.length ? roomy : this.plot.edge(half);
      if (!ends.length) return null;
      const along = minus(ends[1], ends[0]);
      const nearest = dot(minus(this.anchor, ends[0]), along) / (dot(along, along) || 1);
      const foot = plus(ends[0], scaled(along, roomy.length ? clamp(nearest, 0, 1) : 0.5));
      return { foot, tip: plus(foot, scaled(half.normal, this.reach / sizeOf(w))) };
    }

    #change(w) {
      const next = w.map((value, j) => tenth(clamp(value, -this.most[j], this.most[j])));
      if (String(next) !== String(this.get())) this.set(next);
    }

    /** Changes only the bias, and keeps the line in view. */
    #slideTo(b) {
      const normal = this.get().slice(0, 2);
      const limits = this.#inset(this.reach / 2).map((corner) => -dot(normal, corner));
      this.#change([...normal, clamp(b, Math.min(...limits), Math.max(...limits))]);
    }

    #turnTo(angle) {
      const { foot } = this.arrow();
      // A pivot that moved at each rounding of the weights would wander.
      if (length(minus(foot, this.anchor)) > 0.1) this.anchor = foot;
      const size = clamp(Math.round(2 * sizeOf(this.get())) / 2, 1, this.most[0]);
      const normal = scaled(heading(angle), size).map(tenth);
      this.#change([...normal, -dot(normal, this.anchor)]);
    }

    goHome() {
      this.anchor = this.home;
    }

    /** Adds the two keyboard handles, and gives `grips()`. The options describe the handles. */
    attach(ui, { name, describeSlide, describeTurn }) {
      this.plot.grain = this.reach / 100;
      const handle = (kind, end, describe, act) =>
        Notes.dragging.handle(this.plot, ui, {
          name: `${kind} ${name}`,
          describe,
          grip: () => ({ at: this.arrow()?.[end] }),
          keys: arrowKeys(act),
        });
      const slider = handle("slide", "foot", describeSlide, (by) => {
        const w = this.get();
        this.#slideTo(w[2] - by * Math.max(0.1, (sizeOf(w) * this.reach) / 8));
      });
      const knob = handle("turn", "tip", describeTurn, (by) =>
        this.#turnTo(angleOf(this.get()) - by * TURN),
      );
      const slide = (to) => this.#slideTo(-dot(this.get(), to));
      const turn = (to) => this.arrow() && this.#turnTo(angleOf(minus(to, this.arrow().foot)));
      return () => {
        const arrow = this.arrow();
        if (!arrow) return [];
        return [
          { at: arrow.tip, move: turn, handle: knob },
          { ends: this.plot.edge(MovableLine.half(this.get())), move: slide, handle: slider },
        ];
      };
    }

    /** The arrow, its right angle and its knob. */
    drawArrow(w = this.get()) {
      const { plot } = this;
      const arrow = this.arrow(w);
      if (!arrow) return;
      const { foot, tip } = arrow;
      const pixels = length(minus(plot.toScreen(tip), plot.toScreen(foot)));
      const out = scaled(minus(tip, foot), 7 / pixels);
      const side = [-out[1], out[0]];
      const corner = [out, plus(out, side), side].map((offset) => plus(foot, offset));
      plot.lines("right-angle weights", [corner]);
      if (!plot.contains(tip)) return;
      plot.arrow("weights", foot, tip, 6);
      plot.points("knob weights", [tip], "circle", 6);
      plot.points("solid weights", [tip], "circle", 2);
    }
  };
})();
