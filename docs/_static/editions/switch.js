// The switch opens the same place in the other language: a section, a search or a playground link.
"use strict";

(() => {
  const link = document.querySelector(".language-switch a");
  function follow() {
    link.search = location.search;
    link.hash = location.hash;
  }
  follow();
  // A script may rewrite the address, and no event tells of that.
  for (const use of ["pointerdown", "focus", "click"]) link.addEventListener(use, follow);
})();
