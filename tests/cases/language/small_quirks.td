class Waits<bit test> { int Value = !cond(test : 1, true : 2); }
class Decided<int n> { int Zero = !and(0, n); int Ones = !or(-1, n); }
class Later<int m> : Decided<m>;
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
