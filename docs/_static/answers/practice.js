// The "New numbers" button of a generated problem. Each variant is a script that the build wrote.
/* global Answers */
"use strict";

(() => {
  const { element, memory, say, startAll } = Answers;
  const folder = new URL("variants/", document.currentScript.src);
  const variants = new Map();

  Answers.addVariant = (kind, index, html) => variants.set(`${kind}-${index}`, html);

  /** Resolves to a fresh copy of the problem, or to null if it did not load. */
  async function load(name) {
    if (!variants.has(name)) {
      const script = element("script", { src: new URL(`${name}.js`, folder) });
      await new Promise((done) => {
        script.onload = script.onerror = done;
        document.head.append(script);
      });
      script.remove();
    }
    if (!variants.has(name)) return null;
    return new DOMParser().parseFromString(variants.get(name), "text/html").body.firstElementChild;
  }

  document.querySelectorAll(".practice").forEach((practice, position) => {
    const { kind, variants: count } = practice.dataset;
    const kept = memory(`${kind}:${position}`);
    const button = element("button", { type: "button" }, say("newNumbers"));
    const news = element("div", { role: "status" });

    function begin(index) {
      practice.dataset.variant = index;
      startAll(practice.querySelectorAll(".answer-box"), `${kind}:${position}:${index}`);
    }

    async function show(index) {
      const problem = await load(`${kind}-${index}`);
      if (!problem) return false;
      practice.querySelector(".problem").replaceWith(problem);
      kept.set(index);
      begin(index);
      return true;
    }

    button.addEventListener("click", async () => {
      news.replaceChildren();
      const isShown = await show((Number(practice.dataset.variant) + 1) % count);
      news.className = isShown ? "spoken-only" : "";
      news.append(say(isShown ? "newNumbersShown" : "newNumbersFailed"));
      // Folding the old solution away may have taken the problem out of view.
      if (practice.getBoundingClientRect().top < 0) practice.scrollIntoView();
    });

    practice.append(button, news);
    begin(0);
    if (kept.get()) show(kept.get());
  });
})();
