// Given three variables, !subst compares their names and does not wait for their values.
class Swap<string from, string to, string text> {
  string by_name = !subst(from, to, text);
  string same = !subst(from, to, from);
  string by_value = !subst(from, to, text # "!");
}
def Swapped : Swap<"a", "b", "banana">;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Swap<string Swap:from = ?, string Swap:to = ?, string Swap:text = ?> {
// out:   string by_name = Swap:text;
// out:   string same = Swap:to;
// out:   string by_value = !subst(Swap:from, Swap:to, !strconcat(Swap:text, "!"));
// out: }
// out: ------------- Defs -----------------
// out: def Swapped {	// Swap
// out:   string by_name = "banana";
// out:   string same = "b";
// out:   string by_value = "bbnbnb!";
// out: }
