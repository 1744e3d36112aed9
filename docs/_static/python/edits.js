// The reader's edits, kept in the browser. docs/install.md describes the format.
"use strict";

Cells.edits = (() => {
  const prefix = `perceptron-notes:code:1:${Cells.page}:`;
  const keyOf = ({ id, digest }) => `${prefix}${id}:${digest}`;

  /** Whether it worked: a browser may refuse to store anything, or be full. */
  function attempt(action) {
    try {
      action();
      return true;
    } catch {
      return false;
    }
  }

  const save = (cell, text) => attempt(() => localStorage.setItem(keyOf(cell), text));
  const forget = (cell) => attempt(() => localStorage.removeItem(keyOf(cell)));

  function stored() {
    const found = [];
    attempt(() => {
      for (const key of Object.keys(localStorage).sort()) {
        const [id, digest] = key.slice(prefix.length).split(":");
        if (key.startsWith(prefix)) found.push({ id, digest, text: localStorage.getItem(key) });
      }
    });
    return found;
  }

  /** The edit of each cell, and the edits of code that the page no longer has. */
  function load(cells) {
    const [texts, older] = [new Map(), []];
    const ownerOf = (edit) => cells.find((cell) => keyOf(cell) === keyOf(edit));
    const edits = stored();
    for (const edit of edits.filter(ownerOf)) texts.set(ownerOf(edit), edit.text);
    for (const edit of edits.filter((edit) => !ownerOf(edit))) {
      const moved = cells.find((cell) => cell.digest === edit.digest && !texts.has(cell));
      if (moved && save(moved, edit.text)) {
        forget(edit);
        texts.set(moved, edit.text);
      } else older.push(edit);
    }
    return { texts, older };
  }

  /** Calls `changed` when another tab edits the cell, with the text, or null after a reset. */
  function watch(cell, changed) {
    addEventListener("storage", ({ key, newValue }) => key === keyOf(cell) && changed(newValue));
  }

  return { save, forget, load, watch };
})();
