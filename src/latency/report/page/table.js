// The columns of the table, its order, and the arithmetic behind a row.

const collator = new Intl.Collator("en", { numeric: true });
const small = (text) => Boolean(text) && html("small", {}, text);
const mark = (text) => html("span", { class: "mark" }, text);

// `value` is what a column sorts by, and `cell` what it shows. Numbers start with the largest.
const COLUMNS = {
  opcode: {
    title: "Opcode",
    value: (row) => row.opcode,
    cell: (row) => [
      html("button", { "aria-expanded": false, click: toggleDetails(row) }, row.opcode)],
  },
  path: {
    title: "Path",
    value: (row) => row.path,
    cell: (row) => [row.path.replace("->", "→")],
  },
  snippet: {
    title: "Snippet or resources",
    value: (row) => row.snippet,
    cell: (row) => [...row.snippet.split("\n").map((line) => html("div", {}, line)),
                    small(row.reason)],
  },
  measured: {
    title: "Measured",
    isNumber: true,
    value: (row) => row.measured,
    cell: (row) => [row.isBound && "≤ ", row.measured?.toFixed(2) ?? mark(row.status),
                    small(row.spread >= 0.1 && `spread ${row.spread.toFixed(1)}`)],
  },
  modelled: {
    title: "Modelled",
    isNumber: true,
    value: (row) => row.modelled,
    cell: (row) => [row.modelled?.toFixed(row.isThroughput ? 2 : 0) ?? mark("unknown")],
  },
  difference: {
    title: "Off by",
    isNumber: true,
    // What agrees comes after all that does not, though 3% of a long latency is several cycles.
    value: (row) => row.difference && Math.abs(row.difference) / (disagrees(row) ? 1 : 1e6),
    cell: (row) => [row.difference !== undefined && signed(row.difference, 2)],
  },
  ratio: {
    title: "Ratio",
    isNumber: true,
    value: (row) => row.ratio && Math.max(row.ratio, 1 / row.ratio),
    cell: (row) => [row.ratio?.toFixed(2)],
  },
  line: {
    title: "Line to change",
    isNumber: true,
    isText: true,
    // Each line's rows lie together, the lines behind the most disagreements first.
    value: (row) => row.line && 2 * row.line.rank + disagrees(row),
    cell: (row) => !row.line ? [small(row.unknown)] : [
      html("div", { title: row.line.text }, row.line.place), small(row.writes),
      row.note && html("small", {}, mark(row.note))],
  },
};

[...sweep.lines]
  .sort((a, b) => (a.wrong ?? 0) - (b.wrong ?? 0) || collator.compare(b.place, a.place))
  .forEach((line, rank) => { line.rank = rank; });

// Rows without a value, such as the unstable ones, stay at the end in either direction.
function sortRows(rows, name, isDescending) {
  const { value, isNumber } = COLUMNS[name];
  const compare = isNumber ? (a, b) => a - b : collator.compare;
  const sign = isDescending ? -1 : 1;
  const keyed = rows.map((row) => [value(row), row]).filter(([key]) => key !== undefined);
  const ranked = keyed.sort((a, b) => sign * compare(a[0], b[0])).map(([, row]) => row);
  const rest = groupBy(rows, (row) => value(row) === undefined ? row.verdict : undefined);
  return ranked.concat(...Object.keys(VERDICTS).map((verdict) => rest.get(verdict) ?? []));
}

const columnClass = (name) =>
  COLUMNS[name].isNumber && !COLUMNS[name].isText ? `${name} number` : name;

function rowNode(row) {
  const cells = Object.entries(COLUMNS).map(([name, { title, cell }]) =>
    html("td", { class: columnClass(name), "data-label": title }, cell(row)));
  return html("tr", { class: `result ${row.verdict}` }, cells);
}

function lineHeading(line) {
  const count = `${grouped(line.wrong ?? 0)} of ${counted(line.compared ?? 0, "compared row")}`;
  return html("tr", { class: "group" },
    html("th", { scope: "rowgroup", colspan: Object.keys(COLUMNS).length },
      html("code", {}, line.place), ` disagrees with ${count}`, small(line.text)));
}

function termNode(cycles, name, lineIndex) {
  const { place, text } = sweep.lines[lineIndex];
  return html("div", { class: "term" }, html("code", {}, cycles),
              html("div", {}, html("code", {}, `${name} at ${place}`), small(text)));
}

function detailsNode(row) {
  const round = row.round ?? row.measured;
  const measured = round?.toFixed(2) ?? `nothing (${row.reason ?? row.status})`;
  const term = ([name, cycles, line]) => termNode(signed(cycles, 0), name || "a record", line);
  return html("tr", { class: "details" }, html("td", { colspan: Object.keys(COLUMNS).length },
    html("p", {}, `Cycles for ${row.isThroughput ? "each copy" : "a whole round"}: ${measured}.`),
    (row.terms ?? []).map(term),
    row.rule !== undefined && termNode("", "given by the rule", row.rule)));
}

function toggleDetails(row) {
  return ({ currentTarget: button }) => {
    const opens = button.getAttribute("aria-expanded") === "false";
    button.setAttribute("aria-expanded", opens);
    if (opens) button.closest("tr").after(detailsNode(row));
    else button.closest("tr").nextElementSibling.remove();
  };
}
