// The square in which the reader draws. A mouse draws at once. A finger scrolls the page, unless
// it has just tapped the square: a stroke may set off in any direction, as a scroll may.
"use strict";

/** `get()` is { x, strokes }, where only a drawing has strokes. `set` takes the same, or null. */
Notes.digits.pad = (ui, get, set) => {
  const { SIDE, FULL_INK, image, pixelsOf } = Notes.digits;
  const say = Notes.words("digits");
  const SIZE = 336;
  const [FIRST_STROKE, NEXT_STROKE] = [8000, 2000]; // how many milliseconds the pad waits for it
  const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const plot = new Notes.Plot("pad", 340);
  const { svg } = plot;
  let isOpen = false; // whether a finger draws, and a new stroke adds to the drawing
  let cursor = [3, 3];
  let pen, timer;

  function open(milliseconds) {
    clearTimeout(timer);
    isOpen = true;
    if (milliseconds) timer = setTimeout(() => ui.act(svg, close), milliseconds);
  }

  function close() {
    clearTimeout(timer);
    isOpen = false;
  }

  function clear() {
    set(null);
    open(FIRST_STROKE);
  }

  function spot({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
    return [x, y].map((value) => Math.min(Math.max(value, 10), SIZE - 6));
  }

  const setStrokes = (strokes) => set({ strokes, x: pixelsOf(strokes) });
  const listen = (type, act) =>
    svg.addEventListener(type, (event) => act(event) && ui.refresh(), { passive: false });

  listen("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return false;
    if (event.pointerType !== "mouse" && !isOpen) return false;
    pen = event.pointerId;
    svg.setPointerCapture(pen);
    setStrokes([...((isOpen && get()?.strokes) || []), [spot(event)]]);
    open();
    return true;
  });
  listen("pointermove", (event) => {
    const strokes = event.pointerId === pen && get()?.strokes;
    if (strokes) setStrokes(strokes.with(-1, [...strokes.at(-1), spot(event)]));
    return strokes;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, (event) => {
      if (event.pointerId !== pen) return false;
      pen = null;
      // A press that never moved is no stroke.
      const strokes = get()?.strokes?.filter((stroke) => stroke.length > 1) ?? [];
      if (!strokes.length) clear();
      else {
        setStrokes(strokes);
        open(NEXT_STROKE);
      }
      return true;
    });
  }
  listen("click", () => !isOpen && (clear(), true));
  listen("touchmove", (event) => void (isOpen && event.cancelable && event.preventDefault()));
  // A touch elsewhere may be the start of scrolling, which the next swipe will go on with.
  addEventListener("pointercancel", () => isOpen && ui.act(svg, close));

  const place = () => cursor[1] * SIDE + cursor[0];
  listen("keydown", (event) => {
    const move = MOVES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    if (!move && ![" ", "Enter"].includes(event.key)) return false;
    event.preventDefault();
    const pixels = get()?.x ?? Array(SIDE * SIDE).fill(0);
    if (move) cursor = cursor.map((value, j) => Math.min(Math.max(value + move[j], 0), SIDE - 1));
    if (!move || event.shiftKey) {
      set({ x: pixels.with(place(), pixels[place()] && !move ? 0 : FULL_INK) });
    }
    return true;
  });
  Notes.dom.setAttributes(svg, { tabindex: 0, role: "application" });

  /** Curves through the middles of the segments, which hides the corners between samples. */
  function smooth([first, ...rest]) {
    const middle = (point, k) => Notes.marks.between([point, rest[k + 1] ?? point], 0.5);
    return `M${first}h0${rest.map((point, k) => `Q${point} ${middle(point, k)}`).join("")}`;
  }

  function draw() {
    const { x, strokes, label } = get() ?? {};
    const title = say(label === undefined ? "pad" : "from the data");
    const [column, row] = cursor;
    const keys = { row: row + 1, column: column + 1, ink: x?.[place()] ?? 0 };
    svg.classList.toggle("open", isOpen);
    plot.draw({ title, description: say("pad described", keys) }, () => {
      image(plot, { values: strokes ? [] : (x ?? []), left: 2, top: 2, size: SIZE });
      if (strokes) plot.put("path", { class: "stroke", d: strokes.map(smooth).join("") });
      const write = (look, key) => plot.put("text", { class: look, x: 170, y: 170 }, say(key));
      if (!x) write("prompt muted by-mouse", "draw here");
      if (!x) write("prompt muted by-finger", isOpen ? "draw here" : "tap first");
      const cell = SIZE / SIDE;
      const [left, top] = cursor.map((value) => 2 + value * cell);
      plot.put("rect", { class: "cursor", x: left, y: top, width: cell, height: cell });
    });
  }

  const hint = (look, key) => Notes.dom.html("p", { class: `hint ${look}` }, say(key));
  plot.element.append(hint("by-finger", "tap again"), hint("by-keys", "keys"));
  return { element: plot.element, draw, clear, close };
};
