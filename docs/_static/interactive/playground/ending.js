// How a run ended, whether its data is linearly separable, and what the reader can do next.
"use strict";

Notes.ending = (() => {
  const { maths, separability } = Notes;
  const { count, listed, whyItStopped } = Notes.text;
  const say = Notes.words("playground");

  /** Each input with mean 0 and standard deviation 1, to six decimal places. */
  function standardised(examples) {
    const mean = (values) => maths.sum(values) / values.length;
    const columns = examples[0].x.map((_, j) => {
      const values = examples.map(({ x }) => x[j] - examples[0].x[j]);
      const middle = mean(values);
      const spread = Math.sqrt(mean(values.map((value) => (value - middle) ** 2))) || 1;
      return values.map((value) => Number(((value - middle) / spread).toFixed(6)) + 0);
    });
    return examples.map(({ label }, i) => ({ x: columns.map((column) => column[i]), label }));
  }

  /** Names the earlier moment at which the run had its last weights. */
  function repeat({ history, mistakes }) {
    const w = history.at(-1);
    let updates = 0;
    const ends = [0, ...mistakes.map((n) => (updates += n))].slice(0, -1);
    const earlier = ends.findLastIndex((k) => history[k].every((value, j) => value === w[j]));
    const epochs = { epoch: count(mistakes.length), earlier: count(earlier) };
    return say(earlier ? "same as before" : "same as the start", { w, ...epochs });
  }

  function separable({ state: { examples, bias, epochs }, trace }, { weights, bound }) {
    const last = trace.history.at(-1);
    const isClear = (item) => {
      const z = maths.signedInput(item, bias);
      return maths.dot(last, z) > 0 && !Notes.exact.isTie(z, last);
    };
    if (trace.outcome === "converged" && examples.every(isClear)) {
      return { lines: [say("separable"), say("own line works")] };
    }
    const written = weights && Notes.text.vector(weights, 17);
    const isOneLabel = examples.every(({ label }) => label === examples[0].label);
    const evidence = bias && isOneLabel ? "one label" : "green line";
    const lines = [say("separable"), say(weights ? evidence : "gap too narrow", { w: written })];
    if (trace.outcome === "converged") return { lines, weights };
    if (trace.outcome === "repeated") {
      return { lines: [...lines, say("rounding repeats")], weights };
    }
    const better = standardised(examples);
    const helps = separability(better, true).bound < bound / 4;
    lines.push(
      bound < 1e15
        ? say("slow", { bound: count(Math.ceil(Number(bound.toPrecision(2)))) })
        : say("very slow"),
    );
    if (helps) lines.push(say("standardising helps"));
    else if (epochs < Notes.link.LIMITS.epochs) lines.push(say("more epochs help"));
    return { lines, weights, standardised: helps && better };
  }

  function notSeparable({ state: { examples, bias }, trace }, { rows, witness }) {
    const names = (some) => listed(some.map((i) => say("name", { i })));
    const clash = { rows, witness };
    const converged = trace.outcome === "converged";
    if (bias) {
      const [zeros, ones] = [0, 1].map((label) =>
        names(rows.filter((i) => examples[i].label === label)),
      );
      const why = say(rows.length === 2 ? "same point" : "hulls meet", { zeros, ones });
      return { lines: [say("not separable"), why, converged && say("rounding converges")], clash };
    }
    const needsBias = separability(examples, true).separable;
    const lines = [
      say("not separable through the origin"),
      say("clash through the origin", { n: rows.length, names: names(rows) }),
      converged && say("ties converge"),
      say(needsBias ? "a bias helps" : "a bias does not help"),
    ];
    return { lines, clash, needsBias };
  }

  /** The `lines` to say; `weights` or a `clash` to draw; `needsBias` or `standardised` to offer. */
  function judge(run) {
    const { state, trace } = run;
    const verdict = separability(state.examples, state.bias);
    const found = (verdict.separable ? separable : notSeparable)(run, verdict);
    const how = [trace.outcome === "repeated" && repeat(trace), !state.bias && say("no bias")];
    const paragraph = (sentences) => sentences.filter(Boolean).join(" ");
    const [answer, evidence, ...advice] = found.lines;
    return {
      ...found,
      lines: [whyItStopped(trace), ...[how, [answer, evidence], advice].map(paragraph)],
    };
  }

  const judged = new WeakMap();

  /** Null until the run is at its end. */
  return (run) => {
    if (!run.isAtEnd || !run.state.examples.length) return null;
    if (!judged.has(run.trace)) judged.set(run.trace, judge(run));
    return judged.get(run.trace);
  };
})();
