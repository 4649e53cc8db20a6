// DIFFERS: the reference reports an error in an arm that is not taken.
class Ratio<int parts> {
  int Value = !cond(!eq(parts, 0) : -1, true : !div(60, parts));
}
def Nothing : Ratio<0>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Ratio<int Ratio:parts = ?> {
// out:   int Value = !cond(!eq(Ratio:parts, 0): -1, 1: !div(60, Ratio:parts));
// out: }
// out: ------------- Defs -----------------
// out: def Nothing {	// Ratio
// out:   int Value = -1;
// out: }
