// Gives each answer box its controls, and keeps what was answered until the tab is closed.
/* global Answers */
"use strict";

(() => {
  const { judge, say } = Answers;
  let prompts = 0;

  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** Where the browser blocks storage, the boxes still work, and forget. */
  function memory(name) {
    const key = `answers:${location.pathname}:${name}`;
    const unlessBlocked = (use) => {
      try {
        return use(sessionStorage);
      } catch {
        return null;
      }
    };
    return {
      get: () => unlessBlocked((storage) => JSON.parse(storage.getItem(key))),
      set: (value) => unlessBlocked((storage) => storage.setItem(key, JSON.stringify(value))),
    };
  }

  /** A button cannot take its name from MathML, so a formula is spelt out in plain signs. */
  function spelt(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches("annotation, [aria-hidden=true]")) return "";
    const parts = [...node.childNodes].map(spelt);
    const joint = { mfrac: " / ", msup: "^" }[node.localName] ?? "";
    return (node.localName === "msqrt" ? "√" : "") + parts.join(joint);
  }

  // Each of the two kinds of control calls `submit`, and returns a way to put an answer back.

  function addOptions(box, promptId, submit) {
    const list = box.querySelector(".answer-options");
    const items = [...list.children];
    const buttons = items.map(({ firstElementChild: text }, index) => {
      const label = element("span", {}, ...text.childNodes);
      const button = element("button", { type: "button", "aria-pressed": false }, label);
      if (label.querySelector("math")) button.setAttribute("aria-label", spelt(label));
      button.addEventListener("click", () => pick(index));
      text.append(button);
      return button;
    });
    function pick(index) {
      buttons.forEach((button, i) => button.setAttribute("aria-pressed", i === index));
      const [, ...feedback] = items[index].children;
      submit(index, feedback);
    }
    box.setAttribute("role", "group");
    box.setAttribute("aria-labelledby", promptId);
    return ({ answer }) => items[answer] && pick(answer);
  }

  function addField(box, promptId, submit, edit, size) {
    // No inputmode: a phone's number pad has no minus sign, or no comma.
    const field = element("input", {
      type: "text",
      placeholder: say(size === 1 ? "hintNumber" : "hintVector", { size }),
      "aria-label": say("yourAnswer"),
      "aria-describedby": promptId,
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "go",
    });
    const form = element("form", {}, field, element("button", {}, say("check")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      submit(field.value);
    });
    field.addEventListener("input", () => edit(field.value));
    box.append(form);
    return ({ answer, isChecked }) => {
      field.value = answer;
      if (isChecked) submit(answer);
    };
  }

  /** Opens the explanation once every box of its question is right. */
  function explainIfDone(box) {
    const question = box.closest(".question");
    if (question && !question.querySelector(".answer-box:not([data-state=right])")) {
      question.querySelector("details.because").open = true;
    }
  }

  function start(box, name) {
    const source = box.querySelector(":scope > script").textContent;
    const [expected, kept] = [JSON.parse(source), memory(`${name}:${source}`)];
    const verdict = element("div", { class: "answer-verdict", role: "status" });
    const prompt = [...box.querySelectorAll(":scope > p")].at(-1) ?? box.firstElementChild;
    prompt.id ||= `answer-prompt-${++prompts}`;

    function submit(answer, feedback = []) {
      const { state, message } = judge(answer, expected);
      box.dataset.state = state;
      verdict.replaceChildren(
        element("p", {}, message),
        ...feedback.map((part) => part.cloneNode(true)),
      );
      kept.set({ answer, isChecked: true });
      explainIfDone(box);
    }

    function edit(answer) {
      box.dataset.state = "open";
      verdict.replaceChildren();
      kept.set({ answer, isChecked: false });
    }

    box.dataset.state = "open";
    const restore =
      expected.kind === "choice"
        ? addOptions(box, prompt.id, submit)
        : addField(box, prompt.id, submit, edit, expected.size);
    box.append(verdict);
    const earlier = kept.get();
    if (earlier) restore(earlier);
  }

  /** `name` tells these boxes from the page's others, in what is kept. */
  const startAll = (boxes, name) => boxes.forEach((box, index) => start(box, `${name}:${index}`));

  startAll(document.querySelectorAll(".answer-box:not(.practice *)"), "page");

  // Not every browser lets a style unfold a <details> for print.
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details.because:not([open])");
    const setOpen = (isOpen) => folded.forEach((details) => (details.open = isOpen));
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
  });

  Object.assign(Answers, { element, memory, startAll });
})();
