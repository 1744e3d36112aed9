// Moving a plot's points by mouse, finger or keyboard.
// A grip is { at, move(point) }, and may have select() and the handle that takes the focus.
"use strict";

Notes.dragging = (() => {
  const { svg, setAttributes } = Notes.dom;
  const { plus, minus, length } = Notes.maths;
  const { roundStep, snap } = Notes.axes;
  const REACH = { mouse: 13, touch: 24 };
  const TREMBLE = 3; // a press that moves less than this is not a drag
  const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] };

  const grain = (plot, j) =>
    plot.grain ?? roundStep((plot.view[2 * j + 1] - plot.view[2 * j]) / 50);

  /** The nearest round value inside the view, so that the read-outs stay short. */
  function settle(plot, value, j) {
    const step = grain(plot, j);
    const [low, high] = [plot.view[2 * j] + step / 2, plot.view[2 * j + 1] - step / 2];
    return snap(Math.min(Math.max(value, low + step / 100), high - step / 100), step);
  }

  const settled = (plot, point) => point.map((value, j) => settle(plot, value, j));

  function onScreen(plot, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      plot.svg.getScreenCTM().inverse(),
    );
    return [x, y];
  }

  /** The item with the least distance, if that is within reach. Earlier items win a draw. */
  function nearest(items, distance, reach) {
    const distances = items.map(distance);
    const least = Math.min(...distances);
    return least <= reach ? items[distances.indexOf(least)] : undefined;
  }

  /** `tap(point)` hears presses on no grip. `hover(grip, point)` hears where the pointer is. */
  function attach(plot, ui, { grips, tap, hover }) {
    let held = null;
    let pressedGrip = false;
    const gripAt = (spot, kind) =>
      nearest(
        grips(),
        ({ at }) => length(minus(plot.toScreen(at), spot)),
        REACH[kind] ?? REACH.touch,
      );
    const listen = (type, listener) =>
      plot.svg.addEventListener(type, listener, { passive: false });
    const point = (grip, spot) => {
      if (hover?.(grip, spot && plot.fromScreen(spot))) ui.refresh();
    };

    // Only a touch that lands on a grip is kept from scrolling the page.
    listen("touchstart", (event) => held && event.cancelable && event.preventDefault());

    listen("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      const from = onScreen(plot, event);
      const grip = gripAt(from, event.pointerType);
      pressedGrip = Boolean(grip);
      if (!grip) return;
      event.preventDefault();
      plot.svg.setPointerCapture(event.pointerId);
      held = { grip, from, offset: minus(plot.toScreen(grip.at), from), moved: false };
      ui.isDragging = true;
      hover?.(grip, grip.at);
      ui.act(plot.svg, () => grip.select?.());
      grip.handle?.focus({ preventScroll: true });
    });

    listen("pointermove", (event) => {
      if (!event.isPrimary) return;
      const spot = onScreen(plot, event);
      if (held) {
        held.moved ||= length(minus(spot, held.from)) > TREMBLE;
        const to = settled(plot, plot.fromScreen(plus(spot, held.offset)));
        if (held.moved) ui.act(plot.svg, () => held.grip.move(to));
      } else if (event.pointerType !== "touch") {
        const grip = gripAt(spot, event.pointerType);
        plot.svg.classList.toggle("on-grip", Boolean(grip));
        point(grip, spot);
      }
    });

    listen("lostpointercapture", () => {
      [held, ui.isDragging] = [null, false];
      ui.act(plot.svg, () => {});
    });
    listen("pointerleave", (event) => event.pointerType !== "touch" && point());
    listen("click", (event) => {
      const spot = plot.fromScreen(onScreen(plot, event));
      if (tap && !pressedGrip && plot.contains(spot)) ui.act(plot.svg, () => tap(spot));
    });
  }

  /** A stop for the Tab key that rides on a grip. The arrow keys move it; Shift moves it faster. */
  function handle(plot, ui, { name, describe, grip, keys = {} }) {
    // The role tells screen readers to pass the arrow keys on.
    const ring = svg("circle", {
      class: "handle",
      "data-handle": name,
      r: 13,
      tabindex: 0,
      role: "application",
      "aria-roledescription": "movable point",
    });
    ring.addEventListener("keydown", (event) => {
      const [arrow, command] = [ARROWS[event.key], keys[event.key]];
      if (!(arrow || command) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (command) return ui.act(plot.svg, command);
      const [[j, direction], { at, move }] = [arrow, grip()];
      const value = at[j] + direction * grain(plot, j) * (event.shiftKey ? 5 : 1);
      ui.act(plot.svg, () => move(at.with(j, settle(plot, value, j))));
    });
    ui.sync(() => {
      const at = grip()?.at;
      ring.style.display = at && plot.contains(at) ? "" : "none";
      if (!at) return;
      const [cx, cy] = plot.toScreen(at);
      setAttributes(ring, { cx, cy, "aria-label": `${describe()}. Arrow keys move it.` });
    });
    plot.svg.append(ring);
    plot.handles.push(() => grip()?.at);
    return ring;
  }

  /** A grip and its handle, for a vector that is always there. */
  function vectorGrip(plot, ui, { name, label, get, set, select }) {
    const grip = () => ({ name, at: get(), move: set, select, handle: ring });
    const describe = () => `${label} at ${Notes.text.vector(get())}`;
    const ring = handle(plot, ui, { name, describe, grip });
    if (select) ring.addEventListener("focus", () => ui.act(plot.svg, select));
    return grip;
  }

  return { attach, handle, vectorGrip, nearest, settled };
})();
