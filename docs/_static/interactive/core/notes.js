// Browsers will not load modules from file://, so the scripts share this one global instead.
"use strict";

window.Notes = {
  /** Input that cannot be used. The message is for the reader, and nothing has changed. */
  Refusal: class extends Error {},
};
