// Numbers to words, and back.
"use strict";

Notes.text = (() => {
  // Between these, no run of the playground can overflow or underflow.
  const [SMALLEST, LARGEST] = [1e-100, 1e100];
  const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

  function number(value, digits = 12) {
    const rounded = Number(value.toPrecision(digits));
    const written = Math.abs(rounded) >= 1e15 ? rounded.toExponential() : String(rounded);
    return written.replace("e+", "e").replaceAll("-", "−");
  }

  // The space does not break, so that a vector stays on one line.
  const vector = (values) => `(${values.map((value) => number(value)).join(",\u00a0")})`;
  const factor = (value) => (value < 0 ? `(${number(value)})` : number(value));
  const times = (a, b) => `${factor(a)}\u00a0×\u00a0${factor(b)}`;
  const count = (n) => n.toLocaleString("en-GB");
  const counted = (n, one, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;
  const subscripted = (letter, j) => letter + "₁₂₃"[j];
  const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

  /** The first few names, then how many more there are. */
  function listed(names, most = 6) {
    const more = names.length - most;
    const shown = more > 0 ? [...names.slice(0, most), `${more} more`] : names;
    return new Intl.ListFormat("en-GB").format(shown);
  }

  function whyItStopped({ outcome, rows, mistakes }) {
    const passes = counted(mistakes.length, "pass", "passes");
    const effort = `after ${counted(rows.length, "update")} in ${passes}`;
    return {
      converged: `Converged ${effort}: the last pass made no mistake.`,
      repeated: `Repeated its weights ${effort}, so it will never converge.`,
      "epoch limit": `Ran out of passes ${effort}. That proves nothing: it may only be slow.`,
    }[outcome];
  }

  const isDecimal = (text) => DECIMAL.test(text);

  /** Stricter than Number, which reads "" as 0 and "0x10" as 16. `where` begins the complaint. */
  function readNumber(text, where) {
    if (text === "") throw new Notes.Refusal(`${where}: a number is missing.`);
    if (!isDecimal(text)) throw new Notes.Refusal(`${where}: ${quoted(text)} is not a number.`);
    const size = Math.abs(Number(text));
    const isZero = !/^[^e]*[1-9]/i.test(text);
    if (isZero || (size >= SMALLEST && size <= LARGEST)) return Number(text) + 0;
    throw new Notes.Refusal(
      `${where}: ${quoted(text)} is too ${size > 1 ? "large" : "small"}. ` +
        `Sizes other than 0 must be from ${number(SMALLEST)} to ${number(LARGEST)}.`,
    );
  }

  function readInRange(text, where, { min = -Infinity, max = Infinity, whole = false }) {
    const value = readNumber(text, where);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    const wanted = `${whole ? "a whole number " : ""}from ${number(min)} to ${number(max)}`;
    throw new Notes.Refusal(`${where}: ${quoted(text)} is not ${wanted}.`);
  }

  return {
    number,
    vector,
    times,
    count,
    counted,
    subscripted,
    quoted,
    listed,
    whyItStopped,
    isDecimal,
    readNumber,
    readInRange,
  };
})();
