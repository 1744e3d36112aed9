// Offers the playground's link. On its own page, it also keeps the address bar in step.
"use strict";

Notes.playgroundSharing = (ui, run, { page, isOwnPage, open, noticeUnder }) => {
  const { html, row } = Notes.dom;
  const { link } = Notes;
  const base = isOwnPage ? location.href.split("#")[0] : new URL(page, location.href).href;
  const box = html("input", { type: "text", readonly: "" });
  let known, timer;

  ui.sync(() => {
    const fragment = link.write(run.state);
    if (fragment === known) return;
    box.value = `${base}#${fragment}`;
    clearTimeout(timer);
    // Browsers allow only a few changes of address a second.
    if (isOwnPage && known)
      timer = setTimeout(() => history.replaceState(null, "", box.value), 350);
    known = fragment;
  });

  function follow() {
    clearTimeout(timer);
    const fragment = location.hash.slice(1);
    if (!link.isLink(fragment)) return;
    ui.act(noticeUnder, () => {
      try {
        open(link.read(fragment));
      } catch (error) {
        error.message = `This link cannot be opened. ${error.message} Nothing has changed.`;
        throw error;
      }
    });
    noticeUnder.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      ui.tell(box, "Copied.");
    } catch {
      ui.tell(
        box,
        "This browser will not let the page copy. The link is selected: copy it from there.",
      );
    }
  }

  return {
    element: row(html("label", {}, "Link", box), ui.button("Copy the link", copy)),
    start() {
      if (!isOwnPage) return;
      addEventListener("hashchange", follow);
      follow();
    },
  };
};
