// The playground's state as the end of a link. docs/playground.md defines the format.
// Links are out in the world: version 1 must always read as it does here. Add versions instead.
"use strict";

Notes.link = (() => {
  const { Refusal } = Notes;
  const { count, counted, quoted, readNumber, readInRange } = Notes.text;
  const LIMITS = { examples: 500, passes: 1000, characters: 40_000 };
  // No tie rule is the beginning of another, so with it last, a link that is cut short shows.
  const FIELDS = ["v", "inputs", "cases", "bias", "start", "order", "passes", "step", "ties"];

  /** Headings never have = in their anchors. A lone "v" is a link cut very short. */
  const isLink = (fragment) => /=|%3D|^v$/i.test(fragment);

  function write(state) {
    const list = (values) => values.join(",").replaceAll("+", "");
    const values = {
      ...state,
      v: 1,
      cases: state.examples.map(({ x, label }) => list([...x, label])).join(";"),
      bias: Number(state.bias),
      start: list(state.start),
      order: list(state.order),
    };
    return FIELDS.map((name) => `${name}=${values[name]}`).join("&");
  }

  function fieldsOf(fragment) {
    if (fragment.length > LIMITS.characters) {
      throw new Refusal(`It is too long: the most is ${count(LIMITS.characters)} characters.`);
    }
    let pairs;
    try {
      pairs = decodeURIComponent(fragment)
        .split("&")
        .map((pair) => pair.split(/=(.*)/s, 2));
    } catch {
      throw new Refusal("It has a stray % sign.");
    }
    const fields = new Map(pairs);
    if (/^\d+$/.test(fields.get("v")) && fields.get("v") !== "1") {
      throw new Refusal(
        `It is of version ${quoted(fields.get("v"))}, and this site reads version 1.`,
      );
    }
    const missing = FIELDS.find((name) => fields.get(name) === undefined);
    if (missing) throw new Refusal(`It has no “${missing}”, so it may have been cut short.`);
    const extra = pairs.find(
      ([name], k) => !FIELDS.includes(name) || pairs.findIndex(([other]) => other === name) < k,
    );
    if (extra) throw new Refusal(`It has an extra ${quoted(extra[0])}.`);
    return Object.fromEntries(fields);
  }

  const split = (text, separator) => (text === "" ? [] : text.split(separator));

  function readList(text, where, size) {
    const values = split(text, ",").map((value) => readNumber(value, where));
    if (values.length === size) return values;
    throw new Refusal(`${where} should have ${counted(size, "number")}, and has ${values.length}.`);
  }

  function refuseTooMany(size) {
    if (size <= LIMITS.examples) return;
    throw new Refusal(
      `That makes ${count(size)} examples, and the playground holds ${LIMITS.examples}.`,
    );
  }

  function readExamples(text, inputs) {
    const rows = split(text, ";");
    refuseTooMany(rows.length);
    return rows.map((row, i) => {
      const x = readList(row, `Example ${i}`, inputs + 1);
      const label = x.pop();
      if (label !== 0 && label !== 1) throw new Refusal(`Example ${i}: the label must be 0 or 1.`);
      return { x, label };
    });
  }

  function readOrder(text, size) {
    const order = readList(text, "The order", size);
    const missing = [...order.keys()].find((i) => !order.includes(i));
    if (missing === undefined) return order;
    throw new Refusal(
      `The order must name every example once, and it leaves out example ${missing}.`,
    );
  }

  /** The state, or a Refusal. Whether the run reaches its step is for the caller to check. */
  function read(fragment) {
    const fields = fieldsOf(fragment);
    const whole = (name, min, max) =>
      readInRange(fields[name], `Its “${name}”`, { min, max, whole: true });
    whole("v", 1, 1);
    const [inputs, bias] = [whole("inputs", 1, 2), whole("bias", 0, 1)];
    const examples = readExamples(fields.cases, inputs);
    if (!Object.hasOwn(Notes.maths.TIE_SIGNS, fields.ties)) {
      throw new Refusal(`${quoted(fields.ties)} is not a tie rule, so it may have been cut short.`);
    }
    return {
      inputs,
      examples,
      bias: bias === 1,
      start: readList(fields.start, "The start", inputs + bias),
      order: readOrder(fields.order, examples.length),
      passes: whole("passes", 1, LIMITS.passes),
      step: whole("step", 0, LIMITS.passes * LIMITS.examples),
      ties: fields.ties,
    };
  }

  return { LIMITS, isLink, write, read, readOrder, refuseTooMany };
})();
