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
      html("button", { "aria-expanded": false, click: toggleDetails(row) }, row.opcode),
      small(row.strategy)],
  },
  snippet: {
    title: "Snippet",
    value: (row) => row.snippet,
    cell: (row) => [...row.snippet.split("\n").map((line) => html("div", {}, line)),
                    small(row.reason ?? (row.eliminable && "a move may be eliminated"))],
  },
  measured: {
    title: "Measured",
    isNumber: true,
    value: (row) => row.measured,
    cell: (row) => [row.measured?.toFixed(2) ?? mark(row.status),
                    small(row.spread >= 0.1 && `spread ${row.spread.toFixed(1)}`)],
  },
  modelled: {
    title: "Modelled",
    isNumber: true,
    value: (row) => row.modelled,
    cell: (row) => row.line ? [`${row.modelled}`, small(row.isWholeRound && "whole round")]
                            : [mark("unknown")],
  },
  difference: {
    title: "Off by",
    isNumber: true,
    // What agrees comes after all that does not, though 3% of a long latency is several cycles.
    value: (row) =>
      row.difference && Math.abs(row.difference) / (row.verdict === "agrees" ? 1e6 : 1),
    cell: (row) => [row.difference !== undefined && signed(row.difference, 2)],
  },
  ratio: {
    title: "Ratio",
    isNumber: true,
    value: (row) => row.ratio && Math.max(row.ratio, 1 / row.ratio),
    cell: (row) => [row.ratio?.toFixed(2)],
  },
  line: {
    title: "Line to correct",
    value: (row) => row.line?.place,
    cell: (row) => !row.line ? [small(row.unknown)] : [
      html("div", { title: row.line.text }, row.line.place), small(row.writes),
      row.lacksAdvance && html("small", {}, mark("or add a read advance"))],
  },
};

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

const columnClass = (name) => COLUMNS[name].isNumber ? `${name} number` : name;

function rowNode(row) {
  const cells = Object.entries(COLUMNS).map(([name, { title, cell }]) =>
    html("td", { class: columnClass(name), "data-label": title }, cell(row)));
  return html("tr", { class: `result ${row.verdict}` }, cells);
}

function termNode(cycles, name, lineIndex) {
  const { place, text } = sweep.lines[lineIndex];
  return html("div", { class: "term" }, html("code", {}, cycles),
              html("div", {}, html("code", {}, `${name} at ${place}`), small(text)));
}

function linkDetails(link) {
  const term = (otherwise) => ([name, cycles, line]) =>
    termNode(signed(cycles, 0), name || otherwise, line);
  return [html("p", {}, html("code", {}, html("b", {}, link.text), ` (${link.path})`)),
          ...(link.writes ?? []).map(term("a write")),
          link.advance && term("a read advance")(link.advance),
          link.rule !== undefined && termNode("", "given by the rule", link.rule)];
}

function detailsNode(row) {
  const measured = row.cycles?.toFixed(2) ?? `nothing (${row.reason ?? row.status})`;
  const modelled = row.modelledRound ?? `nothing (${row.unknown})`;
  return html("tr", { class: "details" }, html("td", { colspan: Object.keys(COLUMNS).length },
    html("p", {}, `Cycles for a round: measured ${measured}, modelled ${modelled}.`,
         small(sweep.strategies[row.strategy])),
    row.links.flatMap(linkDetails)));
}

function toggleDetails(row) {
  return ({ currentTarget: button }) => {
    const opens = button.getAttribute("aria-expanded") === "false";
    button.setAttribute("aria-expanded", opens);
    if (opens) button.closest("tr").after(detailsNode(row));
    else button.closest("tr").nextElementSibling.remove();
  };
}
