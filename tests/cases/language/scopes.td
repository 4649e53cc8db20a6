deftype Word = bits<4>;
defvar shared = 1;
class Shadows<int n> {
  defvar n = 10;
  defvar shared = 2;
  Word plain = !add(n, shared);
  // Inside an operator's body the template argument wins over the defvar.
  list<int> inside = !foreach(i, [0], !add(i, n));
}
def One : Shadows<5>;
foreach shared = [7] in def Loop { int seen = shared; }
let plain = 0 in { defvar shared = 3; def Two : Shadows<shared>; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Shadows<int Shadows:n = ?> {
// out:   bits<4> plain = { 1, 1, 0, 0 };
// out:   list<int> inside = [!add(0, Shadows:n)];
// out: }
// out: ------------- Defs -----------------
// out: def Loop {
// out:   int seen = 7;
// out: }
// out: def One {	// Shadows
// out:   bits<4> plain = { 1, 1, 0, 0 };
// out:   list<int> inside = [5];
// out: }
// out: def Two {	// Shadows
// out:   bits<4> plain = { 0, 0, 0, 0 };
// out:   list<int> inside = [3];
// out: }
