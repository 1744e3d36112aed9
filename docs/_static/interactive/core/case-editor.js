// Adding, moving, relabelling and removing the cases of a data space.
"use strict";

/**
 * `cases()` and `inputs()` give the cases and how many inputs each has, and `place(x)` says where
 * one is drawn. `change(cases, removedRow)` gets the edited list, and may refuse it.
 */
Notes.caseEditor = (plot, ui, { cases, inputs, place, nameOf, change, select, range }) => {
  const { row } = Notes.dom;
  const { vector, subscripted, readNumber } = Notes.text;
  let chosen = 0;
  let newTarget = 1;

  const index = () => Math.min(chosen, cases().length - 1);
  const current = () => cases()[index()];
  const hasCases = () => cases().length > 0;
  // A drag can leave the range of sizes just as typing can.
  const inputAt = (point) => point.slice(0, inputs()).map((v) => readNumber(String(v), "A case"));
  const edit = (fields) => change(cases().with(index(), { ...current(), ...fields }));
  const relabel = () => edit({ target: 1 - current().target });
  const remove = () => change(cases().toSpliced(index(), 1), index());

  function choose(i) {
    chosen = (i + cases().length) % cases().length;
    select?.(chosen);
  }

  function add(point) {
    change([...cases(), { x: inputAt(Notes.dragging.settled(plot, point)), target: newTarget }]);
    choose(cases().length - 1);
  }

  /** Successive cases go round the middle of the view, so that they do not hide one another. */
  function addAnywhere() {
    const [[x0, x1, y0, y1], angle] = [plot.view, 2.4 * cases().length];
    add([
      x0 + (x1 - x0) * (0.5 + Math.cos(angle) / 4),
      y0 + (y1 - y0) * (0.5 + Math.sin(angle) / 4),
    ]);
  }

  const grip = (i) => ({
    name: i,
    at: place(cases()[i].x),
    handle: ring,
    select: () => choose(i),
    move: (point) => edit({ x: inputAt(point) }),
  });

  const ring = Notes.dragging.handle(plot, ui, {
    name: "case",
    grip: () => current() && grip(index()),
    describe: () =>
      `Case ${nameOf(index())} at ${vector(current().x)}, target ${current().target}. ` +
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
      () => hasCases() && j < inputs(),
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
    grips: () => cases().map((_, i) => grip(i)),
    rows: [
      row(
        ui.select("Case", () => cases().map((_, i) => nameOf(i)), index, choose),
        coordinate(0),
        coordinate(1),
        ui.button("Relabel", relabel, hasCases),
        ui.button("Remove", remove, hasCases),
      ),
      row(
        ui.select(
          "New cases get",
          ["target 0", "target 1"],
          () => newTarget,
          (t) => {
            newTarget = t;
          },
        ),
        ui.button("Add a case", addAnywhere),
      ),
    ],
  };
};
