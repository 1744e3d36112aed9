// Moving a plot's points by mouse, finger or keyboard.
// A grip is { at, move(point) }, and may have select() and the handle that takes the focus.
// A grip on a line has its two `ends` in place of `at`, and points are preferred to it.
"use strict";

Notes.dragging = (() => {
  const { svg, setAttributes } = Notes.dom;
  const { plus, minus, scaled, dot, length } = Notes.maths;
  const { roundStep, snap } = Notes.axes;
  const say = Notes.words("core");
  const REACH = { mouse: 13, touch: 24 };
  const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] };

  const grain = (plot, j) =>
    plot.grain ?? roundStep((plot.view[2 * j + 1] - plot.view[2 * j]) / 50);

  /** The nearest round value inside the view and the plot's range, so that read-outs stay short. */
  function settle(plot, value, j) {
    const step = grain(plot, j);
    const { min = -Infinity, max = Infinity } = plot.range ?? {};
    const low = Math.max(min, plot.view[2 * j] + 0.51 * step);
    const high = Math.min(max, plot.view[2 * j + 1] - 0.51 * step);
    return snap(Math.min(Math.max(value, low), high), step);
  }

  const settled = (plot, point) => point.map((value, j) => settle(plot, value, j));

  function onScreen(plot, { clientX, clientY }) {
    const { left, top, width, height } = plot.svg.getBoundingClientRect();
    // The picture is at the top of its box, in the middle.
    const scale = Math.min(width / plot.width, height / plot.height);
    return [(clientX - left - width / 2) / scale + plot.width / 2, (clientY - top) / scale];
  }

  /** The item with the least distance, if that is within reach. Earlier items win a draw. */
  function nearest(items, distance, reach) {
    const distances = items.map(distance);
    const least = Math.min(...distances);
    return least <= reach ? items[distances.indexOf(least)] : undefined;
  }

  /** The point of a grip that is closest to a spot, in screen units. */
  function closest(plot, { at, ends }, spot) {
    if (at) return plot.toScreen(at);
    const [from, to] = ends.map((end) => plot.toScreen(end));
    const along = minus(to, from);
    const share = dot(minus(spot, from), along) / (dot(along, along) || 1);
    return plus(from, scaled(along, Math.min(Math.max(share, 0), 1)));
  }

  /**
   * `tap(point)` hears presses that are clear of every grip; one just beside a point selects it.
   * `hover(grip, point)` hears where the mouse is, and returns whether to redraw.
   * A line's `move(point, from)` also gets the point at which it was taken.
   */
  function attach(plot, ui, { grips, tap, hover }) {
    function gripAt(event, slack = 1) {
      const spot = onScreen(plot, event);
      const reach = REACH[event.pointerType] ?? REACH.touch;
      const distance = (grip) => length(minus(closest(plot, grip, spot), spot));
      const all = grips();
      return (
        nearest(
          all.filter(({ at }) => at),
          distance,
          slack * reach,
        ) ??
        nearest(
          all.filter(({ ends }) => ends?.length),
          distance,
          reach / 1.5,
        )
      );
    }

    function select(grip) {
      grip.select?.();
      grip.handle?.focus({ preventScroll: true });
    }

    Notes.gestures.attach(plot.svg, ui, {
      grab(event) {
        const grip = gripAt(event);
        if (!grip) return null;
        const from = closest(plot, grip, onScreen(plot, event));
        const offset = minus(from, onScreen(plot, event));
        const move = (now) => {
          const to = plot.fromScreen(plus(onScreen(plot, now), offset));
          grip.move(grip.at ? settled(plot, to) : to, plot.fromScreen(from));
        };
        return { grip, move, start: () => select(grip) };
      },
      tap(event, grabbed) {
        const grip = grabbed?.grip ?? gripAt(event, 1.8);
        const point = plot.fromScreen(onScreen(plot, event));
        if (grip) select(grip);
        else if (plot.contains(point)) tap?.(point);
      },
    });

    plot.svg.addEventListener("pointermove", (event) => {
      if (ui.isDragging || event.pointerType !== "mouse") return;
      const grip = gripAt(event);
      plot.svg.classList.toggle("on-grip", Boolean(grip));
      if (hover?.(grip, plot.fromScreen(onScreen(plot, event)))) ui.refresh();
    });
    plot.svg.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse" && hover?.()) ui.refresh();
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
      "aria-roledescription": say("movable point"),
    });
    ring.addEventListener("keydown", (event) => {
      const [arrow, command] = [ARROWS[event.key], keys[event.key]];
      if (!(arrow || command) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (command) return ui.act(plot.svg, command);
      const [[j, direction], { at, move }] = [arrow, grip()];
      const value = at[j] + direction * grain(plot, j) * (event.shiftKey ? 5 : 1);
      ui.act(plot.svg, () => void move(at.with(j, settle(plot, value, j))));
    });
    ui.sync(() => {
      const at = grip()?.at;
      ring.style.display = at && plot.contains(at) ? "" : "none";
      if (!at) return;
      const [cx, cy] = plot.toScreen(at);
      setAttributes(ring, { cx, cy, "aria-label": describe(at) });
    });
    plot.svg.append(ring);
    plot.handles.push(() => grip()?.at);
    return ring;
  }

  /** A grip and its handle, for a vector. `describe(at)` is what a screen reader says of it. */
  function vectorGrip(plot, ui, { name, get, set, select, describe }) {
    const grip = () => ({ name, at: get(), move: set, select, handle: ring });
    describe ??= (at) => say("weights handle", { at });
    const ring = handle(plot, ui, { name, describe, grip });
    if (select) ring.addEventListener("focus", () => ui.act(plot.svg, () => void select()));
    return grip;
  }

  return { attach, handle, vectorGrip, nearest, settled };
})();
