// Offers the playground's link, and opens one. The reader's work is never put into the address.
"use strict";

Notes.playgroundSharing = (ui, run, session) => {
  const { html, row } = Notes.dom;
  const { link, Refusal } = Notes;
  const say = Notes.words("playground");
  const box = html("input", { type: "text", readonly: "", autocomplete: "off" });
  const address = () => `${ui.address("playground.html")}#${link.write(run.state)}`;
  let followed = null;

  ui.sync(() => {
    if (!ui.isDragging) box.value = address();
    if (!followed || followed === run.state) return;
    // The address no longer describes the screen, and a reload would lose the changes.
    followed = null;
    if (link.isLink(location.hash.slice(1))) {
      history.replaceState(null, "", location.href.split("#")[0]);
    }
  });

  function follow() {
    const fragment = location.hash.slice(1);
    if (!link.isLink(fragment)) return;
    ui.act(location, () => {
      try {
        session.follow(link.read(fragment));
      } catch (error) {
        throw error instanceof Refusal
          ? new Refusal(say("bad link", { why: error.message }))
          : error;
      } finally {
        followed = run.state;
      }
    });
    ui.root.scrollIntoView({ behavior: "instant" });
  }

  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(address());
      ui.tell(box, say("copied"));
    } catch {
      ui.tell(box, say("cannot copy"));
    }
  }

  return {
    element: row(html("label", {}, say("link label"), box), ui.button(say("copy"), copy)),
    start() {
      addEventListener("hashchange", follow);
      follow();
    },
  };
};
