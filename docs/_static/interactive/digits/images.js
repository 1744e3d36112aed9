// Drawing lists of 64 numbers as images, and sums of them.
"use strict";

Notes.digits = (() => {
  const { dot } = Notes.maths;
  const say = Notes.words("digits");
  const [SIDE, FULL_INK] = [8, 16];
  const largest = (values) => Math.max(...values.map(Math.abs));
  const digit = (label) => (label ? 3 : 7);
  const activation = (w, pixels) => dot(w, [...pixels, 1]);

  /** Ink is drawn in the colour of text. Other numbers are blue or orange, in full at `most`. */
  function image(plot, { values, most, left, top, size }) {
    const cell = size / SIDE;
    values.slice(0, SIDE * SIDE).forEach((value, j) => {
      if (!value) return;
      const [x, y] = [left + cell * (j % SIDE), top + cell * Math.floor(j / SIDE)];
      plot.put("path", {
        class: `solid pixel ${most ? Notes.marks.look(value > 0) : "weights"}`,
        d: `M${x},${y}h${cell}v${cell}h${-cell}z`,
        "fill-opacity": Math.abs(value) / (most ?? FULL_INK),
      });
    });
    plot.put("rect", { class: "frame", x: left, y: top, width: size, height: size });
  }

  const equationPlot = (name) => new Notes.Plot(name, 120);

  /** Three named images in a row, with `sign` and "=" between them. */
  function equation(plot, heading, sign, terms) {
    const [size, pitch, top] = [96, 121, 2];
    plot.draw(heading, () => {
      terms.forEach((term, k) => {
        const left = 1 + k * pitch;
        image(plot, { ...term, left, top, size });
        plot.put("text", { class: "name", x: left + size / 2, y: top + size + 12 }, term.name);
        const between = { class: "sign", x: left + (size + pitch) / 2, y: top + size / 2 };
        if (k < 2) plot.put("text", between, [sign, "="][k]);
      });
    });
  }

  /** An image times the weights, pixel by pixel. */
  function weigh(plot, w, pixels) {
    const products = pixels.map((ink, j) => ink * w[j]);
    equation(plot, { title: say("weighing"), description: say("weighing described") }, "×", [
      { name: say("image"), values: pixels },
      { name: say("weights"), values: w, most: largest(w) },
      { name: say("products"), values: products, most: largest(products) },
    ]);
  }

  /** What the perceptron says. A `label`, if there is one, tells whether it is correct. */
  function verdict(w, { x, label }) {
    const total = activation(w, x);
    const says = digit(total >= 0);
    const key = label === undefined ? "says" : says === digit(label) ? "correct" : "incorrect";
    return [
      say(key, { says, digit: digit(label) }),
      say(total >= 0 ? "not negative" : "negative", { activation: total, bias: w.at(-1) }),
    ];
  }

  const key = () =>
    Notes.marks.key(["swatch positive", say("toward 3")], ["swatch negative", say("toward 7")]);

  return { SIDE, FULL_INK, largest, image, equationPlot, equation, weigh, verdict, key };
})();
