// The playground's state as the end of a link. docs/playground.md defines the format.
// Links are out in the world: version 1 must always read as it does here. Add versions instead.
"use strict";

Notes.link = (() => {
  const { count, quoted, readNumber, readInRange } = Notes.text;
  const say = Notes.words("playground");
  const refusal = (key, slots) => new Notes.Refusal(say(key, slots));
  const LIMITS = { epochs: 1000, updates: 500_000, characters: 40_000 };
  // A link at the end of a sentence, or in brackets, often takes the punctuation with it.
  const PUNCTUATION = /[.,;:!?)\]}>"'’”。，）\s]{1,8}$/;
  // No tie rule is the beginning of another, so with it last, a link that is cut short shows.
  const FIELDS = ["v", "inputs", "cases", "bias", "start", "order", "passes", "step", "ties"];

  /** Headings never have = in their anchors. A lone "v" is a link cut very short. */
  const isLink = (fragment) => /=|%3D|^v$/i.test(fragment);

  function write(state) {
    const list = (values) => values.join(",").replaceAll("+", "");
    const values = {
      ...state,
      v: 1,
      passes: state.epochs,
      cases: state.examples.map(({ x, label }) => list([...x, label])).join(";"),
      bias: Number(state.bias),
      start: list(state.start),
      order: list(state.order),
    };
    return FIELDS.map((name) => `${name}=${values[name]}`).join("&");
  }

  function fieldsOf(fragment) {
    if (fragment.length > LIMITS.characters) {
      throw refusal("link too long", { most: count(LIMITS.characters) });
    }
    let pairs;
    try {
      pairs = decodeURIComponent(fragment)
        .replace(PUNCTUATION, "")
        .split("&")
        .map((pair) => pair.split(/=(.*)/s, 2));
    } catch {
      throw refusal("stray percent");
    }
    const fields = new Map(pairs);
    if (/^\d+$/.test(fields.get("v")) && fields.get("v") !== "1") {
      throw refusal("other version", { version: quoted(fields.get("v")) });
    }
    const missing = FIELDS.find((name) => fields.get(name) === undefined);
    if (missing) throw refusal("field missing", { name: quoted(missing) });
    const extra = pairs.find(
      ([name], k) => !FIELDS.includes(name) || pairs.findIndex(([other]) => other === name) < k,
    );
    if (extra) throw refusal("field extra", { name: quoted(extra[0]) });
    return Object.fromEntries(fields);
  }

  const split = (text, separator) => (text === "" ? [] : text.split(separator));

  function readList(text, where, size) {
    const values = split(text, ",").map((value) => readNumber(value, where));
    if (values.length === size) return values;
    throw refusal("list size", { where, n: size, found: values.length });
  }

  function readExamples(text, inputs) {
    const rows = split(text, ";");
    Notes.refuseTooMany(rows.length);
    return rows.map((row, i) => {
      const where = say("link example", { i });
      const x = readList(row, where, inputs + 1);
      const label = x.pop();
      if (label !== 0 && label !== 1) throw refusal("bad label", { where });
      return { x, label };
    });
  }

  function readOrder(text, size) {
    const order = readList(text, say("the order"), size);
    const missing = [...order.keys()].find((i) => !order.includes(i));
    if (missing === undefined) return order;
    throw refusal("order leaves out", { i: missing });
  }

  /** The state, or a Refusal. Whether the run reaches its step is for the caller to check. */
  function read(fragment) {
    const fields = fieldsOf(fragment);
    const whole = (name, min, max) =>
      readInRange(fields[name], say("field", { name: quoted(name) }), { min, max, whole: true });
    whole("v", 1, 1);
    const [inputs, bias] = [whole("inputs", 1, 2), whole("bias", 0, 1)];
    const examples = readExamples(fields.cases, inputs);
    if (!Object.hasOwn(Notes.maths.TIE_SIGNS, fields.ties)) {
      throw refusal("bad ties", { name: quoted(fields.ties) });
    }
    return {
      inputs,
      examples,
      bias: bias === 1,
      start: readList(fields.start, say("the start"), inputs + bias),
      order: readOrder(fields.order, examples.length),
      epochs: whole("passes", 1, LIMITS.epochs),
      step: whole("step", 0, LIMITS.updates),
      ties: fields.ties,
    };
  }

  return { LIMITS, isLink, write, read, readOrder };
})();
