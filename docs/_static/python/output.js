// What a cell's run shows, in the markup that the build gives the same output.
"use strict";

Cells.Output = (() => {
  const { html, say } = Cells;
  const SAFE_TAGS = ["p", "table", "thead", "tbody", "tr", "th", "td"];

  function block(kind, text) {
    const pre = html("pre", "", text);
    pre.tabIndex = 0; // a long one scrolls
    return html("div", `output ${kind} notranslate`, html("div", "highlight", pre));
  }

  /** The package writes paragraphs and tables. Anything else is kept as its text. */
  function copyOf(node) {
    if (!SAFE_TAGS.includes(node.localName)) return node.textContent;
    const look = node.matches("table.updates") ? "updates" : "";
    return html(node.localName, look, ...[...node.childNodes].map(copyOf));
  }

  return class {
    #built;

    constructor(cell) {
      this.cell = cell;
      this.element = cell.root.querySelector(".cell_output") ?? html("div", "cell_output");
      this.#built = [...this.element.children];
    }

    clear() {
      this.element.replaceChildren();
    }

    restore() {
      this.element.replaceChildren(...this.#built);
    }

    stream({ text }) {
      const last = this.element.lastChild;
      if (last?.matches(".stream")) last.querySelector("pre").firstChild.appendData(text);
      else this.element.append(block("stream", text));
    }

    value({ text }) {
      this.element.append(block("text_plain", text));
    }

    html(message) {
      const { body } = new DOMParser().parseFromString(message.html, "text/html");
      this.element.append(html("div", "output text_html", ...[...body.childNodes].map(copyOf)));
    }

    note({ key }, ...more) {
      this.element.append(html("p", "output-note", say(key), ...more));
    }

    error({ lines, text }) {
      const places = lines.map((place) =>
        say(place.cell === this.cell.id ? "line" : "line elsewhere", place),
      );
      this.element.append(block("stream failure", [...places, text].join("\n")));
    }

    verdict(message) {
      this.element.append(Cells.verdict(message));
    }
  };
})();
