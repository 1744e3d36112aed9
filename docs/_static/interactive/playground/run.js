// The playground's state, the run that follows from it, and playing that run.
// A state is replaced and never changed, so older ones can be kept for undoing.
"use strict";

Notes.Run = class {
  #timer = null;

  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Takes a whole state, as a link holds it. If that is refused, nothing has changed. */
  load(state) {
    const trace = Notes.maths.trace(state.examples, state);
    if (state.step > trace.rows.length) {
      const slots = { step: state.step, n: trace.rows.length };
      throw new Notes.Refusal(Notes.words("playground")("step too far", slots));
    }
    this.pause();
    Object.assign(this, { state, trace });
  }

  /** A run that had finished shows its new ending. Any other goes back to its start. */
  change(settings) {
    const hadFinished = this.isAtEnd && this.state.step > 0;
    this.load({ ...this.state, ...settings, step: 0 });
    if (hadFinished) this.goTo(Infinity);
  }

  /** A new example is visited last, and the others keep their turns. */
  orderFor(examples, removed) {
    const { order } = this.state;
    if (examples.length > order.length) return [...order, order.length];
    if (removed === undefined) return order;
    return order.filter((i) => i !== removed).map((i) => i - (i > removed));
  }

  get updates() {
    return this.trace.rows.length;
  }
  get isAtEnd() {
    return this.state.step === this.updates;
  }
  get isPlaying() {
    return this.#timer !== null;
  }
  get weights() {
    return this.trace.history[this.state.step];
  }

  /** The update that led to the current weights, or null at the start. */
  get update() {
    const k = this.state.step - 1;
    if (k < 0) return null;
    const { rows, epochs, history } = this.trace;
    return {
      row: rows[k],
      epoch: epochs[k],
      before: history[k],
      item: this.state.examples[rows[k]],
    };
  }

  isWrong(item) {
    const { dot, input, isWrong } = Notes.maths;
    return isWrong(dot(this.weights, input(item, this.state.bias)), item.label, this.state.ties);
  }

  goTo(step) {
    this.pause();
    this.state = { ...this.state, step: Math.min(Math.max(step, 0), this.updates) };
  }

  /** Any run takes at most about 20 seconds. With reduced motion it is a slow series of stills. */
  play() {
    const WHOLE_RUN = 20_000;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pause = calm ? 1500 : Math.min(Math.max(WHOLE_RUN / this.updates, 80), 800);
    const stride = Math.max(1, Math.round((this.updates * pause) / WHOLE_RUN));
    const advance = () => {
      this.goTo(this.state.step + stride);
      if (!this.isAtEnd) this.#timer = setTimeout(advance, pause);
      this.redraw();
    };
    if (this.isAtEnd) this.goTo(0);
    advance();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
};
