// The state of the page, and the controls that change it. Only one page of rows is ever in the
// document, which keeps a sweep of any size quick.

const PAGE_SIZE = 100;
const SUSPECT_COUNT = 12;

const state = {
  verdict: sweep.rows.some(disagrees) ? "disagree" : "all",
  // A point of the plot or a line of the model: the rows for which `keyOf` gives `key`.
  selection: null,
  column: "line",
  isDescending: true,
  page: 0,
};
let sorted = sortRows(sweep.rows, state.column, state.isDescending);
let listed = [];

const plot = new Plot(sweep.rows, ({ key, name }) => select({ keyOf: pointKey, key, name }));

const hasVerdict = (verdict) => (row) =>
  verdict === "disagree" ? disagrees(row) : verdict === "all" || row.verdict === verdict;

function change(changes) {
  Object.assign(state, { page: 0 }, changes);
  const found = sorted.filter(matcher(byId("search").value));
  const shown = found.filter(hasVerdict(state.verdict));
  const { selection } = state;
  listed = selection ? shown.filter((row) => selection.keyOf(row) === selection.key) : shown;
  drawVerdicts(found);
  drawSuspects(found);
  plot.draw(shown, selection?.key);
  drawTable();
}

// Choosing the same thing again lets go of it.
function select(selection) {
  change({ selection: selection.key === state.selection?.key ? null : selection });
  byId("count").scrollIntoView({ block: "nearest" });
}

function sortBy(column) {
  const isDescending =
    column === state.column ? !state.isDescending : Boolean(COLUMNS[column].isNumber);
  sorted = sortRows(sweep.rows, column, isDescending);
  change({ column, isDescending });
}

const hasPage = (page) => page >= 0 && page * PAGE_SIZE < listed.length;

function turnPage(step) {
  if (!hasPage(state.page + step)) return;
  state.page += step;
  drawTable();
}

function drawVerdicts(rows) {
  for (const button of byId("verdicts").children) {
    button.firstChild.textContent = grouped(rows.filter(hasVerdict(button.value)).length);
    button.setAttribute("aria-pressed", button.value === state.verdict);
  }
}

const blamedLine = (row) => row.difference === undefined ? undefined : row.line;

function suspectNode({ line, rows, wrong }) {
  const notes = [...groupBy(wrong, (row) => row.note)].sort(([, a], [, b]) => b.length - a.length);
  const advice = (notes[0]?.[0] ?? "") + (notes.length > 1 ? ", …" : "");
  const choose = () => select({ keyOf: blamedLine, key: line, name: line.place });
  return html("li", {}, html("button", { title: line.text, click: choose },
    html("code", {}, line.place),
    html("span", {}, `${grouped(wrong.length)} of ${grouped(rows.length)}`),
    html("small", {}, wrong[0].terms?.[0][0] ?? wrong[0].opcode), html("small", {}, advice)));
}

function drawSuspects(found) {
  const list = byId("suspects");
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  const suspects = [...groupBy(found, blamedLine)]
    .map(([line, rows]) => ({ line, rows, wrong: rows.filter(disagrees) }))
    .filter(({ wrong }) => wrong.length > 0)
    .sort((a, b) => b.wrong.length - a.wrong.length ||
                    collator.compare(a.line.place, b.line.place));
  list.replaceChildren(...suspects.slice(0, SUSPECT_COUNT).map(suspectNode));
  list.children[focused]?.firstChild.focus();
  byId("suspects-section").hidden = suspects.length === 0;
}

function drawTable() {
  const first = state.page * PAGE_SIZE;
  const rows = listed.slice(first, first + PAGE_SIZE);
  const startsGroup = (row, i) =>
    state.column === "line" && row.line && row.line !== rows[i - 1]?.line;
  byId("rows").replaceChildren(...rows.flatMap((row, i) =>
    startsGroup(row, i) ? [lineHeading(row.line), rowNode(row)] : [rowNode(row)]));
  const range = `${grouped(first + 1)}–${grouped(first + rows.length)}`;
  byId("count").textContent =
    rows.length === 0 ? "No row matches" : `${range} of ${counted(listed.length, "row")}`;
  byId("selection").hidden = !state.selection;
  byId("selection").textContent = state.selection?.name ?? "";
  // A button that is truly disabled would drop the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", !hasPage(state.page - 1));
  byId("next").setAttribute("aria-disabled", !hasPage(state.page + 1));
  const direction = state.isDescending ? "descending" : "ascending";
  for (const heading of byId("columns").children) {
    const isSorted = heading.firstChild.value === state.column;
    heading.setAttribute("aria-sort", isSorted ? direction : "none");
  }
}

function press(event) {
  const search = byId("search");
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  } else if (event.key === "Escape") {
    if (!state.selection) search.value = "";
    change(state.selection ? { selection: null } : { verdict: "all" });
  }
}

function drawHeader() {
  const day = sweep.date && ` on ${sweep.date.slice(0, 10)}`;
  byId("subject").textContent = `from ${sweep.host}${day}, against the model of ${sweep.cpu}`;
  document.title = `Costs: ${sweep.cpu}`;
  byId("caveats").textContent = [
    sweep.interrupted && "The sweep was interrupted, so some snippets are left out.",
    sweep.cpu !== sweep.host && "The host is another processor, so the model may be right.",
  ].filter(Boolean).join(" ");
  byId("caveats").hidden = !byId("caveats").textContent;
}

function start() {
  drawHeader();
  const choices = { all: "in all", disagree: "disagree", ...VERDICTS };
  for (const [verdict, words] of Object.entries(choices)) {
    const attributes = { value: verdict, class: verdict, click: () => change({ verdict }) };
    byId("verdicts").append(html("button", attributes, html("b", {}), ` ${words}`));
  }
  for (const [name, { title }] of Object.entries(COLUMNS)) {
    byId("columns").append(html("th", { scope: "col", class: columnClass(name) },
                                html("button", { value: name, click: () => sortBy(name) }, title)));
  }
  byId("search").addEventListener("input", () => change({}));
  byId("selection").addEventListener("click", () => change({ selection: null }));
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  document.addEventListener("keydown", press);
  change({});
}
start();
