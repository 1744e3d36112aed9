// The four inequalities of any gate, and the contradiction in those of XNOR and XOR.
"use strict";

Notes.figure("gates", (ui, { gates, first, start }) => {
  const { maths, marks, dragging, gatesPlots } = Notes;
  const { html, row, panels, readout, setText } = Notes.dom;
  const { number, subscripted, listed } = Notes.text;
  const RANGE = { min: -3, max: 3, step: 0.25 };
  const [data, weights] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  data.view = [-0.5, 1.5, -0.5, 1.5];
  weights.view = [-3.3, 3.3, -3.3, 3.3];
  weights.grain = RANGE.step;
  let gate = gates[first];
  let hasProduct = false;
  let w, theta;

  /** Takes weights as the package gives them, with the bias last. */
  function setUnit(unit) {
    w = [unit[0], unit[1], hasProduct ? unit[2] : 0];
    theta = -unit.at(-1);
  }

  const features = (x) => (hasProduct ? maths.withProduct(x) : x);
  const solution = () => (hasProduct ? gate.weightsWithProduct : gate.weights);
  const terms = (counts) =>
    counts.flatMap((count, j) => (count ? [subscripted("w", j)] : [])).join(" + ") || "0";
  const relation = (target) => (target ? "≥" : "<");

  const judged = () =>
    gate.cases.map(({ x, target }) => {
      const total = maths.dot(w, features(x));
      return { x, target, total, name: x.join(""), wrong: maths.isWrong(total - theta, target) };
    });

  function relabel(i) {
    const targets = gate.cases.map(({ target }, k) => (k === i ? 1 - target : target));
    gate = gates.find(({ cases }) => cases.every(({ target }, k) => target === targets[k]));
  }

  /** The demands of one class added up. The witness gives each of them the same share. */
  function added(cases, target) {
    const own = cases.filter((item, i) => item.target === target && gate.witness[i] > 0);
    const counts = own.map(({ x }) => features(x)).reduce(maths.plus);
    return (
      `${listed(own.map(({ name }) => name))} add up to ` +
      `${terms(counts)} ${relation(target)} ${own.length}θ.`
    );
  }

  function explain(cases) {
    const failing = cases.filter(({ wrong }) => wrong).map(({ name }) => name);
    const score = failing.length
      ? `${4 - failing.length} of the 4 demands hold${failing.length === 3 ? "s" : ""}. ` +
        `The unit gets ${listed(failing)} wrong.`
      : `All 4 demands hold: this unit computes ${gate.name}.`;
    if (!gate.witness) return [score];
    const moral = hasProduct
      ? "Only one sum has w₃ in it, so the contradiction is gone."
      : "That is a contradiction: no weights can satisfy both.";
    return [score, `The demands of ${added(cases, 1)}`, `Those of ${added(cases, 0)}`, moral];
  }

  const lines = gate.cases.map(({ x }, i) => {
    const target = ui.button(
      () => String(gate.cases[i].target),
      () => relabel(i),
    );
    ui.sync(() =>
      target.setAttribute("aria-label", `Target of ${x.join("")}: ${gate.cases[i].target}`),
    );
    const cells = [html("td"), html("td"), html("td")];
    const name = html("th", { scope: "row" }, x.join(""));
    return { cells, element: html("tr", {}, name, html("td", {}, target), ...cells) };
  });

  function fillTable(cases) {
    cases.forEach(({ x, target, total, wrong }, i) => {
      const texts = [
        `${terms(features(x))} ${relation(target)} θ`,
        `${number(total)} ${relation(target)} ${number(theta)}`,
        wrong ? "✗ no" : "✓ yes",
      ];
      texts.forEach((text, k) => setText(lines[i].cells[k], text));
      lines[i].cells[2].className = wrong ? "clash" : "feasible";
    });
  }

  setUnit(start);
  const grip = dragging.vectorGrip(weights, ui, {
    name: "weights",
    label: "The weights",
    get: () => w.slice(0, 2),
    set: (point) => {
      w = [...point, w[2]];
    },
  });
  dragging.attach(weights, ui, { grips: () => [grip()] });

  const slider = (j) =>
    ui.slider(
      subscripted("w", j),
      () => w[j],
      (v) => {
        w[j] = v;
      },
      RANGE,
    );
  const heads = ["case", "target", "demand", "now", "holds"].map((t) =>
    html("th", { scope: "col" }, t),
  );
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...lines.map(({ element }) => element)),
  );
  const sliders = html(
    "div",
    { class: "sliders" },
    slider(0),
    slider(1),
    ui.shownIf(() => hasProduct, slider(2)),
    ui.slider(
      "θ",
      () => theta,
      (v) => {
        theta = v;
      },
      RANGE,
    ),
  );
  const words = readout("verdict");
  return {
    parts: [
      row(
        ui.select(
          "Gate",
          gates.map(({ name }) => name),
          () => gates.indexOf(gate),
          (k) => {
            gate = gates[k];
          },
        ),
        ui.checkbox(
          "Add the input x₁x₂",
          () => hasProduct,
          (on) => {
            [hasProduct, w[2]] = [on, 0];
          },
        ),
        ui.button("Show weights that work", () => {
          if (!solution()) return `There are none for ${gate.name}. Add the input x₁x₂ first.`;
          return setUnit(solution());
        }),
      ),
      panels(data.element, weights.element),
      marks.key(...marks.CASES_KEY, marks.FEASIBLE_KEY),
      panels(sliders, table),
      words,
    ],
    draw() {
      const [cases, witness] = [judged(), hasProduct ? null : gate.witness];
      gatesPlots.dataSpace(data, cases, { w, theta }, witness);
      gatesPlots.weightSpace(weights, cases, { w, theta }, witness);
      fillTable(cases);
      words.show(explain(cases));
    },
  };
});
