// Browsers will not load modules from file://, so the scripts share this one global instead.
"use strict";

window.Notes = {
  /** Input that cannot be used. The message is for the reader, and nothing has changed. */
  Refusal: class extends Error {},

  /** The newest features that the figures use. A browser that lacks one keeps the stills. */
  isSupported:
    [
      Array.prototype.with,
      Array.prototype.toReversed,
      Array.prototype.toSorted,
      Array.prototype.toSpliced,
      Array.prototype.findLastIndex,
      Object.hasOwn,
      Intl.ListFormat,
      window.structuredClone,
      window.PointerEvent,
    ].every(Boolean) &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type: size"),
};
