// Spreadsheet rows to examples. Whatever could be read in two ways is refused, with its line.
"use strict";

Notes.paste = (() => {
  const { count, quoted, listed, readNumber } = Notes.text;
  const { withPoint, isNumber, isMissing, isWord } = Notes.table;
  const say = Notes.words("playground");
  const refusal = (key, slots) => new Notes.Refusal(say(key, slots));
  const MOST_CHARACTERS = 100_000;
  const LONGEST_NAME = 30;

  function refuseTooLong(text) {
    if (text.length > MOST_CHARACTERS) {
      throw refusal("paste too long", { most: count(MOST_CHARACTERS) });
    }
  }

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
    if (point) {
      throw refusal("comma and point", {
        ...comma,
        other: quoted(point.cell),
        otherLine: point.line,
      });
    }
    if (commas.every(({ cell }) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(cell))) {
      throw refusal("thousands", comma);
    }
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
    if (found.length === 1 && !/^(-?1|0|true|false|\+|-)$/i.test(found[0])) {
      throw refusal("only label", { seen });
    }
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
    const { rows, header, columns, notes } = Notes.table.read(text);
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
      summary: [size, ...notes, ...meanings].filter(Boolean).join(" "),
    };
  }

  return { read, refuseTooLong };
})();
