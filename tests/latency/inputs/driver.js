// Appended to a page, with a call of `report`. It works the page through its elements alone.

const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const opcodes = () => texts(".result .opcode button");
const click = (selector, text) =>
  all(selector).find((node) => node.textContent.includes(text)).click();
const key = (name) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true }));

function type(text) {
  const search = document.querySelector("input");
  search.value = text;
  search.dispatchEvent(new Event("input"));
}

// Each point's label, and the side of the drawn diagonal on which its centre lies.
function points() {
  const line = document.querySelector(".diagonal").getBoundingClientRect();
  return all(".point").map((point) => {
    const box = point.firstChild.getBoundingClientRect();
    const across = (box.x + box.width / 2 - line.left) / line.width;
    const up = (line.bottom - box.y - box.height / 2) / line.height;
    let side = up > across ? "above" : "below";
    if (Math.abs(up - across) < 0.01) side = "on";
    if (Math.min(across, up) < 0 || Math.max(across, up) > 1) side = "outside";
    return `${point.getAttribute("aria-label")}, ${side}`;
  });
}

const scenarios = {
  recorded(see) {
    see("verdicts", texts("#verdicts button"));
    see("order", opcodes());
    see("paths", texts("td.path"));
    see("groups", texts(".group"));
    see("lines", texts("td.line"));
    see("heading", texts("h1, #caveats"));
    see("points", points());

    click("th button", "Off by");
    see("by difference", opcodes());
    see("groups when sorted", texts(".group"));
    click("th button", "Off by");
    see("reversed", opcodes());
    click("#verdicts button", "in all");
    click("th button", "Opcode");
    see("by opcode", opcodes());
    see("measured", texts("td.measured"));
    see("snippets", texts("td.snippet div"));

    type("writeadd -floor");
    see("filtered", opcodes());
    type("(no [such");
    see("nothing", [...opcodes(), ...points(), ...texts("#count")]);
    key("Escape");
    click("#verdicts button", "flagged");
    see("flagged", opcodes());
    key("Escape");
    click("#suspects button", "WriteAes");
    see("suspect", opcodes());
    key("Escape");

    all(".point.faster")[0].dispatchEvent(new MouseEvent("click"));
    see("clicked point", opcodes());
    key("Escape");
    const plot = document.querySelector("#plot");
    plot.focus();
    plot.dispatchEvent(new Event("focus"));  // A window in the background sends none.
    ["ArrowLeft", "ArrowRight", "Enter"].forEach(key);
    see("keyed point", opcodes());
    key("Escape");
    key("/");
    see("focus", [document.activeElement.id]);

    click(".opcode button", "MULPSrm");
    see("terms", texts(".term code"));
    click(".opcode button", "script");
    see("made by text", all("#x, img").map((node) => node.tagName));
  },

  large(see) {
    click("th button", "Measured");
    see("first page", [...texts("#count"), `${opcodes().length}`, texts("td.measured")[0]]);
    click("nav button", "Next");
    see("second page", [...texts("#count"), `${opcodes().length}`, texts("td.measured")[0]]);
    see("off the scale", all(".point path").map((it) => it.parentNode.getAttribute("aria-label")));
    see("counts", points().map((label) => label.split(" ")[0].replace(",", "")));
    click("#verdicts button", "in all");
    click("th button", "Opcode");
    click("th button", "Opcode");
    type("op4321");
    see("found", opcodes());
    type("");
    click("th button", "Line");
    click(".opcode button", "BLENDr");
    const root = document.documentElement;
    see("widths", [`${root.clientWidth}`, `${root.scrollWidth}`]);
  },
};

// Leaves nothing in the document but what was seen, as JSON.
function report(scenario) {
  const seen = { errors: [] };
  addEventListener("error", (event) => seen.errors.push(event.message));
  try {
    scenarios[scenario]((name, value) => { seen[name] = value; });
  } catch (error) {
    seen.errors.push(error.stack);
  }
  const holder = document.createElement("script");
  holder.type = "application/json";
  holder.textContent = JSON.stringify(seen);
  document.documentElement.replaceChildren(holder);
}
