// DIFFERS: the reference loses the dumps of a record that a loop or a defm copies.
class Loud<int n> { dump "made " # n; }
foreach i = [1, 2] in def Loop#i : Loud<i>;
multiclass Many<int n> { def _one : Loud<n>; }
defm Copy : Many<3>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Loud<int Loud:n = ?> {
// out: }
// out: ------------- Defs -----------------
// out: def Copy_one {	// Loud
// out: }
// out: def Loop1 {	// Loud
// out: }
// out: def Loop2 {	// Loud
// out: }
// err: dumps_in_copies.td:2:21: note: made 1
// err: class Loud<int n> { dump "made " # n; }
// err:                     ^
// err: dumps_in_copies.td:2:21: note: made 2
// err: class Loud<int n> { dump "made " # n; }
// err:                     ^
// err: dumps_in_copies.td:2:21: note: made 3
// err: class Loud<int n> { dump "made " # n; }
// err:                     ^
