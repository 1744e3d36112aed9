// The emails of chapter 1. Each mode is in a file of its own.
"use strict";

Notes.figure("be-the-perceptron", (ui, data) => {
  const { modes } = Notes.emails;
  return (modes[ui.mode] ?? modes.hand)(ui, data);
});
