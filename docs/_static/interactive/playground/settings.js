// The playground's controls for how the rule runs, and for pasting rows.
"use strict";

Notes.playgroundSettings = (() => {
  const { html, row } = Notes.dom;
  const { link, paste, text } = Notes;
  const TIES = { positive: "outputs 1", negative: "outputs 0", mistake: "is a mistake" };

  function shuffled(values) {
    const keyed = values.map((value) => ({ value, key: Math.random() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ value }) => value);
  }

  function rule(ui, run) {
    const rules = Object.keys(TIES);
    const weight = (j) =>
      ui.shownIf(
        () => j < run.state.start.length,
        ui.number(
          () => `Starting ${j < run.state.inputs ? text.subscripted("w", j) : "b"}`,
          () => run.state.start[j],
          (value) => run.change({ start: run.state.start.with(j, value) }),
        ),
      );
    const setBias = (bias) =>
      run.change({
        bias,
        start: [...run.state.start.slice(0, run.state.inputs), ...(bias ? [0] : [])],
      });
    const readOrder = (typed) =>
      link.readOrder(
        typed
          .split(/[\s,;]+/)
          .filter(Boolean)
          .join(),
        run.state.examples.length,
      );
    const reorder = (label, arrange) =>
      ui.button(label, () => run.change({ order: arrange(run.state.order) }));
    return [
      row(weight(0), weight(1), weight(2)),
      row(
        ui.checkbox("Use a bias", () => run.state.bias, setBias),
        ui.select(
          "A tie",
          Object.values(TIES),
          () => rules.indexOf(run.state.ties),
          (k) => run.change({ ties: rules[k] }),
        ),
        ui.number(
          "Most passes",
          () => run.state.passes,
          (passes) => run.change({ passes }),
          { min: 1, max: link.LIMITS.passes, whole: true },
        ),
      ),
      row(
        ui.field(
          "Order",
          () => run.state.order.join(" "),
          (typed) => run.change({ order: readOrder(typed) }),
        ),
        reorder("As given", (order) => [...order.keys()]),
        reorder("Reverse", (order) => order.toReversed()),
        reorder("Shuffle", shuffled),
      ),
    ];
  }

  function pasting(ui, useExamples) {
    const box = html("textarea", {
      rows: 4,
      spellcheck: false,
      placeholder: "0, 1, no\n1, 1, yes",
    });
    box.addEventListener("paste", (event) => {
      try {
        paste.refuseTooLong(event.clipboardData.getData("text"));
      } catch (refusal) {
        event.preventDefault(); // merely laying out megabytes of text would freeze the page
        ui.tell(box, refusal.message, "refusal");
      }
    });
    const use = ui.button("Use these rows", () => {
      const { examples, summary } = paste.read(box.value);
      useExamples(examples);
      return summary;
    });
    const label = "Paste rows: one or two inputs, then a label";
    return row(html("label", { class: "wide" }, label, box), use);
  }

  return { rule, pasting };
})();
