// Lets a picture follow its state smoothly, unless the reader has asked for less motion.
"use strict";

Notes.glide = (() => {
  const { plus, minus, scaled } = Notes.maths;
  const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const straight = (from, to, share) => plus(from, scaled(minus(to, from), share));

  /**
   * Gives `follow(target, atOnce)`, to be called while drawing. It returns the list of numbers to
   * draw now, and keeps the figure redrawing until that is the target.
   */
  function follower(ui, milliseconds, between = straight) {
    let from, to, shown, began, frame;
    return (target, atOnce = false) => {
      if (String(target) !== String(to)) [from, to, began] = [shown, target, performance.now()];
      if (!from || atOnce || wantsStillness()) began = -Infinity;
      const time = (performance.now() - began) / milliseconds;
      cancelAnimationFrame(frame);
      if (time >= 1) return (shown = target);
      frame = requestAnimationFrame(() => ui.refresh());
      return (shown = between(from, to, (1 - Math.cos(Math.PI * time)) / 2));
    };
  }

  return { follower, wantsStillness };
})();
