// The parts of the shifted patterns figure: a strip to paint, bars of weights, a stack of shifts.
"use strict";

Notes.strips = (() => {
  const { html, row } = Notes.dom;
  const { number } = Notes.text;

  /** A row of pixels that toggle. Dragging along it paints; the arrow keys move along it. */
  function paintable(ui, name, look, strip) {
    let ink = null;
    const paint = (j, value) =>
      ui.act(group, () => {
        strip()[j] = value;
      });
    const pixels = strip().map((_, j) => {
      const pixel = html(
        "button",
        { type: "button", "aria-label": `${name}, pixel ${j + 1}`, tabindex: j ? -1 : 0 },
        String(j + 1),
      );
      ui.sync(() => pixel.setAttribute("aria-pressed", strip()[j] === 1));
      // A drag has painted its first pixel already.
      pixel.addEventListener(
        "click",
        (event) => (!ink?.spread || event.detail === 0) && paint(j, 1 - strip()[j]),
      );
      pixel.addEventListener("pointerdown", () => {
        ink = { from: j, value: 1 - strip()[j] };
      });
      pixel.addEventListener("focus", () =>
        pixels.forEach((other) => {
          other.tabIndex = other === pixel ? 0 : -1;
        }),
      );
      pixel.addEventListener("keydown", (event) => {
        const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (way) pixels.at((j + way) % pixels.length).focus();
      });
      return pixel;
    });
    const group = html(
      "div",
      { class: `strip ${look}`, role: "toolbar", "aria-label": `Pattern ${name}` },
      ...pixels,
    );
    group.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (!buttons) ink = null;
      const j = pixels.indexOf(document.elementFromPoint(clientX, clientY));
      if (!ink || j < 0 || (j === ink.from && !ink.spread)) return;
      ink.spread = true;
      for (const painted of [ink.from, j]) paint(painted, ink.value);
    });
    return row(html("b", { class: look, "aria-hidden": true }, name), group);
  }

  /** Bars whose ends can be dragged. `weights()` lists them, and `set(j, value)` changes one. */
  function bars(ui, { name, title, across, weights, set, select }) {
    const plot = new Notes.Plot(name, 160);
    plot.grain = 1;
    const end = (value, j) => [j + 1, value];
    Notes.dragging.attach(plot, ui, {
      grips: () =>
        weights().map((value, j) => ({
          at: end(value, j),
          select: () => select(j),
          move: ([, height]) => set(j, height),
        })),
    });

    function draw() {
      const values = weights();
      const reach = 1.6 * Math.max(4, ...values.map(Math.abs));
      if (!ui.isDragging) plot.view = [0.3, values.length + 0.7, -reach, reach];
      const description = Notes.text.vector(values);
      plot.draw({ title, description, axes: [across, "weight"], whole: true }, () => {
        plot.lines(
          "stem weights",
          values.map((value, j) => [end(0, j), end(value, j)]),
        );
        plot.points("solid weights", values.map(end));
        values.forEach((value, j) => {
          const [x, y] = plot.toScreen(end(value, j));
          plot.put("text", { class: "small", x, y: y + (value < 0 ? 13 : -12) }, number(value, 3));
        });
      });
    }

    return { element: plot.element, draw };
  }

  const [CELL, ROW, TOP] = [10, 13, 22];

  /** Every shift with its weighted sum, as a bar from the threshold, and the column totals. */
  function stack(plot, { name, look, shifts, sums, wrong, theta, extent }) {
    const total = Notes.maths.sum(sums);
    const picture = {
      title: `Shifts of ${name}: each must be ${look === "positive" ? "at least" : "under"} θ`,
      description: `The weighted sums are ${sums.map((v) => number(v)).join(", ")}.`,
    };
    const foot = TOP + ROW * shifts.length;
    const across = (value) => 226 + (104 * (value - extent[0])) / (extent[1] - extent[0] || 1);
    const write = (style, x, y, text) => plot.put("text", { class: style, x, y }, text);
    const box = (x, k, width) => `M${x},${TOP + ROW * k + 1.5}h${width}v${ROW - 3}h${-width}z`;
    plot.draw(picture, () => {
      for (const [value, style] of [
        [0, "off"],
        [1, `solid ${look}`],
      ]) {
        const cells = shifts.flatMap((strip, k) =>
          strip.map((pixel, j) => (pixel === value ? box(4 + CELL * j, k, CELL - 1.5) : "")),
        );
        plot.put("path", { class: `cells ${style}`, d: cells.join("") });
      }
      sums.forEach((value, k) => {
        const y = TOP + ROW * (k + 0.5);
        plot.put("path", {
          class: `bar ${look}`,
          d: box(across(theta), k, across(value) - across(theta)),
        });
        write("small end sum", 202, y, number(value));
        write(`small ${wrong[k] ? "clash" : "feasible"}`, 213, y, wrong[k] ? "✗" : "✓");
      });
      plot.put("path", {
        class: "line boundary weights",
        d: `M${across(theta)},${TOP - 3}V${foot}`,
      });
      write("weights", across(theta), 10, "θ");
      write("tick", 84, 10, "pixels");
      write("tick end", 202, 10, "sum");
      shifts
        .reduce(Notes.maths.plus)
        .forEach((count, j) =>
          write(count > 9 ? "tiny" : "small", 8.2 + CELL * j, foot + 12, String(count)),
        );
      write("bold end total", 202, foot + 12, number(total));
      write("tick start", 209, foot + 12, "in total");
    });
  }

  return { paintable, bars, stack };
})();
