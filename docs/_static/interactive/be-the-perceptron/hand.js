// The reader separates the emails by hand, and sees what that does to the three numbers.
"use strict";

Notes.emails.modes.hand = (ui, { examples, start }) => {
  const { emails } = Notes;
  const { html, row, panels, readout, setText } = Notes.dom;
  const say = Notes.words("be-the-perceptron");
  const MOST = [3, 3, 20];
  let w = start;
  let before = start; // the weights as they were before the latest drag or key press
  let effect = null; // the key of a sentence on what that did to the line

  const plot = emails.plot();
  const set = (next) => (w = next);
  const [line, grips] = emails.movableLine(plot, ui, { get: () => w, set, most: MOST });
  Notes.dragging.attach(plot, ui, { grips });

  const sliders = ["w₁", "w₂", "b"].map((name, j) =>
    ui.slider(
      name,
      () => w[j],
      (value) => set(w.with(j, value)),
      { min: -MOST[j], max: MOST[j], step: 0.1 },
    ),
  );
  const reset = ui.button(say("reset"), () => {
    set(start);
    line.goHome();
  });
  const numbers = w.map(() => html("b"));
  const sum = html("span", {}, numbers[0], " x₁ ", numbers[1], " x₂ ", numbers[2]);
  const formula = html("p", { class: "formula" }, say("activation is"), " ", sum);
  const words = readout("verdict");

  function effectOfChange() {
    const { dot, onPaper } = Notes.maths;
    const [old, arrow] = [before, w].map((weights) => weights.slice(0, 2));
    if (String(old) === String(arrow)) return "slid";
    if (!onPaper(dot([-old[1], old[0]], arrow))) return "not turned";
    return w[2] === before[2] ? "turned" : "turned in place";
  }

  function writeFormula() {
    numbers.forEach((number, j) => {
      const sign = j ? (w[j] < 0 ? "− " : "+ ") : w[j] < 0 ? "−" : "";
      setText(number, sign + Math.abs(w[j]).toFixed(1));
      number.classList.toggle("changed", ui.isDragging && w[j] !== before[j]);
    });
    if (!ui.isDragging) before = w;
  }

  function draw() {
    const wrong = emails.misclassified(examples, w);
    emails.draw(plot, examples, { w, wrong }, () => {
      line.drawArrow();
      if (w !== start) return;
      plot.label("muted small", say("drag to turn"), line.arrow().tip, 10);
      plot.label("muted small", say("drag to slide"), [-w[2] / w[0], 1.2], 6);
    });
    if (w === start) effect = null;
    else if (String(w) !== String(before)) effect = effectOfChange();
    writeFormula();
    const tied = examples.find((email) => emails.activation(w, email) === 0);
    words.classList.toggle("solved", !wrong.length);
    words.show([
      say(wrong.length ? "count" : "solved", { n: wrong.length }),
      emails.whyNoLine(plot, w) ?? (tied && say("on the line", { x: tied.x })),
      effect && !emails.whyNoLine(plot, w) && say(effect),
    ]);
  }

  const beside = html("div", { class: "beside sliders" }, formula, ...sliders, words);
  return { parts: [row(reset, emails.key()), panels(plot.element, beside)], draw };
};
