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
  const hasProduct = ui.mode === "product";
  let w, theta;

  /** Takes weights as the package gives them, with the bias last. */
  function setUnit(unit) {
    w = [unit[0], unit[1], hasProduct ? unit[2] : 0];
    theta = -unit.at(-1);
  }

  const features = (x) => (hasProduct ? maths.withProduct(x) : x);
  const solution = () => gate.weights;
  const terms = (counts) =>
    counts.flatMap((count, j) => (count ? [subscripted("w", j)] : [])).join(" + ") || "0";
  const relation = (label) => (label ? "≥" : "<");

  const judged = () =>
    gate.examples.map(({ x, label }) => {
      const total = maths.dot(w, features(x));
      return { x, label, total, name: x.join(""), wrong: maths.isWrong(total - theta, label) };
    });

  function relabel(i) {
    const labels = gate.examples.map(({ label }, k) => (k === i ? 1 - label : label));
    gate = gates.find(({ examples }) => examples.every(({ label }, k) => label === labels[k]));
  }

  /** The demands of one class added up. The witness gives each of them the same share. */
  function added(examples, label) {
    const own = examples.filter((item, i) => item.label === label && gate.witness[i] > 0);
    const counts = own.map(({ x }) => features(x)).reduce(maths.plus);
    return (
      `${listed(own.map(({ name }) => name))} add up to ` +
      `${terms(counts)} ${relation(label)} ${own.length}θ.`
    );
  }

  function explain(examples) {
    const failing = examples.filter(({ wrong }) => wrong).map(({ name }) => name);
    const score = failing.length
      ? `${4 - failing.length} of the 4 demands hold${failing.length === 3 ? "s" : ""}. ` +
        `The unit gets ${listed(failing)} wrong.`
      : `All 4 demands hold: this unit computes ${gate.name}.`;
    if (!gate.witness) return [score];
    const moral = hasProduct
      ? "Only one sum has w₃ in it, so the contradiction is gone."
      : "That is a contradiction: no weights can satisfy both.";
    return [score, `The demands of ${added(examples, 1)}`, `Those of ${added(examples, 0)}`, moral];
  }

  const lines = gate.examples.map(({ x }, i) => {
    const label = ui.button(
      () => String(gate.examples[i].label),
      () => relabel(i),
    );
    ui.sync(() =>
      label.setAttribute("aria-label", `Label of ${x.join("")}: ${gate.examples[i].label}`),
    );
    const cells = [html("td"), html("td"), html("td")];
    const name = html("th", { scope: "row" }, x.join(""));
    return { cells, element: html("tr", {}, name, html("td", {}, label), ...cells) };
  });

  function fillTable(examples) {
    examples.forEach(({ x, label, total, wrong }, i) => {
      const texts = [
        `${terms(features(x))} ${relation(label)} θ`,
        `${number(total)} ${relation(label)} ${number(theta)}`,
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
  const heads = ["example", "label", "demand", "now", "holds"].map((t) =>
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
        ui.button("Show weights that work", () => {
          if (!solution()) return `There are none for ${gate.name}. Add the input x₁x₂ first.`;
          return setUnit(solution());
        }),
      ),
      panels(data.element, weights.element),
      marks.key(...marks.EXAMPLES_KEY, marks.FEASIBLE_KEY),
      panels(sliders, table),
      words,
    ],
    draw() {
      const [examples, witness] = [judged(), hasProduct ? null : gate.witness];
      gatesPlots.dataSpace(data, examples, { w, theta }, witness);
      gatesPlots.weightSpace(weights, examples, { w, theta }, witness);
      fillTable(examples);
      words.show(explain(examples));
    },
  };
});
