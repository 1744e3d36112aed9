// Looks up what the figures say. The build puts each folder's words.json into the page.
"use strict";

/**
 * Gives `say(key, slots)` for a folder, which falls back on the core's words.
 * An entry is a whole sentence with {named} slots, or { one, other } to be chosen by the slot n.
 * A slot takes a text, a number, or a list of numbers, which is written as a vector.
 */
Notes.words = (() => {
  const catalogue = JSON.parse(document.getElementById("figure-words").textContent);
  const plurals = new Intl.PluralRules(document.documentElement.lang || "en");

  function written(name, value) {
    if (value === undefined) throw new Error(`Nothing fills the slot {${name}}.`);
    if (Array.isArray(value)) return Notes.text.vector(value);
    if (typeof value !== "number") return value;
    return name === "n" ? Notes.text.count(value) : Notes.text.number(value);
  }

  return (folder) =>
    (key, slots = {}) => {
      const entry = catalogue[folder][key] ?? catalogue.core[key];
      if (entry === undefined) throw new Error(`${folder}/words.json has no "${key}".`);
      const sentence = entry.other ? (entry[plurals.select(slots.n)] ?? entry.other) : entry;
      return sentence.replace(/\{(\w+)\}/g, (_, name) => written(name, slots[name]));
    };
})();
