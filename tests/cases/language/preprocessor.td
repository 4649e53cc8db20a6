// ARGS: -DGIVEN
include "inputs/guarded.td"
include "inputs/guarded.td"
#ifdef GIVEN /* comment */ // comment
  #ifndef GIVEN
    This text "is never read.
    #ifdef GIVEN
    #else
    #endif
  #else
def Nested;
  #endif
#else
#define SKIPPED
#endif
#ifdef SKIPPED
def Wrong;
#endif
/* Comments /* nest. */ */ def 8bit;

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def 8bit {
// out: }
// out: def Included {
// out: }
// out: def Nested {
// out: }
