def add;
def mul;
class Waits<bit test> { int Value = !cond(test : 1, true : 2); }
class Decided<int n> { int Zero = !and(0, n); int Ones = !or(-1, n); }
class Later<int m> : Decided<m>;
def Quirks {
  // The new operator does not take over the name of the old.
  dag Unnamed = !setdagop((add:$top 1), mul);
  // Bit 64 counts as bit 0.
  bits<65> Wide = 0;
  let Wide{64} = 1;
  int IsSet = !if(Wide, 1, 0);
}
// A !cond on `?` stays in the record.
def Open : Waits<?>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Decided<int Decided:n = ?> {
// out:   int Zero = !and(0, Decided:n);
// out:   int Ones = !or(-1, Decided:n);
// out: }
// out: class Later<int Later:m = ?> {	// Decided
// out:   int Zero = 0;
// out:   int Ones = -1;
// out: }
// out: class Waits<bit Waits:test = ?> {
// out:   int Value = !cond(Waits:test: 1, 1: 2);
// out: }
// out: ------------- Defs -----------------
// out: def Open {	// Waits
// out:   int Value = !cond(?: 1, 1: 2);
// out: }
// out: def Quirks {
// out:   dag Unnamed = (mul 1);
// out:   bits<65> Wide = { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 };
// out:   int IsSet = 1;
// out: }
// out: def add {
// out: }
// out: def mul {
// out: }
