// Starts reveal.js, and shares the keyboard between it and the live figures.
/* global Reveal, RevealNotes */
"use strict";

(() => {
  const HEIGHT = 720;
  const all = (selector) => document.querySelectorAll(selector);
  const inFigure = (element) => element.closest("[data-figure]");

  /** Slides fill any screen from 4:3 to 16:9, with type of the same height. */
  const width = () => Math.min(Math.max((HEIGHT * innerWidth) / innerHeight, 960), 1280);

  /** A control keeps the keys that it uses. reveal.js already leaves inputs alone. */
  function isForSlides({ defaultPrevented, key, target }) {
    if (defaultPrevented || document.activeElement.matches("select")) return false;
    return !([" ", "Enter"].includes(key) && target.matches("button, summary, a"));
  }

  /** A remote control sends Page Up and Page Down, so those always turn the slide. */
  function leaveFigure(event) {
    if (!inFigure(event.target) || !["PageUp", "PageDown", "Escape"].includes(event.key)) return;
    event.target.blur();
    if (event.key === "Escape") event.stopPropagation(); // or the overview would open
  }

  for (const figure of all("[data-figure]")) figure.dataset.preventSwipe = "";
  for (const notes of all("aside.notes")) {
    notes.closest("section").dataset.timing = 60 * (notes.dataset.end - notes.dataset.start);
  }
  document.getElementById("reveal-styles").media = "screen";
  addEventListener("keydown", leaveFigure, { capture: true });
  addEventListener("resize", () => Reveal.configure({ width: width() }));

  Reveal.initialize({
    width: width(),
    height: HEIGHT,
    margin: 0,
    maxScale: 10,
    center: false,
    display: "flex",
    transition: "none",
    backgroundTransition: "none",
    navigationMode: "linear",
    controlsTutorial: false,
    hash: true,
    slideNumber: "c/t",
    scrollActivationWidth: null,
    defaultTiming: 60, // without one, the speaker's window shows no pace
    keyboardCondition: isForSlides,
    plugins: [RevealNotes],
  });
})();
