// A defm converts an argument to its parameter's type. A multiclass's parent list does not.
def op;
multiclass Show<bits<2> n> { def "" { dag shown = (op n); } }
multiclass Child : Show<2>;
defm Direct : Show<2>;
defm Inherited : Child;

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Direct {
// out:   dag shown = (op { 1, 0 });
// out: }
// out: def Inherited {
// out:   dag shown = (op 2);
// out: }
// out: def op {
// out: }
