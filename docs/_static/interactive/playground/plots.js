// The playground's three pictures of a run.
"use strict";

Notes.playgroundPlots = (() => {
  const { marks, axes } = Notes;
  const { vector, listed } = Notes.text;
  const TRAIL = 12; // the most updates drawn in weight space

  const place = (x) => [x[0], x[1] ?? 0];

  const nameOf = (i) => `example ${i}`; // a bare 0 or 1 would look like a label

  function dataView({ examples, bias }) {
    if (!examples.length) return [-5, 5, -5, 5];
    // Without a bias the boundary turns about the origin, so that must be in view.
    const points = [...examples.map(({ x }) => place(x)), ...(bias ? [] : [[0, 0]])];
    return axes.viewAround(points, { room: 0.1 + 2 / Math.max(examples.length, 4) });
  }

  function dataSpace(plot, run) {
    const {
      state: { examples, inputs, bias },
      update,
    } = run;
    const outputsOne = (w) => ({ normal: place(w.slice(0, inputs)), offset: bias ? -w.at(-1) : 0 });
    const isBoundaryOff = !plot.edge(outputsOne(run.weights)).length;
    const picture = {
      title: isBoundaryOff ? "Data space: no boundary in view" : "Data space",
      description: `The boundary of ${vector(run.weights)}.`,
      axes: ["x₁", inputs === 2 ? "x₂" : null],
    };
    plot.draw(picture, () => {
      if (update) plot.lines("guide muted", [plot.edge(outputsOne(update.before))]);
      const allTied = !run.weights.some(Boolean);
      if (!allTied || run.state.ties === "positive") marks.boundary(plot, outputsOne(run.weights));
      if (update)
        plot.points(`halo ${marks.look(update.item.label)}`, [place(update.item.x)], "circle", 16);
      marks.examples(
        plot,
        examples.map((item, i) => ({
          at: place(item.x),
          label: item.label,
          name: nameOf(i),
          wrong: run.isWrong(item),
        })),
      );
    });
  }

  function weightSpace(plot, run) {
    const {
      state: { examples, inputs, bias, ties, step },
      trace: { history },
    } = run;
    const trail = history.slice(Math.max(0, step - TRAIL), step + 1);
    plot.view = axes.viewAround([[0, 0], ...history], { room: 0.25, alwaysSquare: true });
    const picture = {
      title: "Weight space",
      description: `The weights have come by ${listed(trail.slice(-5).map(vector))}.`,
      axes: ["w₁", inputs === 2 ? "w₂" : "b"],
    };
    plot.draw(picture, () => {
      const { polygon } = marks.weightSpace(plot, examples, { bias, ties, nameOf });
      plot.points("solid muted", trail.slice(0, -1), "circle", 3);
      trail.slice(1).forEach((to, k) => {
        const isLatest = k === trail.length - 2;
        plot.arrow(isLatest ? "weights" : "muted", trail[k], to, isLatest ? 6 : 3);
      });
      plot.points("solid weights", [run.weights], "circle", 6);
      plot.label("weights bold", "w", run.weights, 12);
      plot.labelRegion("feasible", "feasible", polygon);
    });
  }

  /** Outlines for the whole run, filled in as far as the current step. */
  function mistakes(plot, run) {
    const all = run.trace.mistakes;
    let left = run.state.step;
    const made = all.map((count) => {
      const share = Math.min(count, left);
      left -= share;
      return share;
    });
    plot.view = [0.4, all.length + 0.6, 0, 1.1 * Math.max(1, ...all)];
    const half = all.length > 40 ? 0.5 : 0.38; // gaps between thin bars would shimmer
    const skyline = (counts) =>
      counts.flatMap((count, k) => [
        [k + 1 - half, 0],
        [k + 1 - half, count],
        [k + 1 + half, count],
        [k + 1 + half, 0],
      ]);
    const description = `In order: ${listed(all.map(String), 30)}.`;
    plot.draw(
      { title: "Mistakes per pass", description, axes: ["pass", "mistakes"], whole: true },
      () => {
        plot.polygon("to-come muted", skyline(all));
        plot.polygon("made clash", skyline(made));
      },
    );
  }

  return { place, dataView, dataSpace, weightSpace, mistakes };
})();
