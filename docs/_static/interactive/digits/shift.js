// The trained weights stay where they are, while the image moves over them.
"use strict";

Notes.digits.shift = (ui, { weights, others, tested, shifts, percents }) => {
  const { digits } = Notes;
  const { row, panels, readout } = Notes.dom;
  const { SIDE } = digits;
  const say = Notes.words("digits");
  const [min, max] = [shifts[0], shifts.at(-1)];
  let [shift, shown] = [0, 0];

  const weighing = digits.equationPlot("weighing");
  const chart = new Notes.Plot("accuracy", 140);
  chart.view = [min - 0.6, max + 0.6, 0, 118];
  Object.assign(chart.frame, { left: 4, right: 280, bottom: 106 });
  const words = readout("reading");

  const shifted = (pixels) =>
    pixels.map((_, j) => pixels[j - (j % SIDE) + ((j - shift + SIDE) % SIDE)]);

  function drawChart(description) {
    const write = (look, at, down, text) => {
      const [x, y] = chart.toScreen(at);
      chart.put("text", { class: look, x, y: y + down }, text);
    };
    chart.draw({ title: say("accuracy", { n: tested }), description }, () => {
      shifts.forEach((k) => {
        const percent = percents[k - min];
        const [left, right] = [k - 0.36, k + 0.36];
        const look = k === shift ? "bold" : "muted small";
        chart.polygon(k === shift ? "bar weights" : "off", [
          [left, 0],
          [right, 0],
          [right, percent],
          [left, percent],
        ]);
        write(look, [k, percent], -9, say("percent", { percent }));
        write(look, [k, 0], 10, Notes.text.number(k));
      });
      chart.lines("guide muted", [chart.view.slice(0, 2).map((x) => [x, 50])]);
      write("muted small start", [max + 0.7, 50], 0, say("guessing"));
      write("name", [(min + max) / 2, 0], 26, say("shift axis"));
    });
  }

  function draw() {
    const { x, label } = others[shown];
    const overall = say("overall", { shift, percent: percents[shift - min], n: tested });
    digits.weigh(weighing, weights, shifted(x));
    drawChart(overall);
    words.show([...digits.verdict(weights, { x: shifted(x), label }), overall]);
  }

  const controls = row(
    ui.slider(
      say("shift"),
      () => shift,
      (next) => (shift = next),
      { min, max, step: 1 },
    ),
    ui.button(say("another"), () => void (shown = (shown + 1) % others.length)),
  );
  return { parts: [controls, panels(weighing.element, chart.element), words, digits.key()], draw };
};
