// The reader's work, kept in their browser. docs/playground.md defines the format.
// Version 1 must always read as it does here. A new version takes new keys.
"use strict";

Notes.store = (() => {
  const { link, Refusal } = Notes;
  const say = Notes.words("playground");
  const key = (slot) => `perceptron-notes/playground/1/${slot}`;
  // What is on screen belongs to its tab, so that a new tab opens on the first preset.
  const storage = (slot) => (slot === "shown" ? sessionStorage : localStorage);
  const isNames = (names) =>
    names === null ||
    (Array.isArray(names) && names.length === 2 && names.every((name) => typeof name === "string"));

  /** The state in a slot, or null if there is none. A damaged one is a Refusal. */
  function read(slot) {
    try {
      const text = storage(slot).getItem(key(slot));
      if (text === null) return null;
      const { source, run, axes, labels } = JSON.parse(text);
      if (typeof source === "string" && isNames(axes) && isNames(labels)) {
        return { ...link.read(run), source, axes, labels };
      }
    } catch (error) {
      if (error.name === "SecurityError") return null; // the browser keeps nothing for this site
    }
    throw new Refusal(say("store damaged"));
  }

  /** Returns whether the browser allowed it. No state empties the slot. */
  function write(slot, state) {
    try {
      if (!state) storage(slot).removeItem(key(slot));
      else {
        const { source, axes, labels } = state;
        storage(slot).setItem(
          key(slot),
          JSON.stringify({ source, run: link.write(state), axes, labels }),
        );
      }
      return true;
    } catch {
      return false;
    }
  }

  return { read, write };
})();
