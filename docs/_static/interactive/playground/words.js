// The arithmetic of the current update, written out, and why the run stopped.
"use strict";

Notes.playgroundWords = (() => {
  const { maths } = Notes;
  const { number, vector, times, count, counted, whyItStopped } = Notes.text;

  function arithmetic(run) {
    const {
      state: { bias, ties, step },
      update: { row, epoch, before, item },
    } = run;
    const x = maths.input(item, bias);
    const activation = maths.dot(before, x);
    const products = x.map((value, j) => times(before[j], value)).join(" + ");
    const isTie = activation === 0;
    const outcome =
      isTie && ties === "mistake"
        ? "A tie counts as a mistake"
        : `${isTie ? "A tie outputs" : "The output is"} ${1 - item.label}, which is wrong`;
    return [
      `Update ${count(step)} of ${count(run.updates)}, in pass ${count(epoch)}. ` +
        `Example ${row} has x = ${vector(x)} and label ${item.label}.`,
      `w·x = ${products} = ${number(activation)}. ` +
        `${outcome}, so ${item.label ? "add" : "subtract"} x.`,
      `w = ${vector(before)} ${item.label ? "+" : "−"} ${vector(x)} = ${vector(run.weights)}.`,
    ];
  }

  return (run) => {
    const { examples } = run.state;
    if (!examples.length) return ["There are no examples. Click or tap in data space to add some."];
    const wrong = examples.filter((item) => run.isWrong(item)).length;
    return [
      ...(run.update ? arithmetic(run) : [`The run starts from w = ${vector(run.weights)}.`]),
      `These weights get ${wrong} of ${counted(examples.length, "example")} wrong.`,
      run.isAtEnd && whyItStopped(run.trace),
    ];
  };
})();
