// The picture that the three modes share: the emails, the line and the names of its sides.
"use strict";

Notes.emails = (() => {
  const { marks, MovableLine } = Notes;
  const { dot, input, isWrong, onPaper, scaled } = Notes.maths;
  const say = Notes.words("be-the-perceptron");
  const CENTRE = [3, 3];
  const className = (label) => say(label ? "spam" : "not spam");
  const activation = (w, email) => onPaper(dot(w, input(email, true)));

  function plot() {
    const made = new Notes.Plot("emails");
    made.view = [-1, 7, -1, 7];
    return made;
  }

  /** The line, with its grips. */
  function movableLine(on, ui, settings) {
    const line = new MovableLine(on, { home: CENTRE, reach: 1.4, ...settings });
    const [describeSlide, describeTurn] = ["slide", "turn"].map((key) => () => say(key));
    return [line, line.attach(ui, { name: "line", describeSlide, describeTurn })];
  }

  const follower = (ui) =>
    Notes.glide.follower(ui, 900, (...move) => MovableLine.between(...move, CENTRE));

  const run = (examples, start) => Notes.maths.trace(examples, { bias: true, start, epochs: 1000 });

  /** Each name goes in the corner that is deepest in its side, where there are no emails. */
  function nameSides(on, w) {
    for (const label of [0, 1]) {
      const isRight = w[0] >= 0 === Boolean(label);
      const isTop = w[1] > 0 === Boolean(label);
      const [x, y, inward] = [isRight ? 6.8 : -0.8, isTop ? 6.6 : -0.6, isRight ? -1 : 1];
      const fits = (width) => !isWrong(dot(w, [x + inward * width, y, 1]), label);
      if (!fits(0) || !fits(1)) continue;
      const lines = fits(1.8) ? [className(label)] : className(label).split(" ");
      const [across, down] = on.toScreen([x, y]);
      const look = `side bold ${marks.look(label)} ${isRight ? "end" : "start"}`;
      lines.forEach((line, k) => {
        const place = isTop ? k : k + 1 - lines.length;
        on.put("text", { class: look, x: across, y: down + 14 * place }, line);
      });
    }
  }

  /** `wrong` lists the emails to ring, `old` is the line before, and `cause` is what moved it. */
  function draw(on, examples, { w, wrong, old, cause, plain = false }, extras = () => {}) {
    const axes = plain ? ["links", "wrote"] : ["x1 links", "x2 wrote"];
    const description = say("description", { n: wrong.length });
    on.draw({ title: say("title"), description, axes: axes.map((key) => say(key)) }, () => {
      if (w.some(Boolean)) on.region("tint negative", [MovableLine.half(scaled(w, -1))]);
      if (old) on.lines("old muted", [on.edge(MovableLine.half(old))]);
      marks.boundary(on, MovableLine.half(w));
      nameSides(on, w);
      if (cause) on.points(`halo ${marks.look(cause.label)}`, [cause.x], "circle", 17);
      marks.examples(
        on,
        examples.map((email) => ({
          at: email.x,
          label: email.label,
          name: "",
          wrong: wrong.includes(email),
        })),
      );
      extras();
    });
  }

  const misclassified = (examples, w) =>
    examples.filter((email) => isWrong(activation(w, email), email.label));

  const key = (ring = "misclassified", ...more) =>
    marks.key(
      ["solid positive", className(1)],
      ["hollow negative", className(0)],
      ["ring clash", say(ring)],
      ...more,
    );

  /** A sentence if there is no line to see. */
  function whyNoLine(on, w) {
    if (!w[0] && !w[1]) return say("no line");
    return on.edge(MovableLine.half(w)).length ? null : say("line out of view");
  }

  return {
    modes: {},
    plot,
    movableLine,
    follower,
    run,
    draw,
    key,
    activation,
    misclassified,
    whyNoLine,
  };
})();
