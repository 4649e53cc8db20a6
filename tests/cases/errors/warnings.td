#define WIDE
#define WIDE
class Unit<int latency, int unused> { int Latency = latency; }
multiclass Pair<string spare> { def _lo; }
dump "a dump is a note";

// EXPECTED
// out: ------------- Classes -----------------
// out: class Unit<int Unit:latency = ?, int Unit:unused = ?> {
// out:   int Latency = Unit:latency;
// out: }
// out: ------------- Defs -----------------
// err: warnings.td:2:1: warning: macro 'WIDE' is already defined [macro-redefined]
// err: #define WIDE
// err: ^
// err: warnings.td:3:29: warning: 'Unit' never uses its template argument 'unused' [unused-argument]
// err: class Unit<int latency, int unused> { int Latency = latency; }
// err:                             ^
// err: warnings.td:4:24: warning: 'Pair' never uses its template argument 'spare' [unused-argument]
// err: multiclass Pair<string spare> { def _lo; }
// err:                        ^
// err: warnings.td:5:1: note: a dump is a note
// err: dump "a dump is a note";
// err: ^
