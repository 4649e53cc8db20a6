// ARGS: -gen-opt-parser-defs
include "llvm/Option/OptParser.td"

def first : Flag<["-"], "x">;
def second : Separate<["-"], "x">;

// EXPECTED
// err: fail_duplicate.td:5:5: error: no command line can tell 'second' from 'first' [duplicate-option]
// err: def second : Separate<["-"], "x">;
// err:     ^
// err: fail_duplicate.td:4:5: note: this is also "-x"
// err: def first : Flag<["-"], "x">;
// err:     ^
