// Which data the playground shows, the reader's own examples, and undoing.
// A state's `source` is a preset's name, "link", or one of the slots that hold the reader's work.
"use strict";

Notes.Session = (() => {
  const { link, store } = Notes;
  const say = Notes.words("playground");
  const SLOTS = ["own", "edited"]; // so that changing a preset never replaces pasted rows
  const MOST_UNDOS = 100;
  const spelled = (examples) => examples.map(({ x, label }) => [...x, label]).join(";");

  /** New data starts from the package's defaults, whatever was on screen. */
  const fresh = (examples, inputs = examples[0]?.x.length ?? 2) => ({
    examples,
    inputs,
    bias: true,
    start: Array(inputs + 1).fill(0),
    ties: "positive",
    order: [...examples.keys()],
    epochs: link.LIMITS.epochs,
    step: 0,
    axes: null,
    labels: null,
  });

  return class {
    #kept = {};
    #saved = {};
    #undos = [];
    #gesture = null;

    /** `opened()` hears when other data comes on screen. */
    constructor(ui, run, presets, opened) {
      Object.assign(this, { ui, run, opened });
      const named = (keys) => keys?.map((key) => say(key)) ?? null;
      this.presets = presets.map(({ name, examples, bias, start, axes, labels }) => ({
        ...fresh(examples),
        ...{ source: name, bias, start, axes: named(axes), labels: named(labels) },
      }));
      this.#show(this.presets[0]);
    }

    /** Brings back the reader's work. One damaged slot does not lose the others. */
    restore() {
      const attempt = (slot, use) => this.ui.act(slot, () => use(store.read(slot)));
      for (const slot of SLOTS) {
        attempt(slot, (state) => void (this.#kept[slot] = this.#saved[slot] = state));
      }
      attempt("shown", (state) => {
        if (state && [...this.#known, "link"].includes(state.source)) this.#show(state);
      });
      this.ui.sync(() => this.ui.isDragging || this.#save());
    }

    get #known() {
      return [...this.presets.map(({ source }) => source), ...SLOTS];
    }

    /** What the menu offers. */
    get sources() {
      const { source } = this.run.state;
      const isOffered = (name) => name !== "edited" || this.#kept.edited || name === source;
      return [...this.#known.filter(isOffered), ...(source === "link" ? [source] : [])];
    }

    get canUndo() {
      return this.#undos.length > 0;
    }

    choose(source) {
      const preset = this.presets.find((state) => state.source === source);
      this.#open(preset ?? this.#kept[source] ?? { ...fresh([]), source });
    }

    /** A link to a preset's examples shows that preset's names. */
    follow(state) {
      const preset = this.presets.find(
        ({ examples }) => spelled(examples) === spelled(state.examples),
      );
      this.#open({ axes: null, labels: null, source: "link", ...preset, ...state });
    }

    paste({ examples, axes, labels }) {
      this.#open({ ...fresh(examples), source: "own", axes, labels }, true);
    }

    /** Other examples in place of those on screen, with every setting at its default. */
    replace(examples, names = {}) {
      this.#open({ ...fresh(examples), ...names, source: this.#slot }, true);
    }

    /** Changes settings, or examples and their order. A whole drag is undone at once. */
    change(settings) {
      const before = this.#snapshot();
      this.run.change({ ...settings, ...(settings.examples && { source: this.#slot }) });
      const isSameDrag = this.ui.isDragging && this.#gesture;
      this.#gesture = this.ui.isDragging;
      if (!isSameDrag) this.#remember(before);
      this.#keep();
    }

    undo() {
      const { state, kept } = this.#undos.pop();
      this.#kept = kept;
      this.#show(state);
    }

    /** Where an edit of the examples on screen is kept. */
    get #slot() {
      const { source } = this.run.state;
      if (SLOTS.includes(source)) return source;
      return this.#kept.own ? "edited" : "own";
    }

    #snapshot() {
      return { state: this.run.state, kept: { ...this.#kept } };
    }

    #remember(snapshot) {
      this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), snapshot];
    }

    #show(state) {
      this.run.load(state);
      this.opened();
    }

    #open(state, isEdit) {
      const before = this.#snapshot();
      this.#show(state);
      this.#remember(before);
      this.ui.notices.clear();
      if (isEdit) this.#keep();
    }

    #keep() {
      const { state } = this.run;
      if (SLOTS.includes(state.source)) {
        this.#kept[state.source] = state.examples.length ? state : null;
      }
    }

    /** Writes only what this tab has changed, so that it leaves another tab's work alone. */
    #save() {
      this.#gesture = null;
      for (const [slot, state] of Object.entries({ ...this.#kept, shown: this.run.state })) {
        if (state === this.#saved[slot]) continue;
        this.#saved[slot] = state;
        if (store.write(slot, state) || slot === "shown" || !state) continue;
        this.ui.tell(slot, say("store refused"), "refusal");
      }
    }
  };
})();
