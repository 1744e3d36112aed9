// Making elements. Strings always become text, never markup.
"use strict";

Notes.dom = (() => {
  function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  function filled(element, attributes, children) {
    setAttributes(element, attributes).append(...children);
    return element;
  }

  const html = (tag, attributes = {}, ...children) =>
    filled(document.createElement(tag), attributes, children);

  const svg = (tag, attributes = {}, ...children) =>
    filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  const row = (...controls) => html("div", { class: "row" }, ...controls);
  const panels = (...parts) => html("div", { class: "panels" }, ...parts);
  const section = (title, ...parts) => html("details", {}, html("summary", {}, title), ...parts);

  /** Leaves unchanged text alone, so that a screen reader does not repeat it. */
  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  /** Paragraphs that a screen reader announces as they change. */
  function readout(name) {
    const element = html("div", { class: `readout ${name}`, role: "status" });
    element.show = (lines) => {
      const wanted = lines.filter(Boolean);
      while (element.children.length > wanted.length) element.lastChild.remove();
      while (element.children.length < wanted.length) element.append(html("p"));
      wanted.forEach((line, k) => setText(element.children[k], line));
    };
    return element;
  }

  return { html, svg, row, panels, section, setAttributes, setText, readout };
})();
