// The reader separates the emails by hand, and sees what that does to the three numbers.
"use strict";

Notes.emails.modes.hand = (ui, { examples, start }) => {
  const { emails } = Notes;
  const { html, row, panels, readout, setText } = Notes.dom;
  const say = Notes.words("be-the-perceptron");
  const MOST = [3, 3, 20];
  let w = start;
  let before = start; // the weights as they were before the latest drag or key press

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
    writeFormula();
    const tied = examples.find((email) => emails.activation(w, email) === 0);
    words.classList.toggle("solved", !wrong.length);
    words.show([
      say(wrong.length ? "count" : "solved", { n: wrong.length }),
      emails.whyNoLine(plot, w) ?? (tied && say("on the line", { x: tied.x })),
    ]);
  }

  const beside = html("div", { class: "beside sliders" }, formula, ...sliders, words);
  return { parts: [row(reset, emails.key()), panels(plot.element, beside)], draw };
};
