// Starts each figure, and gives it controls that stay in step with its state.
"use strict";

(() => {
  const { html, setText } = Notes.dom;

  /** Each control reads the figure's state through `get`, and changes it through `set`. */
  class Controls {
    #syncs = [];
    #notice = null;
    draw = () => {};
    isDragging = false;

    /** Runs `update` now and then after every change. */
    sync(update) {
      this.#syncs.push(update);
    }

    refresh() {
      this.draw();
      this.#syncs.forEach((update) => update());
    }

    /** Makes a change and redraws. A refusal, or any text it returns, is shown under `source`. */
    act(source, change) {
      // Taking a notice away moves the page, which must not happen under a drag.
      if (!this.isDragging) this.#notice?.remove();
      try {
        const news = change();
        if (typeof news === "string") this.tell(source, news);
      } catch (error) {
        if (!(error instanceof Notes.Refusal)) throw error;
        this.tell(source, error.message, "refusal");
      }
      this.refresh();
    }

    tell(source, message, kind = "news") {
      this.#notice?.remove();
      this.#notice = html("p", { class: `notice ${kind}`, role: "alert" }, message);
      source.closest(".row, .panels, .player").after(this.#notice);
    }

    shownIf(isShown, element) {
      this.sync(() => (element.hidden = !isShown()));
      return element;
    }

    button(label, press, isEnabled = () => true) {
      const button = html("button", { type: "button" });
      button.addEventListener("click", () => isEnabled() && this.act(button, press));
      this.sync(() => {
        setText(button, current(label));
        // Unlike `disabled`, this does not throw the keyboard's focus away.
        button.setAttribute("aria-disabled", !isEnabled());
      });
      return button;
    }

    checkbox(label, get, set) {
      const box = html("input", { type: "checkbox" });
      box.addEventListener("change", () => this.act(box, () => set(box.checked)));
      this.sync(() => (box.checked = get()));
      return html("label", {}, box, label);
    }

    /** `options` is a list of texts, and the value is a position in it. */
    select(label, options, get, set) {
      const menu = html("select", { "aria-label": label });
      let listed;
      menu.addEventListener("change", () => this.act(menu, () => set(menu.selectedIndex)));
      this.sync(() => {
        const texts = current(options);
        if (listed !== texts.join()) menu.replaceChildren(...texts.map((text) => new Option(text)));
        listed = texts.join();
        if (menu.selectedIndex !== get()) menu.selectedIndex = get();
      });
      return html("label", {}, label, menu);
    }

    /** A menu of named scenes and a button to reset the one shown. Loads the first at once. */
    scenes(scenes, load) {
      let shown;
      const show = (k) => {
        shown = k;
        load(scenes[k]);
      };
      show(0);
      const names = scenes.map(({ name }) => name);
      return [
        this.select("Show", names, () => shown, show),
        this.button("Reset", () => show(shown)),
      ];
    }

    field(label, get, set, attributes = { type: "text" }) {
      const [name, box] = [html("span"), html("input", attributes)];
      let shown;
      box.addEventListener("change", () => {
        shown = null; // a refused entry goes back to the value in use
        this.act(box, () => set(box.value));
      });
      this.sync(() => {
        setText(name, current(label));
        // Only a new value may overwrite what is being typed.
        if (shown !== get()) box.value = shown = get();
      });
      return html("label", {}, name, box);
    }

    /** `range` may give a min, a max and whether the number must be whole. */
    number(label, get, set, range = {}) {
      const read = (text) => set(Notes.text.readInRange(text, current(label), current(range)));
      return this.field(label, () => get() ?? "", read, { type: "number", step: "any" });
    }

    slider(label, get, set, range) {
      const slider = html("input", { type: "range", "aria-label": label });
      const value = html("span", { class: "value", "aria-hidden": true });
      slider.addEventListener("input", () => this.act(slider, () => set(Number(slider.value))));
      this.sync(() => {
        Notes.dom.setAttributes(slider, current(range)).value = get();
        setText(value, Notes.text.number(get()));
      });
      return html("label", { class: "slider" }, label, slider, value);
    }
  }

  const current = (setting) => (typeof setting === "function" ? setting() : setting);

  /** `build(ui, presets)` returns the figure's parts, and a function that redraws them. */
  Notes.figure = (name, build) => {
    for (const root of document.querySelectorAll(`[data-figure="${name}"]`)) {
      const ui = new Controls();
      const presets = JSON.parse(root.querySelector("script").textContent);
      const { parts, draw, started } = build(ui, presets);
      root.querySelector(".stage").append(...parts);
      ui.draw = draw;
      ui.refresh();
      root.classList.add("live"); // last, so that the still stays if anything above fails
      started?.();
    }
  };
})();
