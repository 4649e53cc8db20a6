// ARGS: -print-sets
// A set that refers to itself finds itself empty.
include "inputs/sets.td"
def Loop : Set<(add R0, (sequence "Loop", 0, 0), R1)>;

// EXPECTED
// out: Loop = [ R0 R1 ]
