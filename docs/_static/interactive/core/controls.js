// Controls that stay in step with a figure's state.
// Each reads the state through `get` and changes it through `set`. A label may be a function.
"use strict";

Notes.Controls = (() => {
  const { html, row, setText, setAttributes } = Notes.dom;
  const say = Notes.words("core");
  const current = (setting) => (typeof setting === "function" ? setting() : setting);
  // Otherwise Back and reload put old values into the controls, and tell no script.
  const control = (tag, attributes) => html(tag, { autocomplete: "off", ...attributes });

  return class {
    #syncs = [];
    #isPressing = false;
    notices = new Notes.Notices();
    draw = () => {};
    isDragging = false;

    constructor(root) {
      this.root = root;
      this.mode = root.dataset.mode;
      // A press takes the focus from a box, whose change must not move the button that is pressed.
      root.addEventListener("mousedown", ({ target, button }) => {
        if (button !== 0 || !target.closest("button, summary, a, [type=checkbox]")) return;
        this.#isPressing = true;
        const done = new AbortController();
        const release = () => {
          done.abort();
          this.#isPressing = false;
          setTimeout(() => this.refresh());
        };
        for (const type of ["mouseup", "dragend", "contextmenu"]) {
          addEventListener(type, release, { signal: done.signal });
        }
      });
    }

    /** The address of another page, given from the top of the site: "lecture/limits.html". */
    address(page) {
      return new URL(this.root.dataset.top + page, location.href).href;
    }

    /** Runs `update` after every change. */
    sync(update) {
      this.#syncs.push(update);
    }

    refresh() {
      if (this.#isPressing) return;
      this.draw();
      this.#syncs.forEach((update) => update());
    }

    /** Makes a change and redraws. A refusal, or any text that it returns, becomes a notice. */
    act(source, change) {
      this.notices.clearFor(source);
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
      this.notices.show(source, message, kind);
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
      const box = control("input", { type: "checkbox" });
      box.addEventListener("change", () => this.act(box, () => void set(box.checked)));
      this.sync(() => (box.checked = get()));
      return html("label", {}, box, label);
    }

    /** `options` is a list of texts, and the value is a position in it. */
    select(label, options, get, set) {
      const menu = control("select", { "aria-label": label });
      let listed;
      menu.addEventListener("change", () => this.act(menu, () => void set(menu.selectedIndex)));
      this.sync(() => {
        const texts = current(options);
        if (listed !== texts.join()) menu.replaceChildren(...texts.map((text) => new Option(text)));
        listed = texts.join();
        menu.selectedIndex = get();
      });
      return html("label", {}, html("span", {}, label), menu);
    }

    /** A menu of scenes, each with a `name` for `nameOf`, and a Reset. It loads the first. */
    scenes(scenes, load, nameOf = String) {
      let shown;
      const show = (k) => {
        shown = k;
        this.notices.clear();
        load(scenes[k]);
      };
      show(0);
      const names = scenes.map(({ name }) => nameOf(name));
      return [
        this.select(say("show"), names, () => shown, show),
        this.button(say("reset"), () => show(shown)),
      ];
    }

    /** Back and Next, for a figure that shows its ideas in turn. Steps count from 1. */
    steps(steps, get, set) {
      const place = html("b", { class: "place" });
      this.sync(() => setText(place, say("step of", { step: get(), steps })));
      const go = (label, by, end) =>
        this.button(
          say(label),
          () => void set(get() + by),
          () => get() !== end,
        );
      return row(go("back", -1, 1), place, go("next", 1, steps));
    }

    field(label, get, set, attributes = { type: "text" }) {
      const [name, box] = [html("span"), control("input", attributes)];
      let shown;
      box.addEventListener("change", () => {
        shown = null; // a refused entry goes back to the value in use
        this.act(box, () => void set(box.value));
      });
      this.sync(() => {
        setText(name, current(label));
        // Only a new value may overwrite what is being typed.
        if (shown !== get() || document.activeElement !== box) box.value = shown = get();
      });
      return html("label", {}, name, box);
    }

    /** `range` may give a min, a max and whether the number must be whole. */
    number(label, get, set, range = {}) {
      const read = (text) => set(Notes.text.readInRange(text, current(label), current(range)));
      return this.field(label, () => get() ?? "", read, { type: "number", step: "any" });
    }

    /** `range` gives the min, the max and the step. */
    slider(label, get, set, range) {
      const slider = control("input", { type: "range" });
      const name = html("span");
      const value = html("span", { class: "value", "aria-hidden": true });
      const take = () => void set(Number(slider.value));
      slider.addEventListener("input", () => this.act(slider, take));
      // A browser's own slider jumps to any finger that lands on it, so the track takes presses.
      const track = html("span", { class: "track" }, slider);
      const move = ({ clientX }) => {
        const { left, width, height } = slider.getBoundingClientRect();
        const [thumb, min, max] = [height / 2, Number(slider.min), Number(slider.max)];
        slider.value = min + ((max - min) * (clientX - left - thumb / 2)) / (width - thumb);
        take();
      };
      const start = () => slider.focus({ preventScroll: true });
      Notes.gestures.attach(track, this, { grab: () => ({ start, move }), tap: move });
      this.sync(() => {
        setAttributes(slider, current(range)).value = get();
        slider.setAttribute("aria-label", current(label));
        setText(name, current(label));
        setText(value, Notes.text.number(get()));
      });
      return html("label", { class: "slider" }, name, track, value);
    }
  };
})();
