// The playground's controls for how the rule runs, and for pasting rows.
"use strict";

Notes.playgroundSettings = (() => {
  const { html, row } = Notes.dom;
  const { link, paste, text } = Notes;
  const say = Notes.words("playground");
  const TIES = Object.keys(Notes.maths.TIE_SIGNS);

  function shuffled(values) {
    const keyed = values.map((value) => ({ value, key: Math.random() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ value }) => value);
  }

  function setBias(session, bias) {
    const { start, inputs } = session.run.state;
    session.change({ bias, start: [...start.slice(0, inputs), ...(bias ? [0] : [])] });
  }

  function rule(ui, session) {
    const { run } = session;
    const weight = (j) =>
      ui.shownIf(
        () => j < run.state.start.length,
        ui.number(
          () => say("starting", { weight: j < run.state.inputs ? text.subscripted("w", j) : "b" }),
          () => run.state.start[j],
          (value) => session.change({ start: run.state.start.with(j, value) }),
        ),
      );
    const readOrder = (typed) =>
      link.readOrder(
        typed
          .split(/[\s,;#]+/)
          .filter(Boolean)
          .join(),
        run.state.examples.length,
      );
    const reorder = (label, arrange) =>
      ui.button(say(label), () => session.change({ order: arrange(run.state.order) }));
    return [
      row(weight(0), weight(1), weight(2)),
      row(
        ui.checkbox(
          say("use a bias"),
          () => run.state.bias,
          (on) => setBias(session, on),
        ),
        ui.select(
          say("a tie"),
          TIES.map((rule) => say(`ties ${rule}`)),
          () => TIES.indexOf(run.state.ties),
          (k) => session.change({ ties: TIES[k] }),
        ),
        ui.number(
          say("most epochs"),
          () => run.state.epochs,
          (epochs) => session.change({ epochs }),
          { min: 1, max: link.LIMITS.epochs, whole: true },
        ),
      ),
      row(
        ui.field(
          say("order"),
          () => run.state.order.join(" "),
          (typed) => session.change({ order: readOrder(typed) }),
        ),
        reorder("as given", (order) => [...order.keys()]),
        reorder("reverse", (order) => order.toReversed()),
        reorder("shuffle", shuffled),
      ),
    ];
  }

  function pasting(ui, session) {
    const box = html("textarea", {
      rows: 4,
      spellcheck: false,
      placeholder: say("paste example"),
    });
    box.addEventListener("paste", (event) => {
      try {
        paste.refuseTooLong(event.clipboardData.getData("text"));
      } catch (refusal) {
        event.preventDefault(); // merely laying out megabytes of text would freeze the page
        ui.tell(box, refusal.message, "refusal");
      }
    });
    const use = ui.button(say("use rows"), () => {
      const rows = paste.read(box.value);
      session.paste(rows);
      ui.root.scrollIntoView({ behavior: "instant" }); // the rows' picture is far above this button
      return rows.summary;
    });
    return row(html("label", { class: "wide" }, say("paste label"), box), use);
  }

  return { rule, pasting, setBias };
})();
