class Factorial<int n> {
  int value = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.value));
}
def Result { int value = Factorial<3>.value; }
// Fields may refer to later fields, and a `field` may stay unresolved.
def Chain {
  int first;
  int second = !add(first, 1);
  int third = 5;
  let first = !mul(third, 2);
  int never;
  field int open = !add(never, 1);
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Factorial<int Factorial:n = ?> {
// out:   int value = !if(!le(Factorial:n, 1), 1, !mul(Factorial:n, Factorial<0: !sub(Factorial:n, 1)>.value));
// out: }
// out: ------------- Defs -----------------
// out: def Chain {
// out:   field int open = !add(never, 1);
// out:   int first = 10;
// out:   int second = 11;
// out:   int third = 5;
// out:   int never = ?;
// out: }
// out: def Result {
// out:   int value = 6;
// out: }
// out: def anonymous_0 {	// Factorial
// out:   int value = 6;
// out: }
// out: def anonymous_1 {	// Factorial
// out:   int value = 2;
// out: }
// out: def anonymous_2 {	// Factorial
// out:   int value = 1;
// out: }
