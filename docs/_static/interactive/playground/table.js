// Pasted text to a table: its rows, its column names, and which columns are inputs and labels.
"use strict";

Notes.table = (() => {
  const { isDecimal } = Notes.text;
  const say = Notes.words("playground");
  const refusal = (key, slots) => new Notes.Refusal(say(key, slots));

  // Lines to cells.

  function separatorOf(line) {
    const bare = line.replace(/"[^"]*"/g, "0").trim();
    if (bare.includes("\t")) return "\t";
    if (bare.includes(";")) return ";";
    // In "1,5 2,5 1" the spaces part the cells, and the commas are decimal.
    return bare.includes(",") && !/^[^\s,]+(,\d+)? +[^\s,]/.test(bare) ? "," : " ";
  }

  /** Later values win a draw. */
  function commonest(values) {
    const tallies = new Map();
    for (const value of values) tallies.set(value, (tallies.get(value) ?? 0) + 1);
    return [...tallies].reduce((best, entry) => (entry[1] >= best[1] ? entry : best))[0];
  }

  function cellsOf(text, line, separator) {
    const cells = [""];
    let inQuotes = false;
    for (const character of separator === " " ? text.trim().replace(/\s+/g, " ") : text) {
      if (character === '"') inQuotes = !inQuotes;
      else if (character === separator && !inQuotes) cells.push("");
      else cells[cells.length - 1] += character;
    }
    if (inQuotes) throw refusal("open quote", { line });
    const trimmed = cells.map((cell) => cell.trim());
    return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
  }

  function rowsOf(text) {
    const lines = text
      .normalize("NFC")
      .replace(/[\u200b\u200e\u200f\ufeff]/g, "") // these cannot be seen
      .replace(/[−–]/g, "-")
      .replace(/[“”]/g, '"')
      .split(/\r\n|\r|\n/)
      .map((content, k) => ({ content, line: k + 1 }))
      .filter(({ content }) => /[^\s,;"]/.test(content));
    if (!lines.length) throw refusal("no rows");
    const separator = commonest(lines.map(({ content }) => separatorOf(content)));
    const rows = lines.map(({ content, line }) => ({
      line,
      cells: cellsOf(content, line, separator),
    }));
    return { rows, separator };
  }

  // The shape of the table.

  const withPoint = (cell) => cell.replace(",", ".");
  const isNumber = (cell) => isDecimal(withPoint(cell));
  const isMissing = (cell) => /^(nan|n\/?a|null|#.*[!?]|#n\/a)$/i.test(cell);
  const isWord = (cell) => !isNumber(cell) && !isMissing(cell);
  const column = (rows, j) => rows.map(({ cells }) => cells.at(j));
  const distinct = (values) => new Set(values.map((value) => value.normalize("NFKC"))).size;
  const countsUp = (cells) =>
    cells.length > 2 &&
    cells.every((cell, i) => cell === String(Number(cells[0]) + i)) &&
    /^[01]$/.test(cells[0]);

  /** The rows of examples, and above them the names of the columns. Titles are left out. */
  function table({ rows: all, separator }) {
    const isAllWords = ({ cells }) => cells.every(isWord);
    const numeric = all.filter((row) => !isAllWords(row));
    if (!numeric.length) throw refusal("no numbers", { line: all[0].line });
    const width = commonest(numeric.map(({ cells }) => cells.length).reverse());
    const usual = numeric.find(({ cells }) => cells.length === width);
    const isExample = ({ cells }) =>
      cells.filter((cell) => !isWord(cell)).length >= Math.max(1, width - 1);
    const first = all.findIndex(isExample);
    // A title may have a number in it, but then a line of words must follow it.
    const above =
      all.slice(0, first < 0 ? all.indexOf(usual) : first).findLastIndex(isAllWords) + 1;
    const rows = all.slice(above);
    Notes.refuseTooMany(rows.length);
    let header = all[above - 1];
    // pandas and R print no name over their column of row numbers.
    if (header?.cells.length === width - 1 && countsUp(column(rows, 0))) {
      header = { ...header, cells: ["", ...header.cells] };
    }
    const isTitle = ({ cells }) =>
      cells.length !== width && (cells.length === 1 || separator === " ");
    if (header && isTitle(header)) header = undefined;
    const odd = [header ?? usual, ...rows].find(({ cells }) => cells.length !== width);
    if (odd) {
      const key = odd.line < usual.line ? "odd first width" : "odd width";
      throw refusal(key, { line: odd.line, n: odd.cells.length, other: usual.line, width });
    }
    const titles = above - (header ? 1 : 0);
    const notes = [titles && say("titles skipped", { n: titles }), header && say("header", header)];
    return { rows, header, notes };
  }

  /** The positions of the inputs and then of the label, and what to tell the reader about them. */
  function arrangement(rows, header) {
    let columns = [...rows[0].cells.keys()];
    const notes = [];
    const name = (j) => header?.cells[j] ?? null;
    const [firsts, { line }] = [column(rows, 0), rows[0]];
    const isNames =
      firsts.every((cell) => /^\p{L}/u.test(cell) && isWord(cell)) && distinct(firsts) > 2;
    const isIndex =
      /^(|#|id|no\.?|index|row|unnamed: 0)$/i.test(name(0)) ||
      (columns.length === 4 && countsUp(firsts));
    if (columns.length > 2 && (isIndex || isNames)) {
      columns = columns.slice(1);
      notes.push(say("index skipped"));
    } else if (columns.length === 3 && !header && countsUp(firsts)) {
      notes.push(say("perhaps an index"));
    }
    if (columns.length < 2 || columns.length > 3) {
      throw refusal("wrong width", { line, n: rows[0].cells.length });
    }

    const [first, last] = [columns[0], columns.at(-1)];
    const isWords = (j) => column(rows, j).every(isWord) && distinct(column(rows, j)) <= 2;
    const values = (j) =>
      column(rows, j).every(isNumber) &&
      new Set(column(rows, j).map((cell) => Number(withPoint(cell)))).size;
    const named = columns.findLast((j) => /^(label|target|class)$/i.test(name(j)));
    const isFirst =
      (/^y$/i.test(name(first)) && /^x/i.test(name(last))) ||
      (isWords(first) && column(rows, last).every(isNumber));
    const label = isWords(last) ? last : (named ?? (isFirst ? first : last));
    if (label !== last) notes.push(say("labels elsewhere", { column: label + 1 }));
    else if (values(last) > 2 && values(first) === 2) {
      throw refusal("labels perhaps first");
    }
    return { inputs: columns.filter((j) => j !== label), label, notes };
  }

  function read(text) {
    const { rows, header, notes } = table(rowsOf(text));
    const columns = arrangement(rows, header);
    return { rows, header, columns, notes: [...notes, ...columns.notes] };
  }

  return { read, withPoint, isNumber, isMissing, isWord };
})();
