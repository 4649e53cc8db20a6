// An error counts only in a part that is used, whenever its operands and its test become known.
// DIFFERS: the reference reports the errors of parts that are not used.
defvar Nothing = []<int>;
defvar Zero = 0;
class Ratio<int parts> { int Value = !div(60, parts); }
class Positive<int n> { assert !gt(n, 0), "not positive"; int Value = n; }
defvar Stopped = !and(0, Nothing[0]);
def Constants {
  bit And = !and(!not(!empty(Nothing)), !eq(!head(Nothing), 1));
  int AndInTheMiddle = !and(1, Zero, !div(1, Zero));
  int Or = !or(-1, !logtwo(Zero));
  int If = !if(!empty(Nothing), 1, !size(!tail(Nothing)));
  int Cond = !cond(Zero : !div(1, Zero), true : 2, !div(1, Zero) : 3);
  int Switch = !switch(Zero, 0 : 3, !div(1, Zero));
  int Instance = !if(Zero, Ratio<Zero>.Value, 4);
  int Asserting = !if(Zero, Positive<Zero>.Value, 5);
  list<int> NoRounds = !foreach(x, Nothing, !div(x, !div(1, Zero)));
  assert !empty(Nothing), "it starts with " # !head(Nothing);
}
assert !not(Stopped), "!and must be known at once";

// The operands are known before the test is.
class Guarded<int test, int parts> {
  int If = !if(test, !div(60, parts), 1);
  int And = !and(test, !div(60, parts));
  int Cond = !cond(test : Positive<parts>.Value, true : 2);
  assert !not(test), "it is " # !div(60, parts);
}
class Flagged { int Flag = 1; }
def TestInField : Flagged, Guarded<Flag, 0> { let Flag = 0; }
assert !eq(!interleave([TestInField.If, TestInField.And, TestInField.Cond], ""), "102"), "guards";

// Statements that do not run.
multiclass Shares<int wanted, int parts> { if wanted then def _share : Ratio<parts>; }
foreach i = [0] in defm Waits : Shares<i, 0>;
if Zero then { def Dead : Ratio<Zero> { int First = !head(Nothing); } defm Dead : Shares<1, 0>; }
assert !empty(!instances<Ratio>()), "no ratio is wanted";

// A !cond ends a recursion.
class Fibonacci<int n> {
  int Value = !cond(!lt(n, 2) : n,
                    true : !add(Fibonacci<!sub(n, 1)>.Value, Fibonacci<!sub(n, 2)>.Value));
}
def Tenth : Fibonacci<10>;
assert !eq(Tenth.Value, 55), "recursion";

// EXPECTED
// out: ------------- Classes -----------------
// out: class Fibonacci<int Fibonacci:n = ?> {
// out:   int Value = !cond(!lt(Fibonacci:n, 2): Fibonacci:n, 1: !add(Fibonacci<0: !sub(Fibonacci:n, 1)>.Value, Fibonacci<0: !sub(Fibonacci:n, 2)>.Value));
// out: }
// out: class Flagged {
// out:   int Flag = 1;
// out: }
// out: class Guarded<int Guarded:test = ?, int Guarded:parts = ?> {
// out:   int If = !if(Guarded:test, !div(60, Guarded:parts), 1);
// out:   int And = !and(Guarded:test, !div(60, Guarded:parts));
// out:   int Cond = !cond(Guarded:test: Positive<0: Guarded:parts>.Value, 1: 2);
// out: }
// out: class Positive<int Positive:n = ?> {
// out:   int Value = Positive:n;
// out: }
// out: class Ratio<int Ratio:parts = ?> {
// out:   int Value = !div(60, Ratio:parts);
// out: }
// out: ------------- Defs -----------------
// out: def Constants {
// out:   bit And = 0;
// out:   int AndInTheMiddle = 0;
// out:   int Or = -1;
// out:   int If = 1;
// out:   int Cond = 2;
// out:   int Switch = 3;
// out:   int Instance = 4;
// out:   int Asserting = 5;
// out:   list<int> NoRounds = [];
// out: }
// out: def Tenth {	// Fibonacci
// out:   int Value = 55;
// out: }
// out: def TestInField {	// Flagged Guarded
// out:   int Flag = 0;
// out:   int If = 1;
// out:   int And = 0;
// out:   int Cond = 2;
// out: }
// out: def anonymous_10 {	// Fibonacci
// out:   int Value = 1;
// out: }
// out: def anonymous_11 {	// Fibonacci
// out:   int Value = 1;
// out: }
// out: def anonymous_3 {	// Fibonacci
// out:   int Value = 34;
// out: }
// out: def anonymous_4 {	// Fibonacci
// out:   int Value = 21;
// out: }
// out: def anonymous_5 {	// Fibonacci
// out:   int Value = 13;
// out: }
// out: def anonymous_6 {	// Fibonacci
// out:   int Value = 8;
// out: }
// out: def anonymous_7 {	// Fibonacci
// out:   int Value = 5;
// out: }
// out: def anonymous_76 {	// Fibonacci
// out:   int Value = 0;
// out: }
// out: def anonymous_8 {	// Fibonacci
// out:   int Value = 3;
// out: }
// out: def anonymous_9 {	// Fibonacci
// out:   int Value = 2;
// out: }
