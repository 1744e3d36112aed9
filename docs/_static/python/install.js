// Only the browser knows where this copy of the site is, so it completes the install command.
"use strict";

(() => {
  const wheel = document.querySelector("a.wheel").href;
  const fileName = `./${wheel.split("/").pop()}`;
  for (const command of document.querySelectorAll("article pre")) {
    const texts = document.createTreeWalker(command, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      texts.currentNode.data = texts.currentNode.data.replace(fileName, () => `"${wheel}"`);
    }
  }
})();
