// Arithmetic as on paper: each number is taken as the decimal that it is written as.
"use strict";

Notes.exact = (() => {
  /** The vectors as big whole numbers, all multiplied by one power of ten. */
  function whole(vectors) {
    const decimal = (value) => {
      const [digits, exponent] = value.toExponential().split("e");
      const [units, fraction = ""] = digits.split(".");
      return { digits: BigInt(units + fraction), power: exponent - fraction.length };
    };
    const decimals = vectors.map((vector) => vector.map(decimal));
    const least = Math.min(...decimals.flat().map(({ power }) => power));
    return decimals.map((row) =>
      row.map(({ digits, power }) => digits * 10n ** BigInt(power - least)),
    );
  }

  const dot = (u, v) => u.reduce((total, value, j) => total + value * v[j], 0n);

  /** The sum of whole vectors, each taken its count of times. */
  const combined = (vectors, counts) =>
    vectors[0].map((_, j) =>
      dot(
        vectors.map((vector) => vector[j]),
        counts,
      ),
    );

  /** A test of whether w·x is 0, where w is `start` plus each of `steps` its count of times. */
  function tieTest(start, steps = [], counts = []) {
    const w = combined(whole([start, ...steps]), [1, ...counts].map(BigInt));
    return (x) => dot(w, whole([x])[0]) === 0n;
  }

  const isTie = (x, w) => tieTest(w)(x);

  return { whole, dot, combined, tieTest, isTie };
})();
