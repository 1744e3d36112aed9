// Fractions of big integers, so that 0.1 + 0.2 − 0.3 is a tie.
/* global Answers */
"use strict";

(() => {
  // An irrational root is "rough": it is kept to 80 places, and ties are judged at 60.
  const ROOT_PLACES = 80n;
  const ROOT_SCALE = 10n ** ROOT_PLACES;
  const TIE_SCALE = 10n ** 60n;

  const magnitude = (n) => (n < 0n ? -n : n);

  function gcd(a, b) {
    while (b) [a, b] = [b, a % b];
    return magnitude(a);
  }

  function wholeRoot(n) {
    let root = 1n << BigInt(2 * n.toString(16).length);
    while (root * root > n) root = (root + n / root) / 2n;
    return root;
  }

  class Exact {
    constructor(top, bottom = 1n, isRough = false) {
      const divisor = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
      this.top = top / divisor;
      this.bottom = bottom / divisor;
      this.isRough = isRough;
    }

    /** From a whole number, or from text such as "-0.25" or "3/8". */
    static of(value) {
      if (value instanceof Exact) return value;
      const [decimal, bottom = "1"] = String(value).split("/");
      const [whole, places = ""] = decimal.split(".");
      return new Exact(BigInt(whole + places), BigInt(bottom) * 10n ** BigInt(places.length));
    }

    static sum = (terms) => terms.reduce((total, term) => total.plus(term), Exact.of(0));
    static dot = (u, v) => Exact.sum(u.map((entry, i) => entry.times(v[i])));

    plus(value) {
      const { top, bottom, isRough } = Exact.of(value);
      const sum = this.top * bottom + top * this.bottom;
      return new Exact(sum, this.bottom * bottom, this.isRough || isRough);
    }

    times(value) {
      const { top, bottom, isRough } = Exact.of(value);
      return new Exact(this.top * top, this.bottom * bottom, this.isRough || isRough);
    }

    minus(value) {
      return this.plus(Exact.of(value).times(-1));
    }

    over(value) {
      const { top, bottom, isRough } = Exact.of(value);
      return this.times(new Exact(bottom, top, isRough));
    }

    root() {
      const square = magnitude(this.top) * this.bottom * ROOT_SCALE ** 2n;
      const root = wholeRoot(square);
      return new Exact(root, this.bottom * ROOT_SCALE, this.isRough || root * root !== square);
    }

    abs() {
      return this.times(this.sign);
    }

    get sign() {
      if (this.isRough && magnitude(this.top) * TIE_SCALE < this.bottom) return 0;
      return Math.sign(Number(this.top));
    }

    /** −1, 0 or 1, as this is less than, equal to or more than the value. */
    compare(value) {
      return this.minus(value).sign;
    }

    isWithin(distance, value) {
      return this.minus(value).abs().compare(distance) <= 0;
    }

    toString() {
      if (this.sign === 0) return "0";
      const size = Number(`${(this.top * ROOT_SCALE) / this.bottom}e-${ROOT_PLACES}`);
      const isDecimal = 10n ** 12n % this.bottom === 0n;
      const text =
        this.isRough || isDecimal
          ? String(Number(size.toPrecision(this.isRough ? 4 : 15)))
          : `${this.top}/${this.bottom}`;
      return text.replace("-", "−");
    }
  }

  Answers.Exact = Exact;
})();
