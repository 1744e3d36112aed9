// Tells a drag from a tap and from a scroll. Everything that a pointer edits goes through here.
"use strict";

Notes.gestures = (() => {
  const HOLD = 300; // milliseconds
  const TREMBLE = { mouse: 3, finger: 9 }; // a press that moves fewer pixels has not moved
  const SIDEWAYS = 3; // a finger that goes this much further across than down is not scrolling

  /**
   * `grab(event)` hears each press, and must change nothing. It returns nothing, or
   * { start(), move(event) }, which are called only once the press is certainly a drag: a mouse
   * at once, and a finger when it has been held still or sets off sideways.
   * `tap(event, grabbed)` hears a press that ended without moving.
   */
  function attach(element, ui, { grab, tap }) {
    let press = null;
    const listen = (type, listener) => element.addEventListener(type, listener, { passive: false });

    function begin() {
      press.isDrag = ui.isDragging = true;
      element.classList.add("dragging");
      element.setPointerCapture(press.from.pointerId);
      ui.act(element, () => void press.grabbed.start?.());
    }

    function end() {
      clearTimeout(press?.timer);
      const wasDrag = press?.isDrag;
      press = null;
      if (!wasDrag) return;
      ui.isDragging = false;
      element.classList.remove("dragging");
      ui.refresh();
    }

    listen("pointerdown", (event) => {
      end(); // a second finger means a pinch
      if (event.button !== 0 || !event.isPrimary) return;
      press = { from: event, isMouse: event.pointerType === "mouse", grabbed: grab?.(event) };
      if (!press.grabbed) return;
      if (!press.isMouse) press.timer = setTimeout(begin, HOLD);
      else {
        event.preventDefault();
        begin();
      }
    });

    listen("pointermove", (event) => {
      if (event.pointerId !== press?.from.pointerId) return;
      const [across, down] = ["clientX", "clientY"].map((j) => Math.abs(event[j] - press.from[j]));
      if (!press.hasMoved) {
        if (Math.hypot(across, down) <= TREMBLE[press.isMouse ? "mouse" : "finger"]) return;
        press.hasMoved = true;
        clearTimeout(press.timer);
        if (press.grabbed && !press.isDrag && across > SIDEWAYS * down) begin();
      }
      if (press.isDrag) ui.act(element, () => void press.grabbed.move(event));
    });

    listen("pointerup", (event) => {
      const ended = press;
      end();
      if (tap && ended && !ended.hasMoved) ui.act(element, () => void tap(event, ended.grabbed));
    });
    listen("pointercancel", end);
    for (const type of ["touchmove", "contextmenu"]) {
      listen(type, (event) => press?.isDrag && event.cancelable && event.preventDefault());
    }
    element.classList.add("gestures");
  }

  return { attach };
})();
