// [[:<:]] and [[:>:]] match where a word of letters, digits and underscores starts and ends.
class Named;
foreach name = ["add", "add.w", "add_w", "padd", "v.add"] in def name : Named;

def Found {
  list<Named> Whole = !instances<Named>("[[:<:]]add[[:>:]]");
  list<bit> Starts = !foreach(text, ["add", "v add", "padd", "_add"], !match(text, "[[:<:]]add"));
  list<bit> Ends = !foreach(text, ["add", "add-1", "add1", ""], !match(text, "add[[:>:]]|^[[:>:]]"));
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Named {
// out: }
// out: ------------- Defs -----------------
// out: def Found {
// out:   list<Named> Whole = [add, add.w, v.add];
// out:   list<bit> Starts = [1, 1, 0, 0];
// out:   list<bit> Ends = [1, 1, 0, 0];
// out: }
// out: def add {	// Named
// out: }
// out: def add.w {	// Named
// out: }
// out: def add_w {	// Named
// out: }
// out: def padd {	// Named
// out: }
// out: def v.add {	// Named
// out: }
