// Spreadsheet rows to examples. Whatever could be read in two ways is refused, with its line.
"use strict";

Notes.paste = (() => {
  const { count, quoted, listed, isDecimal, readNumber } = Notes.text;
  const say = Notes.words("playground");
  const refusal = (key, slots) => new Notes.Refusal(say(key, slots));
  const MOST_CHARACTERS = 100_000;
  const LONGEST_NAME = 30;

  function refuseTooLong(text) {
    if (text.length > MOST_CHARACTERS)
      throw refusal("paste too long", { most: count(MOST_CHARACTERS) });
  }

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
    } else if (columns.length === 3 && !header && countsUp(firsts))
      notes.push(say("perhaps an index"));
    if (columns.length < 2 || columns.length > 3)
      throw refusal("wrong width", { line, n: rows[0].cells.length });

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

  // Cells to numbers and labels.

  /** 1,234 is a decimal only if another cell shows that commas are, and none that points are. */
  function checkCommas(rows, inputs) {
    const numbers = rows
      .flatMap(({ line, cells }) => inputs.map((j) => ({ line, cell: cells[j] })))
      .filter(({ cell }) => isNumber(cell));
    const [commas, [point]] = [",", "."].map((mark) =>
      numbers.filter(({ cell }) => cell.includes(mark)),
    );
    if (!commas.length) return;
    const comma = { line: commas[0].line, cell: quoted(commas[0].cell) };
    if (point)
      throw refusal("comma and point", {
        ...comma,
        other: quoted(point.cell),
        otherLine: point.line,
      });
    if (commas.every(({ cell }) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(cell)))
      throw refusal("thousands", comma);
  }

  /** As in the package, the greater of two labels is label 1. A plus is greater than a minus. */
  function readLabels(rows, j) {
    const firsts = new Map();
    const keys = rows.map(({ line, cells: { [j]: cell } }) => {
      const slots = { line, cell: quoted(cell) };
      if (!cell || isMissing(cell)) throw refusal("label missing", slots);
      if (!isNumber(cell) && /^[+-]?[\d.]+[,;]/.test(cell)) throw refusal("run together", slots);
      const key = isNumber(cell)
        ? readNumber(withPoint(cell), say("line", { line }))
        : cell.normalize("NFKC");
      if (!firsts.has(key)) firsts.set(key, { line, cell });
      return key;
    });
    const rank = (key) => Number(key === "+") - Number(key === "-");
    const found = [...firsts.keys()].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
    const seen = listed(
      [...firsts.values()].map(({ line, cell }) => say("seen", { cell: quoted(cell), line })),
      3,
    );
    if (found.length > 2) throw refusal("many labels", { seen });
    if (typeof found[0] !== typeof found.at(-1)) throw refusal("mixed labels", { seen });
    if (found.length === 1 && !/^(-?1|0|true|false|\+|-)$/i.test(found[0]))
      throw refusal("only label", { seen });
    const labelOf = (key) =>
      found.length === 2 ? found.indexOf(key) : Number(/^(1|true|\+)$/i.test(key));
    const words = found.map((key) => firsts.get(key).cell);
    return {
      labels: keys.map(labelOf),
      names: found.length === 2 && words.join() !== "0,1" ? words : null,
      notes: found.map((key, k) => say("meaning", { cell: quoted(words[k]), label: labelOf(key) })),
    };
  }

  /** The examples, the names of their `axes` and `labels` or null, and a summary; or a Refusal. */
  function read(text) {
    refuseTooLong(text);
    const { rows, header, notes } = table(rowsOf(text));
    const columns = arrangement(rows, header);
    checkCommas(rows, columns.inputs);
    const inputs = rows.map(({ line, cells }) =>
      columns.inputs.map((j) => {
        const where = say("cell", { line, column: j + 1 });
        if (line === rows[0].line && !header && /^\p{L}/u.test(cells[j]) && isWord(cells[j])) {
          throw refusal("perhaps a title", { where, cell: quoted(cells[j]) });
        }
        return readNumber(isNumber(cells[j]) ? withPoint(cells[j]) : cells[j], where);
      }),
    );
    const { labels, names, notes: meanings } = readLabels(rows, columns.label);
    const size = say(columns.inputs.length === 2 ? "read two inputs" : "read one input", {
      n: rows.length,
    });
    const short = (name) => [...name].slice(0, LONGEST_NAME).join("");
    return {
      examples: inputs.map((x, i) => ({ x, label: labels[i] })),
      axes: header
        ? ["x₁", "x₂"].map((plain, k) => short(header.cells[columns.inputs[k]] || plain))
        : null,
      labels: names?.map(short) ?? null,
      summary: [size, ...notes, ...columns.notes, ...meanings].filter(Boolean).join(" "),
    };
  }

  return { read, refuseTooLong };
})();
