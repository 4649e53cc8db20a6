// DIFFERS: the reference leaves the variable `NAME` open in the finished record.
class Type { string Spelling = NAME; }
def pointer { Type Target = Type<>; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Type {
// out:   string Spelling = Type:NAME;
// out: }
// out: ------------- Defs -----------------
// out: def anonymous_0 {	// Type
// out:   string Spelling = "anonymous_0";
// out: }
// out: def pointer {
// out:   Type Target = anonymous_0;
// out: }
