// One SVG panel. Marks are given in the view's coordinates, and `look` is their CSS class.
// Marks that look alike share one path, which keeps dragging smooth among hundreds of examples.
"use strict";

Notes.Plot = (() => {
  const { html, svg, setText } = Notes.dom;
  const { plus, minus, scaled, length, clip, lineIn } = Notes.maths;
  const say = Notes.words("core");
  const joined = (points) => points.map((p) => p.map((value) => value.toFixed(2))).join("L");
  const circle = (r) => `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
  const SHAPES = {
    circle,
    square: (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
    star: () =>
      "m0,-10l2.6,6.4 6.9,.5 -5.3,4.5 1.7,6.7 -5.9,-3.7 -5.9,3.7 1.7,-6.7 -5.3,-4.5 6.9,-.5z",
  };
  let plotsMade = 0;

  return class Plot {
    width = 340;
    view = [-1, 1, -1, 1];
    /** For dragging: the step between values, and the { min, max } that they keep to. */
    grain;
    range;
    /** Functions that each give a point, if any, whose handle the labels must keep off. */
    handles = [];
    #id = `plot-${plotsMade++}`;
    #title = html("p", { class: "panel-title" });
    #marks = svg("g", { "aria-hidden": true });
    #labels;

    /** At the default height the frame is square, so a square view keeps its right angles. */
    constructor(name, height = 332) {
      this.height = height;
      this.frame = { left: 46, right: 332, top: 8, bottom: height - 38 };
      const viewBox = `0 0 ${this.width} ${height}`;
      this.svg = svg(
        "svg",
        { viewBox, preserveAspectRatio: "xMidYMin", role: "group" },
        this.#patterns(),
        this.#marks,
      );
      this.element = html("div", { class: "panel", "data-panel": name }, this.#title, this.svg);
    }

    #patterns() {
      const tile = { width: 7, height: 7, patternUnits: "userSpaceOnUse" };
      const pattern = (look, d) =>
        svg(
          "pattern",
          { ...tile, id: `${this.#id}-${look}`, patternTransform: "rotate(45)" },
          svg("path", { class: look, d }),
        );
      return svg("defs", {}, pattern("hatch", "M3,0v7"), pattern("stipple", `M3,3${circle(1.1)}`));
    }

    toScreen([x, y]) {
      const [{ left, right, top, bottom }, [x0, x1, y0, y1]] = [this.frame, this.view];
      return [
        left + ((x - x0) / (x1 - x0)) * (right - left),
        bottom - ((y - y0) / (y1 - y0)) * (bottom - top),
      ];
    }

    fromScreen([x, y]) {
      const [{ left, right, top, bottom }, [x0, x1, y0, y1]] = [this.frame, this.view];
      return [
        x0 + ((x - left) / (right - left)) * (x1 - x0),
        y0 + ((bottom - y) / (bottom - top)) * (y1 - y0),
      ];
    }

    contains([x, y]) {
      const [x0, x1, y0, y1] = this.view;
      return x >= x0 && x <= x1 && y >= y0 && y <= y1;
    }

    get corners() {
      const [x0, x1, y0, y1] = this.view;
      return [
        [x0, y0],
        [x1, y0],
        [x1, y1],
        [x0, y1],
      ];
    }

    edge({ normal, offset = 0 }) {
      return lineIn(this.corners, { normal, offset });
    }

    /** Replaces the picture. The description is what a screen reader gets in its place. */
    draw({ title, description, axes, whole }, paint) {
      setText(this.#title, title);
      this.svg.setAttribute("aria-label", say("picture", { title, description }));
      this.#marks.replaceChildren();
      this.#labels = new Notes.Labels();
      if (axes) Notes.axes.draw(this, axes, whole);
      paint();
      for (const at of this.handles.map((where) => where()).filter(Boolean)) {
        this.#labels.avoidPoint(this.toScreen(at), 12);
      }
      this.#labels.write(this);
    }

    put(tag, attributes, ...text) {
      return this.#marks.appendChild(svg(tag, attributes, ...text));
    }

    polygon(look, points, pattern) {
      if (points.length < 3) return;
      const d = `M${joined(points.map((point) => this.toScreen(point)))}z`;
      this.put("path", {
        class: look,
        d,
        ...(pattern && { fill: `url(#${this.#id}-${pattern})` }),
      });
    }

    /** Fills the part of the view that is in every half-plane, and returns it. */
    region(look, halfPlanes, pattern) {
      const polygon = clip(this.corners, halfPlanes);
      this.polygon(look, polygon, pattern);
      return polygon;
    }

    lines(look, lines) {
      const shown = lines
        .filter((line) => line.length > 1)
        .map((line) => line.map((point) => this.toScreen(point)));
      if (!shown.length) return;
      for (const line of shown) {
        line.slice(1).forEach((to, k) => this.#labels.avoidSegment(line[k], to));
      }
      const d = shown.map((line) => `M${joined(line)}`).join("");
      this.put("path", { class: `line ${look}`, d });
    }

    points(look, points, shape = "circle", radius = 5) {
      const shown = points.filter((p) => this.contains(p)).map((p) => this.toScreen(p));
      if (!shown.length) return;
      for (const point of shown) this.#labels.avoidPoint(point, Math.min(radius + 3, 11));
      const d = shown.map((point) => `M${joined([point])}${SHAPES[shape](radius)}`).join("");
      this.put("path", { class: look, d });
    }

    /** The tip stops `short` of `to`, in screen units, to leave room for a mark there. */
    arrow(look, from, to, short = 0) {
      const [tail, end] = [this.toScreen(from), this.toScreen(to)];
      const size = length(minus(end, tail));
      if (!(size > short + 2)) return;
      const [dx, dy] = scaled(minus(end, tail), 1 / size);
      const head = Math.min(9, 0.55 * (size - short));
      const tip = minus(end, scaled([dx, dy], short));
      const neck = minus(tip, scaled([dx, dy], head));
      const barbs = [0.4, -0.4].map((side) => plus(neck, scaled([-dy, dx], side * head)));
      this.#labels.avoidSegment(tail, tip);
      const d = `M${joined([tail, neck])}M${joined([tip, ...barbs])}z`;
      this.put("path", { class: `arrow ${look}`, d });
    }

    label(look, text, point, gap = 9) {
      if (this.contains(point)) this.#labels.beside(text, look, this.toScreen(point), gap);
    }

    labelRegion(look, text, polygon, mustShow = false) {
      this.#labels.within(
        text,
        look,
        polygon.map((point) => this.toScreen(point)),
        mustShow,
      );
    }
  };
})();
