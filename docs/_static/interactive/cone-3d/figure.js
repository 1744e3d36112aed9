// AND's feasible cone, to be turned, and the run that walks into it.
"use strict";

Notes.figure("cone-3d", (ui, data) => {
  const { html, row, panels, readout, setAttributes } = Notes.dom;
  const { dot, input } = Notes.maths;
  const say = Notes.words("cone-3d");
  const { examples, history, rows } = data;
  const OPENING = { turn: -15, tilt: 18 }; // degrees
  const KEYS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
  let [view, step] = [OPENING, 0];

  const plot = new Notes.Plot("cone", 320);
  plot.frame = { left: 0, right: 340, top: 0, bottom: 320 };
  plot.view = [-3.91, 3.91, -3.48, 3.88];
  const follow = Notes.glide.follower(ui, 450);
  const words = readout("walking");

  function turnFrom({ turn, tilt }, [across, down]) {
    const turned = Math.round(turn + across);
    view = {
      turn: turned - 360 * Math.round(turned / 360),
      tilt: Math.min(Math.max(tilt + down, 0), 80),
    };
  }

  Notes.gestures.attach(plot.svg, ui, {
    grab(press) {
      const from = view;
      const moved = (now) => ["clientX", "clientY"].map((j) => 0.6 * (now[j] - press[j]));
      return { move: (now) => turnFrom(from, moved(now)) };
    },
  });
  setAttributes(plot.svg, { tabindex: 0, role: "application" });
  plot.svg.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    ui.act(plot.svg, () => turnFrom(view, KEYS[event.key]));
  });

  function narration(cause) {
    const w = history[step];
    if (!cause) return [say("start", { w }), say("walls"), say("no wall")];
    const [old, x] = [history[step - 1], input(cause, true)];
    const lines = [
      say("update", { update: step, updates: rows.length }),
      say(dot(old, x) ? "wrong side" : "on the plane", { x: cause.x }),
      say(cause.label ? "add" : "subtract", { old, x, w }),
    ];
    if (step < rows.length) return lines;
    const tied = examples.find((example) => dot(w, input(example, true)) === 0);
    return [...lines, say("arrived"), tied && say("on a wall", { x: tied.x })];
  }

  function draw() {
    const cause = examples[rows[step - 1]];
    const path = [...history.slice(0, step), follow(history[step], step === 0)];
    const description = say("description", { w: history[step] });
    plot.draw({ title: say("title"), description }, () =>
      Notes.drawCone(plot, data, { view, path, cause }),
    );
    words.show(narration(cause));
  }

  const go = (label, by, end) =>
    ui.button(
      say(label),
      () => void (step += by),
      () => step !== end,
    );
  const controls = row(
    go("back", -1, 0),
    go("step", 1, rows.length),
    ui.button(say("reset"), () => void ([view, step] = [OPENING, 0])),
  );
  const slider = ui.slider(
    say("turn"),
    () => view.turn,
    (turn) => (view = { ...view, turn }),
    { min: -180, max: 180, step: 1 },
  );
  const key = Notes.marks.key(
    Notes.marks.FEASIBLE_KEY,
    ["tint positive", say("plane 1")],
    ["tint negative", say("plane 0")],
  );
  const beside = html("div", { class: "beside" }, slider, words);
  return { parts: [controls, panels(plot.element, beside), key], draw };
});
