// The rule moves the line, one update at a time, and then classifies a new email.
"use strict";

Notes.emails.modes.rule = (ui, { examples, start }) => {
  const { emails, text, marks } = Notes;
  const { html, row, panels, readout } = Notes.dom;
  const { dot, input, isWrong, plus, onPaper } = Notes.maths;
  const say = Notes.words("be-the-perceptron");
  const NEW_EMAIL = [3, 1];
  const PACE = 2600; // milliseconds
  // One step for each update, and a last one for the epoch that has no mistake.
  let run, step, newEmail, timer, isByHand;

  const isOver = () => step > run.rows.length;
  const weights = () => run.history[Math.min(step, run.rows.length)];
  // As the rule itself decides, rounding and all, so that a ring never disagrees with an update.
  const mistakes = (w) => examples.filter((one) => isWrong(dot(w, input(one, true)), one.label));

  function pause() {
    clearTimeout(timer);
    timer = null;
  }

  function startFrom(w) {
    pause();
    [run, step, newEmail, isByHand] = [emails.run(examples, w), 0, NEW_EMAIL, w !== start];
  }

  function advance() {
    pause();
    step += 1;
    isByHand = false;
  }

  function play() {
    if (isOver()) startFrom(run.history[0]);
    else advance();
    if (!isOver()) timer = setTimeout(() => ui.act(plot.svg, play), PACE);
  }

  startFrom(start);
  const plot = emails.plot();
  const follow = emails.follower(ui);
  const [line, lineGrips] = emails.movableLine(plot, ui, {
    get: weights,
    set: startFrom,
    home: [4.7, 3.7], // from here the arrow misses every email, all through the chapter's run
  });

  // The inputs count things, so they stay whole.
  function moveNewEmail(to) {
    newEmail = to.map((value) => Math.min(Math.max(Math.round(value), 0), 6));
  }
  const nudge = (by) => () => moveNewEmail(plus(newEmail, by));
  const newGrip = () => (isOver() ? { at: newEmail, move: moveNewEmail, handle } : null);
  const handle = Notes.dragging.handle(plot, ui, {
    name: "new email",
    describe: (at) => say("new email handle", { at }),
    grip: newGrip,
    keys: {
      ArrowLeft: nudge([-1, 0]),
      ArrowRight: nudge([1, 0]),
      ArrowDown: nudge([0, -1]),
      ArrowUp: nudge([0, 1]),
    },
  });
  Notes.dragging.attach(plot, ui, { grips: () => [newGrip(), ...lineGrips()].filter(Boolean) });

  const controls = row(
    ui.button(say("step"), advance, () => !isOver()),
    ui.button(
      () => say(timer ? "pause" : "play"),
      () => (timer ? pause() : play()),
    ),
    ui.button(say("reset"), () => {
      startFrom(start);
      line.goHome();
    }),
  );
  const words = readout("story");
  const sum = html("div", { class: "sum" });

  /** Each line is [name, vector, look, operator], and the numbers stand in columns. */
  function writeSum(...lines) {
    const cells = (values, operator = "") =>
      values.map((v) => html("b", {}, operator + text.number(onPaper(v))));
    const heads = ["", "w₁", "w₂", "b"].map((name) => html("span", {}, name));
    sum.replaceChildren(
      html("p", { class: "muted" }, ...heads),
      ...lines.map(([name, values, look, operator]) =>
        html("p", { class: look }, html("span", {}, say(name)), ...cells(values, operator)),
      ),
    );
  }

  function arithmetic(key, w, email) {
    const x = input(email, true);
    const products = w.map((weight, j) => text.times(onPaper(weight), x[j])).join(" + ");
    return say(key, { products, activation: emails.activation(w, email) });
  }

  function tellStart(w) {
    const n = mistakes(w).length;
    const whose = run.history[0] === start ? "first guess" : "your line";
    words.show([say(whose), say(n ? "count" : "solved", { n }), say("press step")]);
    writeSum(["weights", w, "weights"]);
  }

  function tellUpdate(old, cause, w) {
    const x = input(cause, true);
    words.show([
      say("update", { update: step, epoch: run.epochs[step - 1] }),
      say(cause.label ? "mistake on spam" : "mistake on not spam", { x }),
      arithmetic("old activation", old, cause),
      text.rounding(old, x, emails.activation(old, cause) === 0),
      say(cause.label ? "so add" : "so subtract"),
      emails.whyNoLine(plot, w),
    ]);
    writeSum(
      ["old weights", old, "weights"],
      [cause.label ? "add" : "subtract", x, marks.look(cause.label), cause.label ? "+ " : "− "],
      ["new weights", w, "weights total"],
    );
  }

  function tellNewEmail(w, isSpam) {
    words.show([
      text.whyItStopped(run),
      say("new email", { x: newEmail }),
      arithmetic("activation", w, { x: newEmail }),
      say(isSpam ? "so spam" : "so not spam"),
    ]);
    writeSum(["weights", w, "weights"]);
  }

  function draw() {
    const w = weights();
    const shown = follow(w, isByHand);
    const cause = examples[run.rows[step - 1]];
    const old = cause && run.history[step - 1];
    const isSpam = emails.activation(w, { x: newEmail }) >= 0;
    emails.draw(plot, examples, { w: shown, wrong: mistakes(shown), old, cause }, () => {
      line.drawArrow(shown);
      if (!isOver()) return;
      const [x, y] = plot.toScreen(newEmail);
      plot.points(`knob ${marks.look(isSpam)}`, [newEmail], "circle", 10);
      plot.put("text", { class: `bold ${marks.look(isSpam)}`, x, y }, "?");
    });
    ui.root.classList.toggle("gliding", shown !== w);
    words.classList.toggle("solved", isOver());
    if (isOver()) tellNewEmail(w, isSpam);
    else if (cause) tellUpdate(old, cause, w);
    else tellStart(w);
  }

  const beside = html("div", { class: "beside" }, words, sum);
  const key = emails.key("misclassified", ["guide muted", say("old line")]);
  return { parts: [controls, panels(plot.element, beside), key], draw };
};
