// Looks up what the answer boxes say. The build puts words.json into the page.
/* global Answers */
"use strict";

window.Answers = { words: JSON.parse(document.getElementById("answer-words").textContent) };

Answers.say = (name, slots = {}) =>
  Answers.words[name].replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
