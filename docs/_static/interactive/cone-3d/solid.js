// Draws the cone, the walk and one plane, as seen from a direction. There is no perspective,
// so parallel lines stay parallel.
"use strict";

Notes.drawCone = (() => {
  const { sum, plus, minus, scaled, dot, clip, length } = Notes.maths;
  const { look } = Notes.marks;
  const say = Notes.words("cone-3d");
  const ORIGIN = [0, 0, 0];
  const MIDDLE = [1.7, 1.7, -2];
  const TRAIL = 2;
  const AXES = [
    ["w₁", [3.8, 0, 0]],
    ["w₂", [0, 3.8, 0]],
    ["b", [0, 0, 0.9]],
  ];
  const mean = (points) => scaled(points.reduce(plus), 1 / points.length);
  const sides = (points) => points.map((point, k) => [points.at(k - 1), point]);

  /** Unit vectors to the right of the picture, up it, and toward the reader. */
  function camera({ turn, tilt }) {
    const [a, e] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
    const level = [-Math.sin(a), -Math.cos(a), 0];
    return {
      right: [Math.cos(a), -Math.sin(a), 0],
      up: plus(scaled(level, -Math.sin(e)), [0, 0, Math.cos(e)]),
      eye: plus(scaled(level, Math.cos(e)), [0, 0, Math.sin(e)]),
    };
  }

  /** `path` is the walk so far, and `cause` is the example whose plane to show. */
  return (plot, { examples, base, walls }, { view, path, cause, isFeasible }) => {
    const { right, up, eye } = camera(view);
    const flat = (point) => [right, up].map((axis) => dot(axis, minus(point, MIDDLE)));
    const lines = (style, segments) =>
      plot.lines(
        style,
        segments.map((ends) => ends.map(flat)),
      );
    const floor = base[0][2];
    const onFloor = (point) => point.with(2, floor);
    const faces = walls.map(({ example, corners }) => ({ ...examples[example], corners }));
    const front = faces.filter(({ normal }) => dot(normal, eye) < 0);
    const w = path.at(-1);

    function drawFloor() {
      const marks = [...Array(1 - floor).keys()];
      const across = marks.map((k) => [0, -floor].map((end) => [k, end, floor]));
      const along = marks.map((k) => [0, -floor].map((end) => [end, k, floor]));
      lines("floor muted", [...across, ...along]);
      lines("spine muted", [[ORIGIN, onFloor(ORIGIN)]]);
      plot.points("halo weights", [flat(onFloor(w))], "circle", 3);
    }

    function drawAxes() {
      for (const [name, tip] of AXES) {
        plot.arrow("spine muted", flat(ORIGIN), flat(tip));
        plot.label("", name, flat(tip), 4);
      }
    }

    function drawPlane() {
      plot.polygon(`sheet ${look(cause.label)}`, cause.plane.map(flat));
      const top = cause.plane.map(flat).reduce((a, b) => (sum(b) > sum(a) ? b : a));
      plot.label(look(cause.label), say("plane of", { x: cause.x }), top, 3);
    }

    function drawSolid() {
      // The lamp is fixed above the reader and to the left, so a wall changes shade as it turns.
      const lamp = plus(plus(scaled(right, -0.6), scaled(up, 0.6)), scaled(eye, 0.5));
      plot.polygon("tint feasible", base.map(flat));
      lines("behind feasible", [...sides(base), ...base.map((corner) => [ORIGIN, corner])]);
      for (const { normal, corners } of front) {
        const lit = (1 - dot(normal, lamp) / length(lamp)) / 2;
        const points = [ORIGIN, ...corners].map((point) => plot.toScreen(flat(point)));
        const d = `M${points.join("L")}z`;
        plot.put("path", { class: "veil", d });
        plot.put("path", { class: "wall feasible", d, "fill-opacity": 0.66 - 0.42 * lit ** 2 });
        // Level lines show which way the wall leans.
        const levels = [0.25, 0.5, 0.75].map((share) => corners.map((end) => scaled(end, share)));
        lines("level feasible", levels);
      }
    }

    /** Whatever is outside a front wall's plane is not hidden by the cone, which is convex. */
    function drawWalk(isInFront) {
      const outsides = front.map(({ normal }) => ({ normal: scaled(normal, -1), offset: -1e-6 }));
      const seen = (part) => (isInFront ? outsides.map((half) => clip(part, [half])) : [part]);
      lines("guide muted", seen([w, onFloor(w)]));
      // The whole walk would be a tangle, so only the last steps show, fading with age.
      const earlier = sides(path).slice(1, -1).slice(-TRAIL).reverse();
      earlier.forEach((step, age) => lines(`walk age-${age} weights`, seen(step)));
    }

    function nameWalls() {
      for (const { x, label, normal, corners } of front) {
        if (dot(normal, eye) > -0.08) continue; // too nearly edge on to carry a name
        const [across, down] = plot.toScreen(flat(scaled(mean(corners), 0.9)));
        const tag = { x: across - 19, y: down - 8, width: 38, height: 16, rx: 8 };
        plot.put("rect", { class: `tag ${look(label)}`, ...tag });
        const place = { class: `small ${look(label)}`, x: across, y: down };
        plot.put("text", place, Notes.text.vector(x));
      }
    }

    // The whole cone is on one side of an example's plane, so one of the two is wholly in front.
    const isPlaneInFront = cause && dot(cause.normal, eye) < 0;
    drawFloor();
    if (cause && !isPlaneInFront) drawPlane();
    drawWalk(false);
    drawSolid();
    if (isPlaneInFront) drawPlane();
    drawAxes(); // they are above the cone, and so is the reader
    drawWalk(true);
    if (cause) plot.arrow(`step ${look(cause.label)}`, flat(path.at(-2)), flat(w), 4);
    plot.points("rim", [flat(w)], "circle", 7.5);
    plot.points(isFeasible ? "solid feasible" : "hollow weights", [flat(w)], "circle", 5);
    const name = isFeasible ? "w in the cone" : "w outside";
    plot.label("bold weights", cause ? say(name) : "w", flat(w), 9);
    nameWalls();
  };
})();
