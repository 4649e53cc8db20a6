// The sweep that report.cpp embeds, and the judgement of each row.

const sweep = JSON.parse(document.getElementById("data").textContent);

const VERDICTS = {
  slower: "run slower",
  faster: "run faster",
  agrees: "agree",
  unmodelled: "not modelled",
  unstable: "unstable",
  missing: "not measured",
};

// A model counts whole cycles, and a measurement is good to about 3%.
const agrees = (measured, modelled) =>
  Math.abs(measured - modelled) < Math.max(0.5, 0.03 * modelled);

function verdictOf(row) {
  if (row.status === "unstable") return "unstable";
  if (row.measured === undefined) return "missing";
  if (row.modelled === undefined) return "unmodelled";
  if (agrees(row.measured, row.modelled)) return "agrees";
  return row.measured > row.modelled ? "slower" : "faster";
}

// A row compares the share of its first instruction if that is known, and else the whole round.
function judge(row) {
  row.isWholeRound = row.links.length > 1 && row.own === undefined;
  row.measured = row.own ?? row.cycles;
  row.line = sweep.lines[row.line];
  if (row.line) {
    row.modelledRound = row.links.reduce((sum, link) => sum + link.cycles, 0);
    row.modelled = row.isWholeRound ? row.modelledRound : row.links[0].cycles;
    row.writes = row.links[0].writes.map(([name]) => name).filter(Boolean).join(" + ");
  }
  row.verdict = verdictOf(row);
  if (row.measured !== undefined && row.modelled !== undefined) {
    row.difference = row.measured - row.modelled;
    if (row.modelled > 0 && row.measured > 0) row.ratio = row.measured / row.modelled;
  }
  // The model makes such a chain wait for a load that it does not pass through.
  row.lacksAdvance =
    row.strategy === "beside-memory" && row.verdict === "faster" && !row.links[0].advance;
  row.snippet = row.links.map((link) => link.text.replaceAll("\t", " ")).join("\n");
  row.words = [row.opcode, row.snippet, row.strategy, row.status, row.reason, row.unknown,
               row.writes, row.line?.place].join("\n").toLowerCase();
}
sweep.rows.forEach(judge);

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
