// The playground's three pictures of a run.
"use strict";

Notes.playgroundPlots = (() => {
  const { maths, marks, axes } = Notes;
  const say = Notes.words("playground");
  const { vector, listed } = Notes.text;
  const TRAIL = 12; // the most updates drawn in weight space

  const place = (x) => [x[0], x[1] ?? 0];

  const nameOf = (i) => say("name", { i }); // a bare 0 or 1 would look like a label

  function dataView({ examples, bias }) {
    if (!examples.length) return [-5, 5, -5, 5];
    // Without a bias the boundary turns about the origin, so that must be in view.
    const points = [...examples.map(({ x }) => place(x)), ...(bias ? [] : [[0, 0]])];
    return axes.viewAround(points, { room: 0.08 + 1.4 / Math.max(examples.length, 4) });
  }

  /** The examples of the witness. With a bias, also each label's hull and where the two meet. */
  function clash(plot, { examples, bias }, { rows, witness }) {
    const at = (i) => place(examples[i].x);
    plot.points("halo clash", rows.map(at), "circle", 14);
    if (!bias) return;
    for (const label of [0, 1]) {
      const corners = rows.filter((i) => examples[i].label === label).map(at);
      const sides = corners.length > 2 ? [...corners, corners[0]] : corners;
      plot.lines(`plane ${marks.look(label)}`, [sides]);
    }
    const meeting = rows.map((i) => maths.scaled(at(i), witness[i])).reduce(maths.plus);
    plot.points("solid clash", [meeting], "circle", 4);
    plot.label("clash bold", say("clash"), meeting, 14);
  }

  function dataSpace(plot, run, ending) {
    const {
      state: { examples, inputs, bias },
      update,
    } = run;
    const outputsOne = (w) => ({ normal: place(w.slice(0, inputs)), offset: bias ? -w.at(-1) : 0 });
    const isBoundaryOff = !plot.edge(outputsOne(run.weights)).length;
    const picture = {
      title: say(isBoundaryOff ? "no boundary" : "data space"),
      description: say("data description", { n: examples.length, w: run.weights }),
      axes: (run.state.axes ?? ["x₁", "x₂"]).slice(0, inputs),
    };
    plot.draw(picture, () => {
      if (update && !ending) plot.lines("guide muted", [plot.edge(outputsOne(update.before))]);
      const allTied = !run.weights.some(Boolean);
      if (!allTied || run.state.ties === "positive") marks.boundary(plot, outputsOne(run.weights));
      if (ending?.clash) clash(plot, run.state, ending.clash);
      if (ending?.weights) {
        const ends = plot.edge(outputsOne(ending.weights));
        plot.lines("boundary evidence feasible", [ends]);
        if (ends.length) plot.label("feasible bold", say("works"), marks.between(ends, 0.15), 4);
      }
      if (update && !ending) {
        plot.points(`halo ${marks.look(update.item.label)}`, [place(update.item.x)], "circle", 16);
      }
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
      title: say("weight space"),
      description: say("trail", { points: listed(trail.slice(-5).map((w) => vector(w))) }),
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
      plot.labelRegion("feasible", say("feasible"), polygon);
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
    const description = say("mistakes description", { counts: listed(all.map(String), 30) });
    plot.draw(
      {
        title: say("mistakes title"),
        description,
        axes: [say("epoch"), say("mistakes")],
        whole: true,
      },
      () => {
        plot.polygon("to-come muted", skyline(all));
        plot.polygon("made clash", skyline(made));
      },
    );
  }

  return { place, nameOf, dataView, dataSpace, weightSpace, mistakes };
})();
