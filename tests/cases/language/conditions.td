class Pick<int n> {
  string size = !cond(!lt(n, 0): "negative", !eq(n, 0): "zero", true: "positive",);
  int half = !if(!eq(n, 0), ?, !div(100, n));
  bits<2> flags = { !cond(!gt(n, 1): !eq(n, 2), true: !ne(n, 0)), !initialized(n) };
}
class Derived<int n> : Pick<!add(n, 1)>;
def Zero : Pick<0>;
def Two : Derived<1>;
foreach i = 0...2 in {
  if !eq(i, 0) then def First;
  else if !eq(i, 1) then { defvar name = "Second"; def name; }
  else def Other#i;
}
if !exists<Pick>("Nobody") then def Found; else def Missed;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Derived<int Derived:n = ?> {	// Pick
// out:   string size = !cond(!lt(!add(Derived:n, 1), 0): "negative", !eq(!add(Derived:n, 1), 0): "zero", 1: "positive");
// out:   int half = !if(!eq(!add(Derived:n, 1), 0), ?, !div(100, !add(Derived:n, 1)));
// out:   bits<2> flags = { !cond(!gt(!add(Derived:n, 1), 1): !eq(!add(Derived:n, 1), 2), 1: !ne(!add(Derived:n, 1), 0)){0}, !cast<bit>(!initialized(!add(Derived:n, 1))) };
// out: }
// out: class Pick<int Pick:n = ?> {
// out:   string size = !cond(!lt(Pick:n, 0): "negative", !eq(Pick:n, 0): "zero", 1: "positive");
// out:   int half = !if(!eq(Pick:n, 0), ?, !div(100, Pick:n));
// out:   bits<2> flags = { !cond(!gt(Pick:n, 1): !eq(Pick:n, 2), 1: !ne(Pick:n, 0)), !cast<bit>(!initialized(Pick:n)) };
// out: }
// out: ------------- Defs -----------------
// out: def First {
// out: }
// out: def Missed {
// out: }
// out: def Other2 {
// out: }
// out: def Second {
// out: }
// out: def Two {	// Pick Derived
// out:   string size = "positive";
// out:   int half = 50;
// out:   bits<2> flags = { 1, 1 };
// out: }
// out: def Zero {	// Pick
// out:   string size = "zero";
// out:   int half = ?;
// out:   bits<2> flags = { 0, 1 };
// out: }
