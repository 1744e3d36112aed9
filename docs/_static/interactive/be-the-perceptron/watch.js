// The run plays by itself, in words that need no definitions.
"use strict";

Notes.emails.modes.watch = (ui, { examples, start }) => {
  const { emails } = Notes;
  const { html, row, panels, readout } = Notes.dom;
  const say = Notes.words("be-the-perceptron");
  const { history, rows } = emails.run(examples, start);

  // A mistake takes two beats: one to notice the email, and one to move the line.
  const mistakes = rows.flatMap((index, k) => {
    const cause = examples[index];
    const kind = cause.label ? "spam" : "not spam";
    return [
      { key: `notice ${kind}`, cause, w: history[k], lasts: 2600 },
      { key: `move for ${kind}`, cause, w: history[k + 1], old: history[k], lasts: 2400 },
    ];
  });
  const beats = [
    { key: "watch start", w: start, lasts: 2800 },
    ...mistakes,
    { key: "watch end", w: history.at(-1), lasts: 6000 },
  ];
  let isPlaying = !Notes.glide.wantsStillness();
  let isInView = false;
  let beat = isPlaying ? 0 : beats.length - 1;
  let timer;

  function schedule() {
    clearTimeout(timer);
    if (!isPlaying || !isInView) return;
    timer = setTimeout(() => {
      beat = (beat + 1) % beats.length;
      schedule();
      ui.refresh();
    }, beats[beat].lasts);
  }

  function toggle() {
    isPlaying = !isPlaying;
    if (isPlaying && beat === beats.length - 1) beat = 0;
    schedule();
  }

  const plot = emails.plot();
  const follow = emails.follower(ui);
  const words = readout("sentence");
  const watcher = new IntersectionObserver(
    (changes) => {
      isInView = changes.at(-1).intersectionRatio >= 0.5;
      schedule();
    },
    { threshold: 0.5 },
  );
  watcher.observe(plot.svg);

  function draw() {
    const { key, w, old, cause } = beats[beat];
    const shown = follow(w);
    const wrong = emails.misclassified(examples, shown);
    emails.draw(plot, examples, { w: shown, wrong, old, cause, plain: true });
    words.classList.toggle("solved", beat === beats.length - 1);
    words.show([say(key)]);
  }

  // A screen reader would otherwise interrupt its reader for as long as the page is open.
  words.setAttribute("aria-live", "off");
  const button = ui.button(() => say(isPlaying ? "pause" : "play"), toggle);
  const beside = html("div", { class: "beside" }, words, emails.key("wrong side"), row(button));
  return { parts: [panels(plot.element, beside)], draw };
};
