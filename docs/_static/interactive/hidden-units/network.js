// The network with its current weights, and the curve that its hidden units use.
"use strict";

Notes.hiddenNetwork = (() => {
  const { text } = Notes;
  const { between } = Notes.marks;
  const say = Notes.words("hidden-units");
  const RADIUS = 14;
  const LEVELS = [32, 102];
  const [INPUTS, HIDDEN] = [22, 176].map((x) => LEVELS.map((y) => [x, y]));
  const OUTPUT = [300, 67];
  const written = (weight) => (weight === undefined ? "?" : text.number(weight, 3));

  /** `output` is missing when no weights work. */
  function drawNetwork(plot, units, output) {
    const write = (look, [x, y], words) => plot.put("text", { class: look, x, y }, words);
    const links = [
      ...units.flatMap((w, k) => INPUTS.map((from, j) => [from, HIDDEN[k], w[j], j === k])),
      ...HIDDEN.map((from, k) => [from, OUTPUT, output?.[k], true]),
    ];
    const description = say(output ? "network described" : "network unfinished", {
      first: units[0],
      second: units[1],
      output,
    });
    function neuron([cx, cy], name, bias, side) {
      plot.put("circle", { class: "knob muted", cx, cy, r: RADIUS });
      write("", [cx, cy], name);
      if (side) write("small", [cx, cy + side * 23], say("bias", { bias: written(bias) }));
    }
    plot.draw({ title: say("network"), description }, () => {
      for (const [from, to, weight] of links) {
        const look = `link${weight ? "" : " idle"}`;
        const width = 0.8 + 0.7 * Math.abs(weight ?? 0);
        plot.put("path", { class: look, d: `M${from}L${to}`, "stroke-width": width });
      }
      for (const [from, to, weight, isStraight] of links) {
        write("label weight", between([from, to], isStraight ? 0.5 : 0.72), written(weight));
      }
      INPUTS.forEach((at, j) => neuron(at, text.subscripted("x", j)));
      HIDDEN.forEach((at, k) => neuron(at, text.subscripted("h", k), units[k][2], 2 * k - 1));
      neuron(OUTPUT, "", output?.[2], 1);
      write("small", [OUTPUT[0], OUTPUT[1] - 23], say("output"));
    });
  }

  function drawCurve(plot, name, curve) {
    plot.view = [-3.2, 3.2, -1.35, 1.35];
    const inputs = Array.from({ length: 65 }, (_, k) => k / 20 + 1e-9);
    // In two halves, so that a step has no riser.
    const halves = [-1, 1].map((side) => inputs.map((a) => [side * a, curve(side * a)]));
    const heading = { title: say(`${name} title`), description: say(`${name} described`) };
    plot.draw({ ...heading, axes: [say("activation"), say("output")], whole: true }, () =>
      plot.lines("boundary weights", halves),
    );
  }

  return { drawNetwork, drawCurve };
})();
