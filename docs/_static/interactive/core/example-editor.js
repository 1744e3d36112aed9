// Adding, moving, relabelling and removing the examples of a data space.
"use strict";

Notes.refuseTooMany = (n) => {
  const most = 500;
  if (n > most) throw new Notes.Refusal(Notes.words("core")("too many examples", { n, most }));
};

/**
 * `examples()` and `inputs()` give the examples and how many inputs each has. `place(x)` says where
 * one is drawn. `change(examples, removedRow)` gets the edited list, and may refuse it.
 * `labelNames()` gives the words for labels 0 and 1, if they have any.
 */
Notes.exampleEditor = (plot, ui, options) => {
  const { examples, inputs, place, nameOf, change, select, labelNames } = options;
  const say = Notes.words("core");
  const { row } = Notes.dom;
  const { subscripted, readNumber } = Notes.text;
  let chosen = 0;
  let newLabel = 1;

  const index = () => Math.min(chosen, examples().length - 1);
  const current = () => examples()[index()];
  const hasExamples = () => examples().length > 0;
  // A drag can leave the range of sizes just as typing can.
  const inputAt = (point) =>
    point.slice(0, inputs()).map((v) => readNumber(String(v), say("example")));
  const edit = (fields) => change(examples().with(index(), { ...current(), ...fields }));
  const relabel = () => edit({ label: 1 - current().label });
  const remove = () => change(examples().toSpliced(index(), 1), index());

  function choose(i) {
    chosen = (i + examples().length) % examples().length;
    select?.(chosen);
  }

  function add(point) {
    Notes.refuseTooMany(examples().length + 1);
    change([...examples(), { x: inputAt(Notes.dragging.settled(plot, point)), label: newLabel }]);
    choose(examples().length - 1);
  }

  /** Successive examples go round the middle of the view, so that they do not hide one another. */
  function addAnywhere() {
    const [[x0, x1, y0, y1], angle] = [plot.view, 2.4 * examples().length];
    add([
      x0 + (x1 - x0) * (0.5 + Math.cos(angle) / 4),
      y0 + (y1 - y0) * (0.5 + Math.sin(angle) / 4),
    ]);
  }

  const grip = (i) => ({
    name: i,
    at: place(examples()[i].x),
    handle: ring,
    select: () => choose(i),
    move: (point) => edit({ x: inputAt(point) }),
  });

  const ring = Notes.dragging.handle(plot, ui, {
    name: "example",
    grip: () => current() && grip(index()),
    describe: () =>
      say("example handle", { name: nameOf(index()), at: current().x, label: current().label }),
    keys: {
      Enter: relabel,
      Delete: remove,
      Backspace: remove,
      PageDown: () => choose(index() + 1),
      PageUp: () => choose(index() - 1),
    },
  });
  ring.addEventListener("focus", () => ui.act(plot.svg, () => choose(index())));

  const coordinate = (j) =>
    ui.shownIf(
      () => hasExamples() && j < inputs(),
      ui.number(
        subscripted("x", j),
        () => current()?.x[j],
        (value) => edit({ x: current().x.with(j, value) }),
        plot.range,
      ),
    );

  return {
    add,
    choose,
    grips: () => examples().map((_, i) => grip(i)),
    // The first belongs beside the picture.
    rows: [
      row(
        ui.select(say("example"), () => examples().map((_, i) => nameOf(i)), index, choose),
        ui.button(say("relabel"), relabel, hasExamples),
        ui.button(say("remove"), remove, hasExamples),
      ),
      row(
        ui.select(
          say("new examples get"),
          () => labelNames?.() ?? [say("label 0"), say("label 1")],
          () => newLabel,
          (label) => (newLabel = label),
        ),
        ui.button(say("add"), addAnywhere),
      ),
      row(coordinate(0), coordinate(1)),
    ],
  };
};
