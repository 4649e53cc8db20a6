// Measured against modelled. Rows that would overlap share a point, so a whole sweep needs a few
// hundred. Both axes are log(1 + cycles), which has room for 0 and still spreads out 1 to 10.

const FRAME = { left: 46, right: 388, top: 10, bottom: 340 };
const TICKS = [0, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Rows that agree lie together on the diagonal. Others go by whole cycles, short throughputs by
// quarters, and long figures by 12% steps.
function pointKey(row) {
  if (row.difference === undefined) return undefined;
  const steps = row.isThroughput && row.measured < 2 ? 4 : 1;
  const height = row.measured < 12 ? Math.round(steps * row.measured) / steps
                                   : "log " + Math.round(9 * Math.log(row.measured));
  return `${row.modelled} ${row.verdict} ${row.verdict === "agrees" ? "" : height}`;
}

class Plot {
  // The axes stay still whatever is filtered out. They fit all but one row in a thousand, lest a
  // single CPUID squeeze the rest into a corner. Those few become triangles at the edge.
  constructor(allRows, onChoose) {
    const sizes = allRows.filter((row) => row.difference !== undefined)
                         .map((row) => Math.max(row.measured, row.modelled)).sort((a, b) => b - a);
    this.limit = 1.25 * Math.max(sizes[Math.floor(sizes.length / 1000)] ?? 0, 5);
    this.onChoose = onChoose;
    this.node = byId("plot");
    this.node.addEventListener("keydown", (event) => this.press(event));
    this.node.addEventListener("focus", () => this.activate(this.active ?? this.points[0]));
    this.node.addEventListener("blur", () => this.describe());
    this.node.addEventListener("pointerleave", () => this.describe());
    this.drawAxes();
  }

  fraction(cycles) { return Math.min(Math.log1p(Math.max(cycles, 0)) / Math.log1p(this.limit), 1); }
  x(cycles) { return FRAME.left + this.fraction(cycles) * (FRAME.right - FRAME.left); }
  y(cycles) { return FRAME.bottom - this.fraction(cycles) * (FRAME.bottom - FRAME.top); }

  drawAxes() {
    const { left, right, top, bottom } = FRAME;
    const ticks = TICKS.filter((tick) => tick <= this.limit).flatMap((tick) => {
      const [x, y] = [this.x(tick), this.y(tick)];
      const label = tick < 1000 ? `${tick}` : `${tick / 1000}k`;
      return [svg("line", { x1: x, x2: x, y1: top, y2: bottom }),
              svg("line", { x1: left, x2: right, y1: y, y2: y }),
              svg("text", { x, y: bottom + 15 }, label),
              svg("text", { x: left - 9, y, class: "left" }, label)];
    });
    byId("axes").append(
      ...ticks,
      svg("line", { class: "diagonal", x1: left, y1: bottom, x2: right, y2: top }),
      svg("text", { x: (left + right) / 2, y: bottom + 32 }, "modelled"),
      svg("text", { transform: `translate(6 ${(top + bottom) / 2}) rotate(-90)` }, "measured"));
  }

  draw(rows, chosenKey) {
    // The small ones come last, so that none is hidden.
    const groups = [...groupBy(rows, pointKey)].sort(([, a], [, b]) => b.length - a.length);
    this.points = groups.map(([key, members], index) => this.point(key, members, index));
    for (const { node, key } of this.points) node.setAttribute("aria-selected", key === chosenKey);
    byId("points").replaceChildren(...this.points.map((point) => point.node));
    this.activate(this.points.find((point) => point.key === this.active?.key));
    if (document.activeElement !== this.node) this.describe();
  }

  point(key, rows, index) {
    const { modelled, verdict } = rows[0];
    const measured = rows.reduce((sum, row) => sum + row.measured, 0) / rows.length;
    const name = `modelled ${modelled}, measured about ${Number(measured.toFixed(1))}`;
    const point = { key, rows, name, x: this.x(modelled), y: this.y(measured) };
    // Where whole cycles lie close there is no room to grow, and only the shade shows the count.
    const weight = Math.log10(rows.length);
    const place = Math.max(modelled, measured);
    const room = 0.57 * (this.x(place + 1) - this.x(place));
    const radius = Math.max(Math.min(3 + 3 * weight, room), 2.6);
    const shade = { "fill-opacity": Math.min(0.5 + 0.25 * weight, 1) };
    const shape = place > this.limit
      ? svg("path", { d: measured > this.limit ? "M0 -5 4 3H-4Z" : "M5 0 -3 4V-4Z", ...shade })
      : svg("circle", { r: radius, ...shade });
    const label = rows.length < 1000 ? `${rows.length}` : `${Math.round(rows.length / 1000)}k`;
    point.node = svg("g", {
      id: `point-${index}`,
      class: `point ${verdict}`,
      role: "option",
      "aria-label": `${counted(rows.length, "row")}: ${name}`,
      transform: `translate(${point.x.toFixed(1)} ${point.y.toFixed(1)})`,
      pointerenter: () => this.describe(point),
      click: () => this.choose(point),
    }, shape, rows.length > 1 && radius > 2.5 + 1.9 * label.length && svg("text", {}, label));
    return point;
  }

  describe(point) {
    let text = this.points.length === 0 ? "No row here can be compared."
      : "A stronger point holds more rows, and a triangle lies off the scale. " +
        "Click one, or use the arrows and Enter.";
    if (point) {
      const opcodes = [...new Set(point.rows.map((row) => row.opcode))];
      text = `${point.node.getAttribute("aria-label")}. ${opcodes.slice(0, 2).join(", ")}` +
             (opcodes.length > 2 ? ", …" : "");
    }
    byId("readout").textContent = text;
  }

  activate(point) {
    this.active?.node.classList.remove("active");
    this.active = point;
    point?.node.classList.add("active");
    this.node.setAttribute("aria-activedescendant", point?.node.id ?? "");
    this.describe(point);
  }

  choose(point) {
    this.activate(point);
    this.onChoose(point);
  }

  // Up and down step through all points, column by column. Left and right go to the nearest point
  // of the next column.
  neighbour([dx, dy]) {
    const from = this.active;
    if (dy !== 0) {
      const order = [...this.points].sort((a, b) => b.x - a.x || a.y - b.y);
      return order[order.indexOf(from) + dy];
    }
    return this.points.filter((point) => (point.x - from.x) * dx > 0).sort(
      (a, b) => (a.x - b.x) * dx || Math.abs(a.y - from.y) - Math.abs(b.y - from.y))[0];
  }

  press(event) {
    if (!this.active || event.altKey || event.metaKey) return;
    if (event.key in ARROWS) this.activate(this.neighbour(ARROWS[event.key]) ?? this.active);
    else if (event.key === "Enter" || event.key === " ") this.choose(this.active);
    else return;
    event.preventDefault();
  }
}
