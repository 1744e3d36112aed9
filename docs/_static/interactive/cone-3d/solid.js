// Draws the cone, the walk and one plane, as seen from a direction. There is no perspective,
// so parallel lines stay parallel.
"use strict";

Notes.drawCone = (() => {
  const { plus, minus, scaled, dot, clip, length } = Notes.maths;
  const { look, between } = Notes.marks;
  const say = Notes.words("cone-3d");
  const ORIGIN = [0, 0, 0];
  const MIDDLE = [1.7, 1.7, -2];
  const AXES = [
    ["w₁", [4.2, 0, 0]],
    ["w₂", [0, 4.2, 0]],
    ["b", [0, 0, 1.3]],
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
  return (plot, { examples, base, walls }, { view, path, cause }) => {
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
    }

    function drawAxes() {
      for (const [name, tip] of AXES) {
        plot.arrow("spine muted", flat(ORIGIN), flat(tip));
        plot.label("", name, flat(tip), 4);
      }
    }

    function drawPlane() {
      plot.polygon(`sheet ${look(cause.label)}`, cause.plane.map(flat));
    }

    function drawSolid() {
      // The lamp is fixed above the reader's left shoulder, so a wall changes shade as it turns.
      const lamp = plus(plus(scaled(right, 0.6), scaled(up, 0.6)), scaled(eye, 0.5));
      plot.polygon("tint feasible", base.map(flat));
      lines("behind feasible", [...sides(base), ...base.map((corner) => [ORIGIN, corner])]);
      for (const { normal, corners } of front) {
        const lit = (1 - dot(normal, lamp) / length(lamp)) / 2;
        const points = [ORIGIN, ...corners].map((point) => plot.toScreen(flat(point)));
        const shade = { "fill-opacity": 0.8 - 0.62 * lit };
        plot.put("path", { class: "wall feasible", d: `M${points.join("L")}z`, ...shade });
        // Level lines show which way the wall leans.
        const levels = [0.25, 0.5, 0.75].map((share) => corners.map((end) => scaled(end, share)));
        lines("level feasible", levels);
      }
    }

    /** Whatever is outside a front wall's plane is not hidden by the cone, which is convex. */
    function drawWalk(isInFront) {
      const outsides = front.map(({ normal }) => ({ normal: scaled(normal, -1), offset: -1e-6 }));
      const seen = (points) => (isInFront ? outsides.map((half) => clip(points, [half])) : [points]);
      lines("walk weights", sides(path).slice(1, -1).flatMap(seen));
      const visited = path.slice(0, -1).flatMap((point) => seen([point]).flat());
      plot.points("solid muted", visited.map(flat), "circle", 2);
    }

    function nameWalls() {
      for (const { x, label, corners } of front) {
        const [across, down] = plot.toScreen(flat(between([ORIGIN, mean(corners)], 0.88)));
        const name = say("wall", { x });
        plot.put("text", { class: `label bold ${look(label)}`, x: across, y: down }, name);
      }
    }

    // The whole cone is on one side of an example's plane, so one of the two is wholly in front.
    const isPlaneInFront = cause && dot(cause.normal, eye) < 0;
    drawFloor();
    if (cause && !isPlaneInFront) drawPlane();
    drawAxes();
    drawWalk(false);
    drawSolid();
    if (isPlaneInFront) drawPlane();
    drawWalk(true);
    lines("guide muted", [[w, onFloor(w)]]);
    plot.points("halo muted", [flat(onFloor(w))], "circle", 3);
    if (cause) plot.arrow(`step ${look(cause.label)}`, flat(path.at(-2)), flat(w), 4);
    plot.points("solid weights", [flat(w)], "circle", 4.5);
    plot.label("bold weights", "w", flat(w), 7);
    nameWalls();
  };
})();
