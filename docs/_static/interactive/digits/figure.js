// Handwritten 3s and 7s. Each mode is in a file of its own.
"use strict";

Notes.figure("digits", (ui, data) =>
  Notes.digits[ui.mode === "shift" ? "shift" : "learn"](ui, data),
);
