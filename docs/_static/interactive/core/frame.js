// Starts each figure, and gives it its notices and its full-screen view.
"use strict";

(() => {
  const { html } = Notes.dom;
  const say = Notes.words("core");

  /** The styles fill the window, which is all that some phones allow. Others give the screen. */
  function fullScreenButton(ui) {
    const { root } = ui;
    const isFull = () => root.classList.contains("full");
    let scrolled;

    function setFull(on) {
      if (on === isFull()) return;
      if (on) scrolled = scrollY;
      for (const look of ["full", "large"]) root.classList.toggle(look, on);
      // If the browser refuses, the figure still fills the window.
      if (on) root.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
      ui.refresh();
      if (!on) returnToPlace();
    }

    function returnToPlace() {
      scrollTo({ top: scrolled, behavior: "instant" });
      button.scrollIntoView({ block: "nearest", behavior: "instant" });
    }

    root.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement) return;
      setFull(false);
      returnToPlace(); // only now does the window have its old size
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && setFull(false));
    const label = () => say(isFull() ? "leave full screen" : "full screen");
    const button = ui.button(label, () => setFull(!isFull()));
    return button;
  }

  function start(root, build) {
    const ui = new Notes.Controls(root);
    const stage = root.querySelector(".stage");
    const { parts, draw, started } = build(
      ui,
      JSON.parse(root.querySelector("script").textContent),
    );
    stage.append(...parts);
    if (!root.classList.contains("large")) {
      const hint = html("span", { class: "touch-hint" }, say("touch hint"));
      ui.shownIf(() => stage.querySelector("svg.gestures:not([hidden] *)"), hint);
      const foot = html("div", { class: "foot" }, hint, fullScreenButton(ui));
      stage.insertBefore(foot, stage.querySelector(":scope > details"));
    }
    root.append(ui.notices.element);
    new IntersectionObserver((changes) => {
      ui.notices.element.hidden = !changes.at(-1).isIntersecting;
    }).observe(root);
    ui.draw = draw;
    ui.refresh();
    // Some browsers restore old values into controls even so, just before this event.
    addEventListener("pageshow", () => setTimeout(() => ui.refresh()));
    root.classList.add("live"); // last, so that the still stays if anything above fails
    started?.();
  }

  /**
   * `build(ui, data)` returns { parts, draw }, and runs for each copy of the figure on the page.
   * `needs` lists any browser features beyond the core's; if one is missing, the still stays.
   */
  Notes.figure = (name, build, needs = []) => {
    if (!Notes.isSupported || !needs.every(Boolean)) return;
    for (const root of document.querySelectorAll(`[data-figure="${name}"]`)) start(root, build);
  };
})();
