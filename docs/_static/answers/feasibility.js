// Finds feasible weights, or that there are none, by Fourier–Motzkin elimination.
/* global Answers */
"use strict";

(() => {
  const { Exact } = Answers;

  /** A value that is at least every `low` and at most every `high`: whole and small if it can. */
  function between(lows, highs) {
    const fits = (value) =>
      lows.every((low) => value.compare(low) >= 0) &&
      highs.every((high) => value.compare(high) <= 0);
    const ends = [...lows, ...highs];
    const wholes = ends.flatMap(({ top, bottom }) =>
      [0n, 1n, -1n].map((step) => new Exact(top / bottom + step)),
    );
    return [Exact.of(0), ...wholes, ...ends].find(fits);
  }

  /** Some w of this size with row · (w, 1) ≥ 0 for every row, or null. */
  function solve(rows, size) {
    if (size === 0) return rows.every(([constant]) => constant.sign >= 0) ? [] : null;
    // What remains of each row whose first entry has this sign, once that entry is ±1.
    const rests = (sign) =>
      rows
        .filter(([first]) => first.sign === sign)
        .map(([first, ...rest]) => (sign ? rest.map((entry) => entry.over(first.abs())) : rest));
    const [lower, upper] = [rests(1), rests(-1)];
    const sums = lower.flatMap((a) => upper.map((b) => a.map((entry, i) => entry.plus(b[i]))));
    const others = solve([...rests(0), ...sums], size - 1);
    if (!others) return null;
    const valueOf = (rest) => Exact.dot(rest, [...others, 1]);
    const lows = lower.map((rest) => valueOf(rest).times(-1));
    return [between(lows, upper.map(valueOf)), ...others];
  }

  function withoutFractions(w) {
    const fraction = w.find(({ bottom, isRough }) => bottom > 1n && !isRough);
    return fraction ? withoutFractions(w.map((entry) => entry.times(fraction.bottom))) : w;
  }

  /** Feasible weights can be scaled up, so "more than 0" may be read as "at least 1". */
  Answers.feasibleWeights = (examples, { mayTie }) => {
    const rows = examples.map(({ inputs, label }) => [
      ...inputs.map((input) => input.times(label ? 1 : -1)),
      Exact.of(label && mayTie ? 0 : -1),
    ]);
    const w = solve(rows, examples[0].inputs.length);
    return w && withoutFractions(w);
  };
})();
