// The arithmetic of the current update, written out.
"use strict";

Notes.narration = (() => {
  const { maths, exact } = Notes;
  const { times, count, rounding } = Notes.text;
  const say = Notes.words("playground");

  /** Whether an input is a tie on paper after so many updates, whose rounding may have added up. */
  function tieOnPaper({ state: { examples, bias, start }, trace }, updates) {
    const counts = examples.map(() => 0);
    for (let k = 0; k < updates; k++) counts[trace.rows[k]]++;
    const steps = examples.map((item) => maths.signedInput(item, bias));
    return exact.tieTest(start, steps, counts);
  }

  function arithmetic(run) {
    const { bias, ties, step } = run.state;
    const { row, epoch, before, item } = run.update;
    const x = maths.input(item, bias);
    const activation = maths.dot(before, x);
    const products = x.map((value, j) => times(before[j], value)).join(" + ");
    const tie = ties === "mistake" ? "tie is a mistake" : "tie";
    const action = item.label ? "add" : "subtract";
    const place = { step: count(step), updates: count(run.updates), epoch: count(epoch) };
    return [
      say("update", { ...place, row, x, label: item.label }),
      say(`${activation === 0 ? tie : "mistake"}, ${action}`, { products, activation }),
      rounding(before, x, tieOnPaper(run, step - 1)(x)),
      say(`${action} x`, { before, x, after: run.weights }),
    ];
  }

  /** The first example whose output at the current weights is decided by rounding. */
  function roundedNow(run) {
    const isTie = tieOnPaper(run, run.state.step);
    for (const [row, item] of run.state.examples.entries()) {
      const x = maths.input(item, run.state.bias);
      const sentence = rounding(run.weights, x, isTie(x));
      if (sentence) return [say("look at", { row, x }), sentence];
    }
    return [];
  }

  return (run) => {
    const { examples } = run.state;
    if (!examples.length) return [say("no examples")];
    const n = examples.filter((item) => run.isWrong(item)).length;
    return [
      ...(run.update ? arithmetic(run) : [say("starts from", { w: run.weights })]),
      say(n ? "some wrong" : "none wrong", { n, examples: examples.length }),
      ...roundedNow(run),
    ];
  };
})();
