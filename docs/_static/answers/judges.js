// Decides whether an answer is right, and says what is wrong if it is not. There is a judge for
// each kind in _course/expected.py.
/* global Answers */
"use strict";

(() => {
  const { Exact, Unreadable, feasibleWeights, read, say, words } = Answers;
  const MOST_NAMED = 8; // misclassified examples

  const right = (name = "right", slots = {}) => ({ state: "right", message: say(name, slots) });
  const wrong = (name, slots = {}) => ({ state: "wrong", message: say(name, slots) });
  const point = (x) => (x.length === 1 ? String(x[0]) : `(${x.join(", ")})`);
  const valuesOf = (typed) => typed.map(({ value }) => value);

  /** `x` is the example as it is named, and `inputs` is what the weights multiply. */
  function example({ x, label }, bias) {
    const named = x.map(Exact.of);
    return { x: named, inputs: bias ? [...named, Exact.of(1)] : named, label };
  }

  /** "right", the name of a sentence for a near miss, or "far". */
  function closeness({ value, digits }, { value: target, form }) {
    const size = Exact.of(target).abs();
    if (value.isWithin(form === "irrational" ? size.over(1e9) : 0, target)) return "right";
    if (digits === null || value.sign !== Exact.of(target).sign) return "far";
    const [whole, places = ""] = digits.split(".");
    const significant = (whole + places).replace(/^0+/, "").length;
    // The zeros that end 1200 may only be holding places.
    const zeros = places || significant < 3 ? 0 : whole.slice(2).match(/0*$/)[0].length;
    const unit = new Exact(10n ** BigInt(zeros), 10n ** BigInt(places.length));
    const isRounded = value.isWithin(unit.over(2), target);
    if (form === "short") return isRounded && size.bottom > 1n ? "needsExact" : "far";
    if (isRounded) return significant >= 2 ? "right" : "needsDigits";
    return significant >= 2 && value.isWithin(unit, target) ? "wrongRounding" : "far";
  }

  function values(typed, { entries, slips }) {
    const isRight = (number, entry) => closeness(number, entry) === "right";
    const fit = (numbers, targets) => numbers.every((number, i) => isRight(number, targets[i]));
    if (fit(typed, entries)) return right();
    const slip = slips.find((slip) => fit(typed, slip.entries));
    if (slip) return { state: "wrong", message: slip.cause };

    const misses = typed.map((number, i) => closeness(number, entries[i]));
    if (!misses.includes("far")) return wrong(misses.find((miss) => miss !== "right"));
    const negated = typed.map((number) => ({ ...number, value: number.value.times(-1) }));
    if (fit(negated, entries)) return wrong(typed.length === 1 ? "wrongSign" : "wrongSigns");
    if (typed.length === 1) {
      return wrong(typed[0].value.compare(entries[0].value) > 0 ? "tooLarge" : "tooSmall");
    }
    const sorted = (list) => [...list].sort((a, b) => Exact.of(a.value).compare(b.value));
    if (fit(sorted(typed), sorted(entries))) return wrong("wrongOrder");
    const positions = misses.flatMap((miss, i) => (miss === "right" ? [] : [i + 1]));
    return positions.length === 1
      ? wrong("wrongEntry", { position: positions[0] })
      : wrong("wrongEntries", { positions: positions.join(words.listSeparator) });
  }

  function classifyAll(w, examples) {
    const mistakes = examples
      .map(({ x, inputs, label }) => {
        const activation = Exact.dot(inputs, w);
        return { x: point(x), activation, output: Number(activation.sign >= 0), label };
      })
      .filter(({ output, label }) => output !== label);
    if (!mistakes.length) return right("weightsRight");
    const named = mistakes.slice(0, MOST_NAMED + 1).map(({ x }, i) => (i < MOST_NAMED ? x : "…"));
    return wrong(mistakes.length === 1 ? "misclassifiesOne" : "misclassifiesMany", {
      ...mistakes[0],
      examples: named.join(words.listSeparator),
    });
  }

  function weights(typed, { examples, bias }) {
    return classifyAll(
      valuesOf(typed),
      examples.map((each) => example(each, bias)),
    );
  }

  function centre(typed, { examples }) {
    const [c, ...w] = valuesOf(typed);
    const withFeature = examples.map((each) => {
      const { x, label } = example(each, false);
      const offset = x[0].minus(c);
      return { x, label, inputs: [offset.times(offset), Exact.of(1)] };
    });
    return classifyAll(w, withFeature);
  }

  function witness(typed, { examples, bias }) {
    const shares = valuesOf(typed);
    if (shares.some(({ sign }) => sign < 0)) return wrong("negativeShare");
    const [positive, negative] = [1, 0].map((label) => {
      const own = shares.map((share, i) => share.times(Number(examples[i].label === label)));
      const column = (j) => examples.map(({ x }) => x[j]);
      return { total: Exact.sum(own), sum: examples[0].x.map((_, j) => Exact.dot(own, column(j))) };
    });
    const total = positive.total.plus(negative.total);
    const isOneEach = (slack) => [positive, negative].every((c) => c.total.isWithin(slack, 1));
    const addsUp = (slack) =>
      isOneEach(slack) ||
      (total.isWithin(slack, 1) && (!bias || positive.total.isWithin(slack, negative.total)));
    const balances = (slack) => positive.sum.every((x, j) => x.isWithin(slack, negative.sum[j]));
    const average = (c) => point(bias ? c.sum.map((x) => x.over(c.total)) : c.sum);

    if (addsUp(0) && balances(0)) {
      return right(bias ? "witnessRight" : "witnessRightNoBias", { point: average(positive) });
    }
    if (addsUp("0.02") && balances("0.05")) return wrong("roundedShares");
    if (!addsUp(0)) {
      const totals = { positive: positive.total, negative: negative.total, total };
      return wrong(bias ? "wrongTotals" : "wrongTotal", totals);
    }
    const points = { positive: average(positive), negative: average(negative) };
    return wrong(bias ? "averagesDiffer" : "sumsDiffer", points);
  }

  function spoiler(typed, { examples, label, bias }) {
    const all = [...examples, { x: valuesOf(typed), label }].map((each) => example(each, bias));
    const strict = feasibleWeights(all, { mayTie: false });
    const w = strict ?? feasibleWeights(all, { mayTie: true });
    if (!w) return right("spoilerRight");
    return wrong(strict ? "stillFeasible" : "stillFeasibleByTie", { weights: point(w) });
  }

  function leftBehind(typed, expected) {
    const [fixed, mistake] = [valuesOf(typed), example(expected.example, false)];
    const feasibility = classifyAll(fixed, [mistake]);
    if (feasibility.state === "wrong") return feasibility;
    const [before, after] = [0, mistake.label ? 1 : -1].map((step) => {
      const gap = mistake.x.map((x, i) => x.times(step).plus(expected.start[i]).minus(fixed[i]));
      return Exact.dot(gap, gap);
    });
    return after.compare(before) > 0
      ? right("leftBehindRight", { before, after })
      : wrong("notLeftBehind", { before, after });
  }

  const JUDGES = { values, weights, centre, witness, spoiler, leftBehind };

  /** A `state` of "right", "wrong" or "unread", and a `message` for the reader. */
  Answers.judge = (answer, expected) => {
    if (expected.kind === "choice") {
      return answer === expected.right ? right() : wrong("wrongOption");
    }
    try {
      return JUDGES[expected.kind](read(answer, expected.size), expected);
    } catch (error) {
      if (error instanceof Unreadable) return { state: "unread", message: error.message };
      throw error;
    }
  };
})();
