// Numbers to words, and back.
"use strict";

Notes.text = (() => {
  const say = Notes.words("core");
  // Between these, no run of the playground can overflow or underflow.
  const [SMALLEST, LARGEST] = [1e-100, 1e100];
  const language = document.documentElement.lang || "en";
  const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

  function number(value, digits = 12) {
    const rounded = Number(value.toPrecision(digits));
    const written = Math.abs(rounded) >= 1e15 ? rounded.toExponential() : String(rounded);
    return written.replace("e+", "e").replaceAll("-", "−");
  }

  // The space does not break, so that a vector stays on one line.
  const vector = (values, digits = 12) =>
    `(${values.map((value) => number(value, digits)).join(",\u00a0")})`;
  const factor = (value) => (value < 0 ? `(${number(value)})` : number(value));
  const times = (a, b) => `${factor(a)}\u00a0×\u00a0${factor(b)}`;
  const count = (n) => n.toLocaleString("en-GB");
  const subscripted = (letter, j) => letter + "₁₂₃"[j];
  const quoted = (text) =>
    say("quoted", { text: text.length > 24 ? `${text.slice(0, 24)}…` : text });

  /** The first few names, then how many more there are. */
  function listed(names, most = 6) {
    const more = names.length - most;
    const shown = more > 0 ? [...names.slice(0, most), say("more", { n: more })] : names;
    return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(shown);
  }

  const whyItStopped = ({ outcome, rows, mistakes }) =>
    say(outcome, { n: rows.length, epoch: count(mistakes.length) });

  /** A sentence if rounding has decided whether w·x is a tie, and otherwise null. */
  function rounding(w, x, isTieOnPaper = Notes.exact.isTie(x, w)) {
    const activation = Notes.maths.dot(w, x);
    if (isTieOnPaper === (activation === 0)) return null;
    const key = isTieOnPaper ? "rounding broke a tie" : "rounding made a tie";
    return say(key, { activation: number(activation, 3) });
  }

  const isDecimal = (text) => DECIMAL.test(text);

  /** Stricter than Number, which reads "" as 0 and "0x10" as 16. `where` begins the complaint. */
  function readNumber(text, where) {
    const refusal = (key, limit) =>
      new Notes.Refusal(say(key, { where, text: quoted(text), limit }));
    if (text === "") throw refusal("number missing");
    if (!isDecimal(text)) throw refusal("not a number");
    const size = Math.abs(Number(text));
    const isZero = !/^[^e]*[1-9]/i.test(text);
    if (size > LARGEST) throw refusal("too large", LARGEST);
    if (size < SMALLEST && !isZero) throw refusal("too small", SMALLEST);
    return Number(text) + 0;
  }

  function readInRange(text, where, { min = -Infinity, max = Infinity, whole = false }) {
    const value = readNumber(text, where);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    const key = whole ? "not whole in range" : "not in range";
    throw new Notes.Refusal(say(key, { where, text: quoted(text), min, max }));
  }

  return {
    number,
    vector,
    times,
    count,
    subscripted,
    quoted,
    listed,
    whyItStopped,
    rounding,
    isDecimal,
    readNumber,
    readInRange,
  };
})();
