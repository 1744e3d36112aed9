// Messages float over the foot of the window, so that they move nothing and take no clicks.
"use strict";

Notes.Notices = (() => {
  const { html } = Notes.dom;
  const say = Notes.words("core");

  return class {
    element = html("div", { class: "notices", role: "alert" });
    #shown = {}; // at most one of each kind

    /** `kind` is "news" or "refusal". */
    show(source, message, kind) {
      this.#close(kind);
      const close = html("button", { type: "button", "aria-label": say("dismiss") }, "×");
      close.addEventListener("click", () => this.#close(kind));
      const notice = html("div", { class: `notice ${kind}` }, html("p", {}, message), close);
      this.#shown[kind] = { source, notice: this.element.appendChild(notice) };
    }

    /** News goes at the next change. A refusal stays until its own control is used again. */
    clearFor(source) {
      this.#close("news");
      if (this.#shown.refusal?.source === source) this.#close("refusal");
    }

    clear() {
      Object.keys(this.#shown).forEach((kind) => this.#close(kind));
    }

    #close(kind) {
      this.#shown[kind]?.notice.remove();
      delete this.#shown[kind];
    }
  };
})();
