// The rows that page.cpp embeds: one for each path, and one for each throughput.

const sweep = JSON.parse(document.getElementById("data").textContent);

const VERDICTS = {
  slower: "run slower",
  faster: "run faster",
  agrees: "agree",
  bound: "only a bound",
  incomparable: "not comparable",
  unmodelled: "not modelled",
  unstable: "flagged",
  missing: "not measured",
};

const disagrees = (row) => row.verdict === "slower" || row.verdict === "faster";

function prepare(row) {
  row.isThroughput = row.path === "throughput";
  row.verdict ??= row.status === "unstable" ? "unstable" : "missing";
  row.line = sweep.lines[row.line];
  row.writes = (row.terms ?? []).map(([name]) => name).filter(Boolean).join(", ");
  if (disagrees(row) || row.verdict === "agrees") {
    row.difference = row.measured - row.modelled;
    if (row.modelled > 0 && row.measured > 0) row.ratio = row.measured / row.modelled;
    row.line.compared = (row.line.compared ?? 0) + 1;
    row.line.wrong = (row.line.wrong ?? 0) + disagrees(row);
  }
  row.snippet = (row.assembly ?? "").replaceAll("\t", " ").replaceAll("; ", "\n");
  row.words = [row.opcode, row.path, row.snippet, row.status, row.reason, row.unknown, row.note,
               row.writes, row.line?.place].join("\n").toLowerCase();
}
sweep.rows.forEach(prepare);

// Every word must be in the row, unless it starts with a minus: then it must not.
function matcher(query) {
  const words = query.toLowerCase().split(/\s+/).filter((word) => word && word !== "-");
  return (row) => words.every((word) =>
    word.startsWith("-") ? !row.words.includes(word.slice(1)) : row.words.includes(word));
}

// A map from each key to its rows. Those without a key are left out.
function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (key === undefined) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(row);
  }
  return groups;
}

const byId = (id) => document.getElementById(id);
const grouped = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

function signed(value, digits) {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : (value < 0 ? "−" : "+") + size;
}

// All of the page is built through these, which take strings as text and never as markup. A child
// that is false or undefined is left out.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== undefined && child !== false));
  return node;
}
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("plot").namespaceURI, tag), attributes, children);
