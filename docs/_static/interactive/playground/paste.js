// Spreadsheet rows to cases. Whatever could be read in two ways is refused, with its line.
"use strict";

Notes.paste = (() => {
  const { Refusal } = Notes;
  const { count, counted, quoted, listed, isDecimal, readNumber } = Notes.text;
  const MOST_CHARACTERS = 100_000;

  function refuseTooLong(text) {
    if (text.length <= MOST_CHARACTERS) return;
    throw new Refusal(`That paste is too long: the most is ${count(MOST_CHARACTERS)} characters.`);
  }

  // Lines to cells.

  function separatorOf(line) {
    const bare = line.replace(/"[^"]*"/g, "0").trim();
    if (bare.includes("\t")) return "\t";
    if (bare.includes(";")) return ";";
    // In "1,5 2,5 1" the spaces part the cells, and the commas are decimal.
    return bare.includes(",") && !/^[^\s,]+(,\d+)? +[^\s,]/.test(bare) ? "," : " ";
  }

  function commonest(values) {
    const tally = (value) => values.filter((other) => other === value).length;
    return [...new Set(values)].reduce((best, value) =>
      tally(value) >= tally(best) ? value : best,
    );
  }

  function cellsOf(text, line, separator) {
    const cells = [""];
    let inQuotes = false;
    for (const character of separator === " " ? text.trim().replace(/\s+/g, " ") : text) {
      if (character === '"') inQuotes = !inQuotes;
      else if (character === separator && !inQuotes) cells.push("");
      else cells[cells.length - 1] += character;
    }
    if (inQuotes) throw new Refusal(`Line ${line} has a quotation mark that is never closed.`);
    const trimmed = cells.map((cell) => cell.trim());
    return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
  }

  function rowsOf(text) {
    const lines = text
      .replace(/[−–]/g, "-")
      .replace(/[“”]/g, '"')
      .split(/\r\n|\r|\n/)
      .map((content, k) => ({ content, line: k + 1 }))
      .filter(({ content }) => /[^\s,;"]/.test(content)); // \s takes in a byte order mark
    if (!lines.length) throw new Refusal("There are no rows to read.");
    const separator = commonest(lines.map(({ content }) => separatorOf(content)));
    return lines.map(({ content, line }) => ({ line, cells: cellsOf(content, line, separator) }));
  }

  // The shape of the table.

  const withPoint = (cell) => cell.replace(",", ".");
  const isNumber = (cell) => isDecimal(withPoint(cell));

  /** A first row of words is a header, unless it ends in a label that the rows below use. */
  function isHeader([{ cells }, ...rest]) {
    return !cells.some(isNumber) && !rest.some((row) => row.cells.at(-1) === cells.at(-1));
  }

  function checkHeader({ line, cells }) {
    if (cells.length > 2 && /^(|#|id|index|row|unnamed: 0)$/i.test(cells[0])) {
      throw new Refusal(`Line ${line}: the first column seems to number the rows. Leave it out.`);
    }
    const isLabel = (name) => /^(label|target|class)$/i.test(name);
    const yComesFirst = /^y$/i.test(cells[0]) && /^x/i.test(cells.at(-1));
    if (yComesFirst || (cells.some(isLabel) && !isLabel(cells.at(-1)))) {
      throw new Refusal(`Line ${line}: the labels must be in the last column.`);
    }
  }

  function checkWidths(rows) {
    const width = commonest(rows.map(({ cells }) => cells.length).reverse());
    const usual = rows.find(({ cells }) => cells.length === width);
    const odd = rows.find(({ cells }) => cells.length !== width);
    if (odd) {
      throw new Refusal(
        `Line ${odd.line} has ${counted(odd.cells.length, "column")}, ` +
          `but line ${usual.line} has ${width}.`,
      );
    }
    if (width === 2 || width === 3) return;
    throw new Refusal(
      `Line ${usual.line} has ${counted(width, "column")}. ` +
        "The playground takes one or two inputs, then a label.",
    );
  }

  // Cells to numbers and targets.

  /** 1,234 is a decimal only if another cell shows that commas are, and none that points are. */
  function checkCommas(rows) {
    const numbers = rows.flatMap(({ line, cells }) =>
      cells
        .slice(0, -1)
        .filter(isNumber)
        .map((cell) => ({ line, cell })),
    );
    const [commas, points] = [",", "."].map((mark) =>
      numbers.filter(({ cell }) => cell.includes(mark)),
    );
    if (!commas.length) return;
    const comma = `Line ${commas[0].line}: ${quoted(commas[0].cell)}`;
    if (points.length) {
      throw new Refusal(
        `${comma} has a comma, but ${quoted(points[0].cell)} on line ${points[0].line} ` +
          "has a point. Use one decimal mark, and none for thousands.",
      );
    }
    if (commas.every(({ cell }) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(cell))) {
      throw new Refusal(`${comma} could mean thousands or a decimal. Use a point for decimals.`);
    }
  }

  /** As in the package, the greater label is the positive class. */
  function readLabels(rows) {
    const firsts = new Map();
    const labels = rows.map(({ line, cells }) => {
      const cell = cells.at(-1);
      if (/^(nan|n\/?a|null|#.*[!?]|#n\/a)$/i.test(cell)) {
        throw new Refusal(`Line ${line}: the label is missing (${quoted(cell)}).`);
      }
      if (!isNumber(cell) && /^[+-]?[\d.]+[,;]/.test(cell)) {
        throw new Refusal(`Line ${line}: ${quoted(cell)} looks like several columns run together.`);
      }
      const label = isNumber(cell) ? readNumber(withPoint(cell), `Line ${line}`) : cell;
      if (!firsts.has(label)) firsts.set(label, { line, cell });
      return label;
    });
    const found = [...firsts.keys()].sort((a, b) => (a < b ? -1 : 1));
    const seen = listed(
      [...firsts.values()].map(({ line, cell }) => `${quoted(cell)} (line ${line})`),
      3,
    );
    if (found.length > 2) {
      throw new Refusal(`The last column must hold two labels, but it has ${seen}.`);
    }
    if (typeof found[0] !== typeof found.at(-1)) {
      throw new Refusal(`The labels mix a number and a word: ${seen}.`);
    }
    if (found.length === 1 && !/^(-?1|0|true|false)$/i.test(found[0])) {
      throw new Refusal(`The only label is ${seen}, which could be either class. Write 1 or 0.`);
    }
    const targetOf = (label) =>
      found.length === 2 ? found.indexOf(label) : Number(/^(1|true)$/i.test(label));
    const meanings = found.map(
      (label) => `${quoted(firsts.get(label).cell)} is target ${targetOf(label)}`,
    );
    return { targets: labels.map(targetOf), meaning: listed(meanings) };
  }

  /** The cases, and a summary of how they were read; or a Refusal. */
  function read(text) {
    refuseTooLong(text);
    const all = rowsOf(text);
    const header = isHeader(all) ? all[0] : null;
    const rows = all.slice(header ? 1 : 0);
    if (!rows.length)
      throw new Refusal(`Line ${header.line} has no numbers, and no rows follow it.`);
    Notes.link.refuseTooMany(rows.length);
    checkWidths(all);
    if (header) checkHeader(header);
    checkCommas(rows);
    const inputs = rows.map(({ line, cells }) =>
      cells
        .slice(0, -1)
        .map((cell, j) =>
          readNumber(isNumber(cell) ? withPoint(cell) : cell, `Line ${line}, column ${j + 1}`),
        ),
    );
    const { targets, meaning } = readLabels(rows);
    const summary =
      `Read ${counted(rows.length, "case")} with ${counted(inputs[0].length, "input")}` +
      `${header ? `, taking line ${header.line} as a header` : ""}. ${meaning}.`;
    return { examples: inputs.map((x, i) => ({ x, label: targets[i] })), summary };
  }

  return { read, refuseTooLong };
})();
