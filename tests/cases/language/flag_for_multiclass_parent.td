// A 1 for the `bit` of a multiclass's parent stays an `int`, and so makes a record of its own.
class Flagged<bit flag> { bit Flag = flag; }
multiclass Uses<bit flag> { def "" { Flagged Made = Flagged<flag>; } }
multiclass Child : Uses<1>;
defm Direct : Uses<1>;
defm Inherited : Child;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Flagged<bit Flagged:flag = ?> {
// out:   bit Flag = Flagged:flag;
// out: }
// out: ------------- Defs -----------------
// out: def Direct {
// out:   Flagged Made = anonymous_1;
// out: }
// out: def Inherited {
// out:   Flagged Made = anonymous_0;
// out: }
// out: def anonymous_0 {	// Flagged
// out:   bit Flag = 1;
// out: }
// out: def anonymous_1 {	// Flagged
// out:   bit Flag = 1;
// out: }
