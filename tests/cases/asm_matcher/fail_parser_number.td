// ARGS: -gen-asm-matcher -asmparsernum=1
// DIFFERS: the reference's error has no place.
include "inputs/base.td"

def Tiny : Parsed;

// EXPECTED
// err: fail_parser_number.td:5:5: error: -asmparsernum counts from 0 and is 1, but 'Tiny' lists 1 'AssemblyParsers' [no-such-parser]
// err: def Tiny : Parsed;
// err:     ^
