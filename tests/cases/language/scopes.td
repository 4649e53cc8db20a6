deftype Word = bits<4>;
defvar shared = 1;
class Shadows<int n> {
  int given = n;
  defvar n = 10;
  defvar shared = 2;
  Word plain = !add(n, shared);
}
def One : Shadows<5>;
foreach shared = [7] in def Loop { int seen = shared; }
let plain = 0 in { defvar shared = 3; def Two : Shadows<shared>; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Shadows<int Shadows:n = ?> {
// out:   int given = Shadows:n;
// out:   bits<4> plain = { 1, 1, 0, 0 };
// out: }
// out: ------------- Defs -----------------
// out: def Loop {
// out:   int seen = 7;
// out: }
// out: def One {	// Shadows
// out:   int given = 5;
// out:   bits<4> plain = { 1, 1, 0, 0 };
// out: }
// out: def Two {	// Shadows
// out:   int given = 3;
// out:   bits<4> plain = { 0, 0, 0, 0 };
// out: }
