// All that the answer boxes say. Each entry is a whole sentence, with named slots in braces.
/* global Answers */
"use strict";

window.Answers = {};

Answers.words = {
  check: "Check",
  yourAnswer: "Your answer",
  hintNumber: "A number",
  hintVector: "{size} numbers, with commas",
  newNumbers: "New numbers",
  newNumbersShown: "The problem now has new numbers.",
  newNumbersFailed: "The new numbers did not load. Check your connection, and try again.",
  listSeparator: ", ",

  empty: "Type an answer first.",
  tooLong: "That is too long. An answer has at most {most} characters.",
  notANumber: "“{text}” is not a number. You can write −2, 0.5, 3/8 or sqrt(2).",
  unclearComma: "“{text}” can be read in two ways. Use a decimal point, or leave out the comma.",
  tooHard: "This box cannot work out “{text}”. Write it in a simpler way.",
  dividesByZero: "That divides by zero.",
  negativeRoot: "A negative number has no square root.",
  needsOne: "Give only one number.",
  needsSize: "Give {size} numbers, with commas between them. You gave {given}.",

  right: "Correct.",
  wrongOption: "Not that one. Try another.",
  tooLarge: "Not yet. That is too large.",
  tooSmall: "Not yet. That is too small.",
  wrongSign: "Not yet. Check the sign.",
  needsExact: "That is close. Give the exact value, without rounding.",
  needsDigits: "That is close. Give at least two significant digits.",
  wrongRounding: "That is close. Check the last digit, or give the exact value.",
  wrongSigns: "Not yet. Every sign is the opposite of what it should be.",
  wrongOrder: "Not yet. These are the correct numbers, in the wrong order.",
  wrongEntry: "Not yet. The number in position {position} is wrong.",
  wrongEntries: "Not yet. The numbers in positions {positions} are wrong.",

  weightsRight: "Correct. Every example is classified correctly.",
  misclassifiesOne:
    "Not yet. The example {x} is misclassified: its activation is {activation}, " +
    "so its output is {output}, but its label is {label}.",
  misclassifiesMany:
    "Not yet. These examples are misclassified: {examples}. For {x} the activation is " +
    "{activation}, so the output is {output}, but the label is {label}.",

  witnessRight: "Correct. Both weighted averages are {point}.",
  witnessRightNoBias: "Correct. With these shares, the two classes give the same weighted sum.",
  negativeShare: "Not yet. A share cannot be negative.",
  wrongTotals:
    "Not yet. The shares of each class must add up to 1. Yours add up to {positive} " +
    "for label 1, and to {negative} for label 0.",
  wrongTotal: "Not yet. The shares must add up to 1. Yours add up to {total}.",
  roundedShares: "That is close. Give exact shares, as fractions such as 1/3.",
  averagesDiffer:
    "Not yet. The weighted average is {positive} for label 1, but {negative} for label 0.",
  sumsDiffer: "Not yet. The weighted sum is {positive} for label 1, but {negative} for label 0.",

  spoilerRight: "Correct. With this example, no weights are feasible.",
  stillFeasible: "Not yet. The weights {weights} still classify every example correctly.",
  stillFeasibleByTie:
    "Not yet. The weights {weights} still classify every example correctly, because a tie gives 1.",

  leftBehindRight: "Correct. The squared distance grows from {before} to {after}.",
  notLeftBehind:
    "Not yet. These weights are feasible, but the squared distance goes from {before} to " +
    "{after}. Try weights closer to the example’s line.",
};

Answers.say = (name, slots = {}) =>
  Answers.words[name].replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
