// A multiclass's parent list converts an argument to its parameter's type, as a defm does.
// DIFFERS: the reference passes it on as it is.
def op;
multiclass Show<bits<2> n> { def "" { dag shown = (op n); bit all = !eq(n, 3); } }
multiclass Child : Show<-1>;
defm Direct : Show<-1>;
defm Inherited : Child;

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Direct {
// out:   dag shown = (op { 1, 1 });
// out:   bit all = 1;
// out: }
// out: def Inherited {
// out:   dag shown = (op { 1, 1 });
// out:   bit all = 1;
// out: }
// out: def op {
// out: }
