// The parts of the shifted patterns figure. A pattern is { name, look, pixels, shifts }.
"use strict";

Notes.strips = (() => {
  const { html, row } = Notes.dom;
  const { number, vector } = Notes.text;
  const { sum, plus } = Notes.maths;
  const say = Notes.words("shifted-patterns");
  const [LEFT, CELL] = [26, 19];
  const middle = (j) => LEFT + CELL * (j + 0.5);
  const write = (plot, look, x, y, text) => plot.put("text", { class: look, x, y }, text);

  /** Strips of pixels, one under another. */
  function cells(plot, look, strips, top, height) {
    const box = (j, k) =>
      `M${LEFT + CELL * j + 1},${top + height * k + 1}h${CELL - 2}v${height - 2}h${2 - CELL}z`;
    ["off", `solid ${look}`].forEach((style, value) => {
      const boxes = strips.flatMap((strip, k) =>
        strip.map((pixel, j) => (pixel === value ? box(j, k) : "")),
      );
      plot.put("path", { class: `cells ${style}`, d: boxes.join("") });
    });
  }

  /** A pattern at one shift. A bracket joins each pair of neighbours that are both on. */
  function shifted(plot, { name, look, shifts }, shift, top, showsPairs) {
    const strip = shifts[shift];
    write(plot, `${look} bold`, 12, top + 12, name);
    cells(plot, look, [strip], top, 24);
    strip.forEach((pixel, j) => {
      const next = (j + 1) % strip.length;
      write(plot, "tick", middle(j), top - 8, String(j + 1));
      if (!showsPairs || !pixel || !strip[next]) return;
      // In two halves, since a pair may lie across the ends of the strip.
      const half = (k, way) => `M${middle(k) + 2 * way},${top + 26}v8h${way * (CELL / 2 - 2)}`;
      plot.put("path", { class: `line boundary pair ${look}`, d: half(j, 1) + half(next, -1) });
    });
  }

  function both(plot, patterns, shift, showsPairs) {
    const description = patterns
      .map(({ name, shifts }) => say("pixels of", { name, pixels: shifts[shift] }))
      .join(" ");
    plot.draw({ title: say("patterns title", { shift }), description }, () =>
      patterns.forEach((pattern, k) => shifted(plot, pattern, shift, 26 + 68 * k, showsPairs)),
    );
  }

  /** The first `depth` shifts, and how often each pixel is on in them. */
  function stack(plot, { name, look, shifts }, depth) {
    const [shown, height] = [shifts.slice(0, depth), 10];
    const counts = shown.reduce(plus);
    const picture = { title: say("stack title", { name }), description: say("counts", { counts }) };
    plot.draw(picture, () => {
      cells(plot, look, shown, 2, height);
      const foot = 6 + height * shifts.length;
      plot.put("path", { class: "axis", d: `M${LEFT},${foot}h${CELL * counts.length}` });
      counts.forEach((n, j) => write(plot, `count bold ${look}`, middle(j), foot + 12, String(n)));
    });
  }

  /** The activation of every shift, as a bar from 0, under each pattern's total. */
  function activations(plot, patterns) {
    const all = patterns.flatMap(({ values }) => values);
    const [low, high] = [Math.min(-1, ...all), Math.max(1, ...all)];
    const up = (value) => 138 - (92 * (value - low)) / (high - low);
    const description = patterns
      .map(({ name, values }) => say("activations of", { name, values }))
      .join(" ");
    plot.draw({ title: say("activations title"), description }, () => {
      patterns.forEach(({ name, look, label, values, wrong }, k) => {
        const left = 22 + 164 * k;
        write(
          plot,
          `total bold ${look}`,
          left + 76,
          11,
          say("total", { name, total: sum(values) }),
        );
        write(plot, "tick", left + 76, 29, say(label ? "wanted 1" : "wanted 0"));
        const bars = values.map((value, j) => {
          const [from, to] = value ? [up(0), up(value)] : [up(0) + 1.5, up(0) - 1.5];
          return `M${left + 9.5 * j},${from}V${to}h7.5V${from}z`;
        });
        plot.put("path", { class: `bar ${look}`, d: bars.join("") });
        wrong.forEach((is, j) => is && write(plot, "small clash", left + 9.5 * j + 3.7, 149, "×"));
      });
      plot.put("path", { class: "axis", d: `M18,${up(0)}H340` });
      write(plot, "tick", 8, up(0), "0");
      if (patterns.some(({ wrong }) => wrong.includes(true))) {
        write(plot, "small clash", 180, 164, say("cross key"));
      }
    });
  }

  /** The weights of the pixels, those of any pairs (between their two pixels), and the bias. */
  function numbers(plot, w, size, title) {
    const rows = [w.slice(0, size), w.slice(size, -1)].filter((values) => values.length);
    plot.draw({ title, description: vector(w) }, () => {
      rows.forEach((values, k) => {
        write(plot, "small muted", 180, 10 + 44 * k, say(k ? "on the pairs" : "on the pixels"));
        values.forEach((value, j) =>
          write(plot, "small", middle(j + k / 2) - CELL / 2, 28 + 44 * k, number(value)),
        );
      });
      write(plot, "small", 180, 12 + 44 * rows.length, say("bias is", { bias: w.at(-1) }));
    });
  }

  /** Bars whose ends can be dragged. `weights()` lists them, and `set(j, value)` changes one. */
  function bars(ui, { weights, set }) {
    const plot = new Notes.Plot("weights", 172);
    Object.assign(plot, { grain: 1, range: { min: -99, max: 99 } });
    let chosen = 0;
    const end = (value, j) => [j + 1, value];
    const choose = (j) => void (chosen = (j + weights().length) % weights().length);
    const grip = (j) => ({
      at: end(weights()[j], j),
      handle,
      select: () => choose(j),
      move: ([, height]) => set(j, height),
    });
    const handle = Notes.dragging.handle(plot, ui, {
      name: "weight",
      grip: () => grip(chosen),
      describe: ([pixel, weight]) => say("weight handle", { pixel, weight }),
      keys: { ArrowLeft: () => choose(chosen - 1), ArrowRight: () => choose(chosen + 1) },
    });
    Notes.dragging.attach(plot, ui, { grips: () => weights().map((_, j) => grip(j)) });

    function draw() {
      const values = weights();
      const reach = 1.6 * Math.max(4, ...values.map(Math.abs));
      if (!ui.isDragging) plot.view = [0.3, values.length + 0.7, -reach, reach];
      const picture = { title: say("weights title"), description: vector(values), whole: true };
      plot.draw({ ...picture, axes: [say("pixel"), say("weight")] }, () => {
        plot.lines(
          "stem weights",
          values.map((value, j) => [end(0, j), end(value, j)]),
        );
        plot.points("solid weights", values.map(end));
        values.forEach((value, j) => {
          const [x, y] = plot.toScreen(end(value, j));
          write(plot, "small label", x, y + (value < 0 ? 13 : -12), number(value, 3));
        });
      });
    }

    return { element: plot.element, draw };
  }

  /** A row of pixels that turn on and off. The arrow keys move along it. */
  function switches(ui, { name, look }, strip) {
    const pixels = strip().map((_, j) => {
      const pixel = ui.button(String(j + 1), () => void (strip()[j] = 1 - strip()[j]));
      pixel.setAttribute("aria-label", say("pixel of", { name, pixel: j + 1 }));
      pixel.tabIndex = j ? -1 : 0;
      ui.sync(() => pixel.setAttribute("aria-pressed", strip()[j] === 1));
      pixel.addEventListener("focus", () =>
        pixels.forEach((other) => (other.tabIndex = other === pixel ? 0 : -1)),
      );
      pixel.addEventListener("keydown", (event) => {
        const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!way) return;
        event.preventDefault();
        pixels.at((j + way) % pixels.length).focus();
      });
      return pixel;
    });
    const group = {
      class: `strip ${look}`,
      role: "toolbar",
      "aria-label": say("pattern", { name }),
    };
    return row(
      html("b", { class: look, "aria-hidden": true }, name),
      html("div", group, ...pixels),
    );
  }

  return { both, stack, activations, numbers, bars, switches };
})();
