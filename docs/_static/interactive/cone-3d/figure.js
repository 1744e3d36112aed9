// AND's feasible cone, to be turned, and the run that walks into it.
"use strict";

Notes.figure("cone-3d", (ui, data) => {
  const { html, row, panels, readout, setAttributes } = Notes.dom;
  const { dot, input } = Notes.maths;
  const { look, FEASIBLE_KEY } = Notes.marks;
  const say = Notes.words("cone-3d");
  const { examples, history, rows } = data;
  const OPENING = { turn: -118, tilt: 22 }; // in degrees: the cone looks most solid from here
  const SIDE_ON = { turn: -48, tilt: 12 }; // and from here it hides least of the walk
  const KEYS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
  let [view, step, isByHand] = [OPENING, 0, false];

  const plot = new Notes.Plot("cone", 340);
  plot.frame = { left: 0, right: 340, top: 0, bottom: 340 };
  plot.view = [-3.9, 3.9, -3.8, 4];
  const follow = Notes.glide.follower(ui, 450);
  const followView = Notes.glide.follower(ui, 900);
  const words = readout("walking");

  function turnFrom({ turn, tilt }, [across, down]) {
    const turned = Math.round(turn + across);
    isByHand = true;
    view = {
      turn: Math.abs(turned) > 180 ? turned - 360 * Math.round(turned / 360) : turned,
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
    if (step < rows.length) return [...lines, say("not yet")];
    const tied = examples.find((example) => dot(w, input(example, true)) === 0);
    return [...lines, say("arrived"), tied && say("on a wall", { x: tied.x })];
  }

  function draw() {
    const cause = examples[rows[step - 1]];
    const path = [...history.slice(0, step), follow(history[step], step === 0)];
    const isFeasible = step === rows.length;
    const description = say("description", { w: history[step] });
    const [turn, tilt] = followView([view.turn, view.tilt], isByHand);
    plot.draw({ title: say("title"), description }, () =>
      Notes.drawCone(plot, data, { view: { turn, tilt }, path, cause, isFeasible }),
    );
    words.show(narration(cause));
    const plane = cause ? [[`tint ${look(cause.label)}`, say(`plane ${cause.label}`)]] : [];
    key.replaceChildren(...Notes.marks.key(FEASIBLE_KEY, ...plane).children);
  }

  function move(by) {
    if (step === 0) [view, isByHand] = [SIDE_ON, false];
    step += by;
  }

  const go = (label, by, end) =>
    ui.button(
      say(label),
      () => move(by),
      () => step !== end,
    );
  const controls = row(
    go("back", -1, 0),
    go("step", 1, rows.length),
    ui.button(say("reset"), () => void ([view, step, isByHand] = [OPENING, 0, false])),
  );
  const slider = ui.slider(
    say("turn"),
    () => view.turn,
    (turn) => turnFrom({ ...view, turn }, [0, 0]),
    { min: -180, max: 180, step: 1 },
  );
  const key = Notes.marks.key();
  const beside = html("div", { class: "beside" }, slider, words);
  return { parts: [controls, panels(plot.element, beside), key], draw };
});
