// Adding, moving, relabelling and removing the examples of a data space.
"use strict";

/**
 * `examples()` and `inputs()` give the examples and how many inputs each has. `place(x)` says where
 * one is drawn. `change(examples, removedRow)` gets the edited list, and may refuse it.
 */
Notes.exampleEditor = (plot, ui, { examples, inputs, place, nameOf, change, select, range }) => {
  const { row } = Notes.dom;
  const { vector, subscripted, readNumber } = Notes.text;
  let chosen = 0;
  let newLabel = 1;

  const index = () => Math.min(chosen, examples().length - 1);
  const current = () => examples()[index()];
  const hasExamples = () => examples().length > 0;
  // A drag can leave the range of sizes just as typing can.
  const inputAt = (point) =>
    point.slice(0, inputs()).map((v) => readNumber(String(v), "An example"));
  const edit = (fields) => change(examples().with(index(), { ...current(), ...fields }));
  const relabel = () => edit({ label: 1 - current().label });
  const remove = () => change(examples().toSpliced(index(), 1), index());

  function choose(i) {
    chosen = (i + examples().length) % examples().length;
    select?.(chosen);
  }

  function add(point) {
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
      `Example ${nameOf(index())} at ${vector(current().x)}, label ${current().label}. ` +
      "Enter relabels it, Delete removes it, Page Down goes to the next",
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
        range,
      ),
    );

  return {
    add,
    choose,
    grips: () => examples().map((_, i) => grip(i)),
    rows: [
      row(
        ui.select("Example", () => examples().map((_, i) => nameOf(i)), index, choose),
        coordinate(0),
        coordinate(1),
        ui.button("Relabel", relabel, hasExamples),
        ui.button("Remove", remove, hasExamples),
      ),
      row(
        ui.select(
          "New examples get",
          ["label 0", "label 1"],
          () => newLabel,
          (t) => {
            newLabel = t;
          },
        ),
        ui.button("Add an example", addAnywhere),
      ),
    ],
  };
};
