// What the scripts of the code cells share. They must load from file:// too, so are not modules.
"use strict";

window.Cells = (() => {
  const data = JSON.parse(document.getElementById("python-cells").textContent);
  const here = document.currentScript.src;

  /** A sentence of words.json, with its {slots} filled. */
  const say = (key, slots = {}) => data.words[key].replace(/\{(\w+)\}/g, (_, name) => slots[name]);

  /** Strings always become text, never markup. */
  function html(tag, className, ...children) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
  }

  function button(label, press) {
    const element = html("button", "", label);
    element.type = "button";
    element.addEventListener("click", press);
    return element;
  }

  /** The address of a file, given from this script's folder. */
  const address = (path) => new URL(path, here).href;

  return { ...data, say, html, button, address };
})();
