// Each update adds or subtracts an image. In the last step, the weights classify a new one.
"use strict";

Notes.digits.learn = (ui, { history, causes, weights, others, trained }) => {
  const { digits } = Notes;
  const { row, panels, readout } = Notes.dom;
  const say = Notes.words("digits");
  const most = digits.largest(history.flat());
  let step = 1;
  let sample = null; // { x }, with the label of an image from the data or the strokes of a drawing
  let shown = -1;

  const isLearning = () => step <= causes.length;
  const update = digits.equationPlot("update");
  const weighing = digits.equationPlot("weighing");
  const words = readout("reading");
  const pad = digits.pad(
    ui,
    () => sample,
    (next) => (sample = next),
  );

  function showAnother() {
    pad.close();
    shown = (shown + 1) % others.length;
    sample = others[shown];
  }

  function drawUpdate() {
    const { x, label } = causes[step - 1];
    const before = history[step - 1];
    const activation = Notes.maths.dot(before, [...x, 1]);
    const title = say("update", { update: step, updates: causes.length });
    const happened = say(label ? "add" : "subtract");
    digits.equation(update, { title, description: happened }, label ? "+" : "−", [
      { name: say("before"), values: before, most },
      { name: say(label ? "a 3" : "a 7"), values: x },
      { name: say("after"), values: history[step], most },
    ]);
    words.show([
      say(label ? "mistake on 3" : "mistake on 7", { activation }),
      happened,
      step === causes.length && say("done", { n: trained }),
    ]);
  }

  function drawReading() {
    pad.draw();
    digits.weigh(weighing, weights, sample?.x ?? []);
    words.show(sample ? digits.verdict(weights, sample) : [say("your turn"), say("resized")]);
  }

  const steps = ui.steps(
    causes.length + 1,
    () => step,
    (next) => (step = next),
  );
  const buttons = row(ui.button(say("clear"), pad.clear), ui.button(say("another"), showAnother));
  const isReading = () => !isLearning();
  return {
    parts: [
      row(steps, ui.shownIf(isReading, buttons)),
      ui.shownIf(isLearning, panels(update.element)),
      ui.shownIf(isReading, panels(pad.element, weighing.element)),
      words,
      digits.key(),
    ],
    draw: () => (isLearning() ? drawUpdate() : drawReading()),
  };
};
