// Turns what a reader typed into numbers, or says why it cannot.
/* global Answers */
"use strict";

(() => {
  const { Exact, say } = Answers;
  const MOST_CHARACTERS = 120;
  const MOST_FACTORS = 1000;
  const LARGEST = 10n ** 400n; // numerator or denominator
  const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;
  // The first that gives the expected count is used. Two of them allow decimal commas.
  const SEPARATORS = [/\s*,\s*/, /\s*,\s+/, /\s+/, /[\s,]+/];

  class Unreadable extends Error {}

  /** Other keyboards and pasted text have their own forms of the same signs. */
  const plain = (text) =>
    text
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[¼½¾⅓⅔]/g, (fraction) => `(${fraction.normalize("NFKC")})`)
      .replace(/[−–—‐‑]/g, "-")
      .replace(/[×·⋅]/g, "*")
      .replace(/[÷⁄]/g, "/")
      .replace(/、/g, ",")
      .replace(/。/g, ".")
      .replace(/[[{⟨【]/g, "(")
      .replace(/[\]}⟩】]/g, ")")
      .replace(/sqrt\s*/gi, "√")
      .replace(/\*\*/g, "^")
      .replace(/^\s*array/, "") // as NumPy prints a vector
      .replace(/^[^=≈]*[=≈]/, "") // "w = (1, 2)"
      .trim();

  /** Works out sums, products, fractions, whole powers and square roots, with brackets. */
  function evaluate(text) {
    const tokens = text.match(/[\d.]+|\S/g) ?? [];
    const take = (token) => tokens[0] === token && tokens.shift();
    const refuse = (why) => {
      throw new Unreadable(say(why, { text }));
    };

    const limited = (value) =>
      value.abs().top > LARGEST || value.bottom > LARGEST ? refuse("tooHard") : value;

    function atom() {
      if (take("√")) {
        const square = atom();
        return square.sign < 0 ? refuse("negativeRoot") : limited(square.root());
      }
      if (take("(")) {
        const inside = sum();
        return take(")") ? inside : refuse("notANumber");
      }
      return DECIMAL.test(tokens[0]) ? Exact.of(tokens.shift()) : refuse("notANumber");
    }

    function power() {
      const base = atom();
      if (!take("^")) return base;
      const { top, bottom } = factor();
      const count = Math.abs(Number(top));
      if (bottom !== 1n || count > MOST_FACTORS) refuse("tooHard");
      if (top < 0n && base.sign === 0) refuse("dividesByZero");
      let value = Exact.of(1);
      for (let i = 0; i < count; i++) value = limited(value.times(base));
      return top < 0n ? Exact.of(1).over(value) : value;
    }

    function factor() {
      if (take("-")) return factor().times(-1);
      take("+");
      const value = power();
      return tokens[0] === "√" ? value.times(atom()) : value;
    }

    function product() {
      let value = factor();
      while (["*", "/"].includes(tokens[0])) {
        const [operator, next] = [tokens.shift(), factor()];
        if (operator === "/" && next.sign === 0) refuse("dividesByZero");
        value = operator === "*" ? value.times(next) : value.over(next);
      }
      return value;
    }

    function sum() {
      let value = product();
      while (["+", "-"].includes(tokens[0])) value = value.plus(product());
      return value;
    }

    const value = sum();
    return tokens.length ? refuse("notANumber") : limited(value);
  }

  /** The value, and for a plain decimal its digits, which show how it was rounded. */
  function readNumber(text) {
    if (/(^|[^\d.])[1-9]\d{0,2},\d{3}(?!\d)/.test(text)) {
      throw new Unreadable(say("unclearComma", { text }));
    }
    const pointed = text.replace(/(\d),(\d)/g, "$1.$2");
    if (pointed.includes(",")) throw new Unreadable(say("notANumber", { text }));
    const unsigned = pointed.replace(/^[-+]\s*/, "");
    return { value: evaluate(pointed), digits: DECIMAL.test(unsigned) ? unsigned : null };
  }

  /** Drops brackets that go round the whole text, but not those of "(1/2), (1/3)". */
  function unwrap(text) {
    if (!text.startsWith("(") || !text.endsWith(")")) return text;
    let depth = 0;
    for (const character of text.slice(0, -1)) {
      depth += (character === "(") - (character === ")");
      if (depth === 0) return text;
    }
    return unwrap(text.slice(1, -1).trim());
  }

  function split(text, size) {
    const separators = text.includes(";") ? [/\s*;\s*/] : SEPARATORS;
    const ways = separators.map((separator) => text.split(separator));
    if (size === 1 && !/;|,\s|,.*,/.test(text)) return [text];
    const parts = ways.find(({ length }) => length === size);
    if (parts && size > 1) return parts;
    const given = (ways.find(({ length }) => length > 1) ?? ways[0]).length;
    throw new Unreadable(say(size === 1 ? "needsOne" : "needsSize", { size, given }));
  }

  Answers.Unreadable = Unreadable;
  Answers.read = (typed, size) => {
    if (typed.length > MOST_CHARACTERS) {
      throw new Unreadable(say("tooLong", { most: MOST_CHARACTERS }));
    }
    const text = unwrap(plain(typed)).replace(/\s*[,;]$/, "");
    if (!text) throw new Unreadable(say("empty"));
    return split(text, size).map(readNumber);
  };
})();
