// The four inequalities of any gate, and the contradiction in those of XNOR and XOR.
"use strict";

Notes.figure("gates", (ui, { gates, first, start }) => {
  const { maths, marks, dragging, gatesPlots } = Notes;
  const { html, row, panels, readout, setText } = Notes.dom;
  const { number, vector, subscripted, listed } = Notes.text;
  const say = Notes.words("gates");
  const RANGE = { min: -3, max: 3, step: 0.25 };
  const hasProduct = ui.mode === "product";
  const symbols = start.map((_, j) => (j < start.length - 1 ? subscripted("w", j) : "b"));
  const [data, slice] = [new Notes.Plot("data"), new Notes.Plot("weights")];
  data.view = [-0.6, 1.6, -0.6, 1.6];
  Object.assign(slice, { view: [-3.3, 3.3, -3.3, 3.3], grain: RANGE.step, range: RANGE });
  let gate = gates[first];
  let w = start;
  let [showsWhy, showsSlice] = [false, false];

  const input = (x) => [...(hasProduct ? maths.withProduct(x) : x), 1];

  /** Such as "w₁ + w₂ + 2b ≥ 0", from how many times each weight is counted. */
  function inequality(counts, label) {
    const terms = counts.flatMap((n, j) => (n ? [`${n > 1 ? n : ""}${symbols[j]}`] : []));
    return `${terms.join(" + ")} ${label ? "≥" : "<"} 0`.replaceAll(" ", "\u00a0");
  }

  const judged = () =>
    gate.examples.map(({ x, label }) => {
      const activation = maths.dot(w, input(x));
      return { x, label, activation, name: vector(x), wrong: maths.isWrong(activation, label) };
    });

  function choose(wanted) {
    [gate, showsWhy] = [wanted, false];
  }

  function relabel(i) {
    const labels = gate.examples.map(({ label }, k) => (k === i ? 1 - label : label));
    choose(gates.find(({ examples }) => examples.every(({ label }, k) => label === labels[k])));
  }

  function solve() {
    if (gate.weights) w = gate.weights;
    else showsWhy = true;
  }

  /** The inequalities of one label added up. The witness gives each of them the same share. */
  function added(examples, label) {
    const own = examples.filter((item, i) => item.label === label && gate.witness[i] > 0);
    const sum = inequality(own.map(({ x }) => input(x)).reduce(maths.plus), label);
    return say("added", { names: listed(own.map(({ name }) => name)), sum });
  }

  function explain(examples) {
    const failing = examples.filter(({ wrong }) => wrong).map(({ name }) => name);
    const score = failing.length
      ? say("some fail", { n: failing.length, names: listed(failing) })
      : say("all hold", { gate: gate.name });
    if (!showsWhy) return [score];
    return [added(examples, 1), added(examples, 0), say("contradiction", { gate: gate.name })];
  }

  const lines = gate.examples.map(({ x }, i) => {
    const label = () => gate.examples[i].label;
    const button = ui.button(
      () => String(label()),
      () => relabel(i),
    );
    ui.sync(() => {
      button.setAttribute("aria-label", say("label of", { x, label: label() }));
      button.className = marks.look(label());
    });
    const cells = [html("td"), html("td"), html("td")];
    const name = html("th", { scope: "row" }, vector(x));
    return { cells, element: html("tr", {}, name, html("td", {}, button), ...cells) };
  });

  function fillTable(examples) {
    examples.forEach(({ x, label, activation, wrong }, i) => {
      const texts = [inequality(input(x), label), number(activation), say(wrong ? "no" : "yes")];
      texts.forEach((text, k) => setText(lines[i].cells[k], text));
      lines[i].cells[2].className = wrong ? "clash" : "feasible";
    });
  }

  const grip = dragging.vectorGrip(slice, ui, {
    name: "weights",
    get: () => w.slice(0, 2),
    set: (point) => (w = [...point, ...w.slice(2)]),
  });
  dragging.attach(slice, ui, { grips: () => [grip()] });

  const sliders = symbols.map((symbol, j) =>
    ui.slider(
      symbol,
      () => w[j],
      (value) => (w = w.with(j, value)),
      RANGE,
    ),
  );
  const heads = ["input", "label", "inequality", "value", "holds"].map((head) =>
    html("th", { scope: "col" }, say(head)),
  );
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...lines.map(({ element }) => element)),
  );
  const top = row(
    ui.select(
      say("gate"),
      gates.map(({ name }) => name),
      () => gates.indexOf(gate),
      (k) => choose(gates[k]),
    ),
    ui.button(say("solve"), solve),
  );
  if (!hasProduct) {
    top.append(
      ui.checkbox(
        say("show slice"),
        () => showsSlice,
        (on) => (showsSlice = on),
      ),
    );
  }
  const words = readout("verdict");
  const controls = html(
    "div",
    { class: "beside" },
    html("div", { class: "sliders" }, ...sliders),
    table,
  );
  const pictures = panels(data.element, slice.element, controls);
  return {
    parts: [top, pictures, marks.key(...marks.EXAMPLES_KEY), words],
    draw() {
      const examples = judged();
      const witness = showsWhy ? gate.witness : null;
      gatesPlots.dataSpace(data, examples, w, witness);
      slice.element.hidden = !showsSlice;
      pictures.classList.toggle("with-slice", showsSlice);
      if (showsSlice) gatesPlots.slice(slice, examples, w, gate.witness !== null);
      fillTable(examples);
      words.show(explain(examples));
    },
  };
});
