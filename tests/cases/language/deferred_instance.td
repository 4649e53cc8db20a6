// Rewriting the argument meets the unknown `y`, so no record is made although the argument is known.
class Box<int n> { int value = n; }
class First<list<int> all> { Box box = Box<!head(all)>; }
class Deferred<int y> : First<[1, y]>;
class Made : First<[2, 3]>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Box<int Box:n = ?> {
// out:   int value = Box:n;
// out: }
// out: class Deferred<int Deferred:y = ?> {	// First
// out:   Box box = Box<0: 1>;
// out: }
// out: class First<list<int> First:all = ?> {
// out:   Box box = Box<0: !head(First:all)>;
// out: }
// out: class Made {	// First
// out:   Box box = anonymous_0;
// out: }
// out: ------------- Defs -----------------
// out: def anonymous_0 {	// Box
// out:   int value = 2;
// out: }
