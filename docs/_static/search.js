// Finds the passages that _ext/passage_search.py lists. Sphinx gives the English stemmer.
/* global PAGES, Stemmer, stopwords */
(() => {
  const CHINESE = /\p{Script=Han}+/gu;
  const WORDS = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
  // What a passage earns for having the query as its whole name, and for a mention in its text.
  const WORTH = {
    term: { name: 120, text: 1 },
    name: { name: 100, text: 0.9 },
    heading: { name: 80, text: 0 }, // its text is a passage too
    text: { name: 0, text: 1 },
    code: { name: 0, text: 0.8 },
  };
  const QUOTED = { before: 60, after: 160 }; // characters round the first match

  const stemmer = new Stemmer();
  const stems = new Map();
  const isChinese = (text) => text.search(CHINESE) >= 0;

  /** Chinese has no spaces, so it is split into pairs of characters. AND is not "and". */
  function termsOfWord(word) {
    if (isChinese(word)) {
      const characters = [...word];
      return word.length === 1 ? [word] : characters.slice(1).map((c, i) => characters[i] + c);
    }
    const lower = word.toLowerCase();
    if (lower === "pn") return []; // every name in the package has it
    if (stopwords.has(lower)) return word === word.toUpperCase() && word.length > 1 ? [word] : [];
    if (!stems.has(lower)) stems.set(lower, stemmer.stemWord(lower));
    return [stems.get(lower)];
  }

  const termsOf = (text) => (text.match(WORDS) ?? []).flatMap(termsOfWord);

  function readQuery(typed) {
    const phrase = typed.normalize("NFKC").trim().replaceAll("perceptron_notes.", "pn.");
    const terms = termsOf(phrase).length ? termsOf(phrase) : termsOf(phrase.toUpperCase());
    const hasSeveralWords = phrase.match(WORDS)?.length > 1;
    return { phrase: phrase.toLowerCase(), hasSeveralWords, terms: [...new Set(terms)] };
  }

  /** 1 for the same term, less for the start of a longer word or one character of a pair. */
  function likeness(wanted, term) {
    if (term === wanted) return 1;
    const isPart = isChinese(wanted)
      ? term.includes(wanted)
      : wanted.length > 3 && term.startsWith(wanted);
    return isPart ? 0.5 : 0;
  }

  const amountOf = (wanted, terms) => terms.reduce((sum, term) => sum + likeness(wanted, term), 0);

  /** From 0 to 1: how nearly the query is this name. */
  function nearness(query, name) {
    const terms = termsOf(name);
    const shared = query.terms.reduce((sum, term) => sum + Math.min(1, amountOf(term, terms)), 0);
    return shared / Math.max(terms.length, query.terms.length);
  }

  function namesOf({ kind, heading, text }) {
    if (kind !== "term") return [heading];
    // The English glossary opens a definition with the Chinese names. The Chinese one lists them.
    const opening = heading.includes("（") ? "" : text.split(".")[0];
    return [...heading.split(/, |[，（）]/), ...(opening.match(CHINESE) ?? [])].filter(Boolean);
  }

  /** Spares most passages being split. Stemming can change a word's last letters: lying, lie. */
  const mayMatch = (query, text) =>
    query.terms.some((term) => text.includes((term.slice(0, -2) || term[0]).toLowerCase()));

  /** How many of the query's terms a passage has, and how good a place it is to read of them. */
  function rate(query, passage) {
    const { kind, heading, text } = passage;
    if (!mayMatch(query, `${heading} ${text}`.toLowerCase())) return { found: 0 };
    const [inHeading, inText] = [heading, text].map((part) => {
      const terms = termsOf(part);
      return query.terms.map((term) => amountOf(term, terms));
    });
    const found = query.terms.filter((_, i) => inHeading[i] + inText[i] > 0).length;
    if (!found) return { found };
    const named = Math.max(...namesOf(passage).map((name) => nearness(query, name)));
    const isPhrase = query.hasSeveralWords && text.toLowerCase().includes(query.phrase);
    const mentions = inText.reduce((sum, amount) => sum + Math.min(amount, 3), 0);
    const inPassage = (mentions + (isPhrase ? 30 : 0)) * WORTH[kind].text;
    const times = kind === "name" && heading.toLowerCase() === query.phrase ? 2 : 1;
    return { found, score: times * WORTH[kind].name * named ** 2 + inPassage };
  }

  /** The best passage under each heading, best first, and otherwise in reading order. */
  function search(query) {
    const rated = PAGES.flatMap((page) =>
      page.passages.map(([kind, anchor, heading, text]) => {
        const passage = { page, kind, anchor, heading, text };
        return { ...passage, ...rate(query, passage) };
      }),
    );
    const most = rated.reduce((most, { found }) => Math.max(most, found), 1);
    const best = new Map();
    for (const hit of rated.filter(({ found }) => found === most)) {
      const place = `${hit.page.address} ${hit.heading}`;
      if (hit.score > (best.get(place)?.score ?? -1)) best.set(place, hit);
    }
    return [...best.values()].sort((a, b) => b.score - a.score);
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /** The matching words. In Chinese they are the characters that the query's pairs cover. */
  function matchesIn(query, text) {
    const words = [...text.matchAll(WORDS)].filter(
      ([word]) => !isChinese(word) && query.terms.some((term) => amountOf(term, termsOfWord(word))),
    );
    const pairs = query.terms.filter(isChinese).join("|");
    const covered = new RegExp(`(?:(?=${pairs}).|.(?<=${pairs}))+`, "gu");
    return [...words, ...(pairs ? text.matchAll(covered) : [])].sort((a, b) => a.index - b.index);
  }

  /** The text round the first match, with the matching words marked. */
  function quotation(query, text) {
    const matches = matchesIn(query, text);
    const first = matches[0]?.index ?? 0;
    let at = first > QUOTED.before ? first - QUOTED.before : 0;
    if (at) at += text.slice(at, first).indexOf(" ") + 1;
    const end = first + QUOTED.after;
    const quote = element("p", at ? "… " : "");
    for (const { 0: word, index } of matches.filter(({ index }) => index < end)) {
      quote.append(text.slice(at, index), element("mark", word));
      at = index + word.length;
    }
    const rest = text.slice(at, end);
    quote.append(end < text.length ? rest.replace(/ \S{0,20}$|$/, " …") : rest);
    return quote;
  }

  function listItem(query, { page, anchor, heading, text }) {
    const link = element("a", heading || page.title);
    link.href = `${page.address}#${anchor}`;
    const where = link.text === page.title ? [] : [" ", element("small", page.title)];
    return element("li", link, ...where, quotation(query, text));
  }

  const typed = (new URLSearchParams(location.search).get("q") ?? "").slice(0, 200);
  for (const box of document.querySelectorAll("input[name=q]")) box.value = typed;
  if (!typed.trim()) return;
  const query = readQuery(typed);
  const hits = search(query);
  const summary = document.getElementById("search-summary");
  const { none, all, some } = summary.dataset;
  const sentence = !hits.length ? none : hits[0].found === query.terms.length ? all : some;
  summary.textContent = sentence.replace("{count}", hits.length);
  document.getElementById("search-results").append(...hits.map((hit) => listItem(query, hit)));
})();
