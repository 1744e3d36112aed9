// How cases, planes, boundaries and cones look, the same in every figure.
"use strict";

Notes.marks = (() => {
  const { plus, minus, scaled, length, rightSide, signedInput } = Notes.maths;
  const FEW = 12; // any more cases than this, and names and arrows would hide them
  const look = (target) => (target ? "positive" : "negative");
  const between = ([from, to], share) => plus(from, scaled(minus(to, from), share));

  /** Each item is { at, target, name, wrong }. */
  function cases(plot, items) {
    const radius = items.length > 40 ? 3.2 : 5;
    const where = (test) => items.filter(test).map(({ at }) => at);
    plot.points(
      "ring clash",
      where(({ wrong }) => wrong),
      "circle",
      radius * 1.9,
    );
    plot.points(
      "hollow negative",
      where(({ target }) => !target),
      "square",
      radius * 0.9,
    );
    plot.points(
      "solid positive",
      where(({ target }) => target),
      "circle",
      radius,
    );
    if (items.length > FEW) return;
    for (const { at, target, name } of items) plot.label(look(target), name, at, 15);
  }

  /** The edge of the half-plane that outputs 1, which is tinted. */
  function boundary(plot, half) {
    plot.region("tint positive", [half]);
    plot.lines("boundary weights", [plot.edge(half)]);
  }

  /** Each item is { half, target, name }. Small arrows point to the right sides. */
  function planes(plot, items) {
    const crowded = items.length > FEW;
    const edges = items.map(({ half }) => plot.edge(half));
    for (const target of [0, 1]) {
      const own = edges.filter((_, i) => items[i].target === target);
      plot.lines(`plane ${look(target)}${crowded ? " faint" : ""}`, own);
    }
    if (crowded) return;
    const reach = (plot.view[1] - plot.view[0]) / 18;
    items.forEach(({ half: { normal }, target, name }, i) => {
      if (!edges[i].length) return;
      // Always the same end of the line, or the name would jump as the line turns.
      const [dx, dy] = minus(edges[i][1], edges[i][0]);
      const foot = between(edges[i], dx * normal[1] > dy * normal[0] ? 0.92 : 0.08);
      plot.arrow(look(target), foot, plus(foot, scaled(normal, reach / length(normal))));
      plot.label(look(target), name, foot, 6);
    });
  }

  /** The cone, then the cases' planes, for two weights. Returns the cone and its polygon. */
  function weightSpace(plot, items, { bias, ties, nameOf }) {
    const cone = Notes.maths.cone(items, bias, ties);
    const halves = items.map((item) => rightSide(signedInput(item, bias)));
    const polygon = cone.kind === "empty" ? [] : plot.region("tint feasible", halves);
    planes(
      plot,
      items.map(({ target }, i) => ({ half: halves[i], target, name: nameOf(i) })),
    );
    if (cone.kind === "origin") plot.points("solid feasible", [[0, 0]]);
    if (cone.kind === "ray" || cone.kind === "line") plot.lines("thick feasible", [polygon]);
    return { cone, polygon };
  }

  function describeCone({ kind, edges }) {
    if (kind === "empty") return "The cone is empty: no weights get every case right.";
    if (kind === "wedge") {
      const angle = (2 * Math.asin(length(minus(...edges)) / 2) * 180) / Math.PI;
      return `The feasible cone is a wedge of ${Notes.text.number(angle, 3)}°.`;
    }
    const shapes = {
      everything: "all of weight space",
      "half-space": "half of weight space",
      line: "only a line",
      ray: "only a ray",
      origin: "only the origin",
    };
    return `The feasible cone is ${shapes[kind]}.`;
  }

  /** A line of small print that says what the marks mean. Each entry is [look, meaning]. */
  function key(...entries) {
    const { html } = Notes.dom;
    const entry = ([mark, meaning]) => html("span", {}, html("i", { class: mark }), meaning);
    return html("p", { class: "key" }, ...entries.map(entry));
  }

  const FEASIBLE_KEY = ["tint feasible", "feasible"];
  const CASES_KEY = [
    ["solid positive", "target 1"],
    ["hollow negative", "target 0"],
    ["ring clash", "wrong"],
    ["tint positive", "outputs 1"],
  ];

  return {
    look,
    between,
    cases,
    boundary,
    planes,
    weightSpace,
    describeCone,
    key,
    CASES_KEY,
    FEASIBLE_KEY,
  };
})();
