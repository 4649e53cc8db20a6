// Any default but `?` itself makes an argument optional.
// DIFFERS: the reference asks for a value if the default has a `?` in it, or one of some operators.
class Thing;
class Optional<string name, int known = !exists<Thing>(name), list<int> some = [1, ?],
               int sum = !foldl(0, !range(!size(name)), a, x, !add(a, 1))> {
  int Known = known;
  list<int> Some = some;
  int Sum = sum;
}
def Defaulted : Optional<"abc">;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Optional<string Optional:name = ?, int Optional:known = !exists<Thing>(Optional:name), list<int> Optional:some = [1, ?], int Optional:sum = !foldl(0, !range(0, !size(Optional:name), 1), a, x, !add(a, 1))> {
// out:   int Known = Optional:known;
// out:   list<int> Some = Optional:some;
// out:   int Sum = Optional:sum;
// out: }
// out: class Thing {
// out: }
// out: ------------- Defs -----------------
// out: def Defaulted {	// Optional
// out:   int Known = 0;
// out:   list<int> Some = [1, ?];
// out:   int Sum = 3;
// out: }
