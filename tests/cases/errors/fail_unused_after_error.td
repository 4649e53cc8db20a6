// The statement that would have used `n` is given up, so nothing is said of `n`.
class Box<int value> { int Value = value; }
multiclass Boxes<int n> {
  foreach i = [1, 2] in
    let Value = 0 in
      def _#i : Bx<n>;
}

// EXPECTED
// err: fail_unused_after_error.td:6:17: error: there is no class 'Bx'; did you mean 'Box'? [unknown-class]
// err:       def _#i : Bx<n>;
// err:                 ^
