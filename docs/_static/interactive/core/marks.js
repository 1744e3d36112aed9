// How examples, planes, boundaries and cones look, the same in every figure.
"use strict";

Notes.marks = (() => {
  const { plus, minus, scaled, length, correctSide, signedInput } = Notes.maths;
  const say = Notes.words("core");
  const FEW = 12; // any more examples than this, and names and arrows would hide them
  const look = (label) => (label ? "positive" : "negative");
  const between = ([from, to], share) => plus(from, scaled(minus(to, from), share));

  /** Each item is { at, label, name, wrong }. */
  function examples(plot, items) {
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
      where(({ label }) => !label),
      "square",
      radius * 0.9,
    );
    plot.points(
      "solid positive",
      where(({ label }) => label),
      "circle",
      radius,
    );
    if (items.length > FEW) return;
    for (const { at, label, name } of items) plot.label(look(label), name, at, 15);
  }

  /** The edge of the half-plane that outputs 1, which is tinted. */
  function boundary(plot, half) {
    plot.region("tint positive", [half]);
    plot.lines("boundary weights", [plot.edge(half)]);
  }

  /** Each item is { half, label, name }. Small arrows point to the correct sides. */
  function planes(plot, items) {
    const crowded = items.length > FEW;
    const edges = items.map(({ half }) => plot.edge(half));
    for (const label of [0, 1]) {
      const own = edges.filter((_, i) => items[i].label === label);
      plot.lines(`plane ${look(label)}${crowded ? " faint" : ""}`, own);
    }
    if (crowded) return;
    const reach = (plot.view[1] - plot.view[0]) / 18;
    items.forEach(({ half: { normal }, label, name }, i) => {
      if (!edges[i].length) return;
      // Always the same end of the line, or the name would jump as the line turns.
      const [dx, dy] = minus(edges[i][1], edges[i][0]);
      const foot = between(edges[i], dx * normal[1] > dy * normal[0] ? 0.92 : 0.08);
      plot.arrow(look(label), foot, plus(foot, scaled(normal, reach / length(normal))));
      if (name) plot.label(look(label), name, foot, 6);
    });
  }

  /** The cone, then the examples' planes, for two weights. Returns the cone and its polygon. */
  function weightSpace(plot, items, { bias, ties, nameOf }) {
    const cone = Notes.maths.cone(items, bias, ties);
    const halves = items.map((item) => correctSide(signedInput(item, bias)));
    const polygon = cone.kind === "empty" ? [] : plot.region("tint feasible", halves);
    planes(
      plot,
      items.map(({ label }, i) => ({ half: halves[i], label, name: nameOf(i) })),
    );
    if (cone.kind === "origin") plot.points("solid feasible", [[0, 0]]);
    if (cone.kind === "ray" || cone.kind === "line") plot.lines("thick feasible", [polygon]);
    return { cone, polygon };
  }

  function describeCone({ kind, edges }) {
    if (kind !== "wedge") return say(`cone ${kind}`);
    const angle = (2 * Math.asin(length(minus(...edges)) / 2) * 180) / Math.PI;
    return say("cone wedge", { angle: Notes.text.number(angle, 3) });
  }

  /** A line of small print that says what the marks mean. Each entry is [look, meaning]. */
  function key(...entries) {
    const { html } = Notes.dom;
    const entry = ([mark, meaning]) => html("span", {}, html("i", { class: mark }), meaning);
    return html("p", { class: "key" }, ...entries.map(entry));
  }

  const FEASIBLE_KEY = ["tint feasible", say("feasible")];
  const EXAMPLES_KEY = [
    ["solid positive", say("label 1")],
    ["hollow negative", say("label 0")],
    ["ring clash", say("misclassified")],
    ["tint positive", say("outputs 1")],
  ];

  return {
    look,
    between,
    examples,
    boundary,
    planes,
    weightSpace,
    describeCone,
    key,
    EXAMPLES_KEY,
    FEASIBLE_KEY,
  };
})();
