// Both ways give a `bit`, so they share one anonymous record.
class Made<bit on> { bit On = on; }
multiclass Base<bit on> { def _use { Made M = Made<on>; } }
multiclass Derived : Base<1>;
defm direct : Base<1>;
defm inherited : Derived;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Made<bit Made:on = ?> {
// out:   bit On = Made:on;
// out: }
// out: ------------- Defs -----------------
// out: def anonymous_0 {	// Made
// out:   bit On = 1;
// out: }
// out: def direct_use {
// out:   Made M = anonymous_0;
// out: }
// out: def inherited_use {
// out:   Made M = anonymous_0;
// out: }
