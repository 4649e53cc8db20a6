// ARGS: -gen-global-isel
// DIFFERS: the reference keeps the low byte of each number, and so tests for something else.
include "inputs/table_target.td"

def LOAD : Unary<Words> { let mayLoad = true; }
class Load : PatFrag<(ops node:$p), (load node:$p)> { let IsLoad = true; }
def page_load : Load { let MinAlignment = 4096; }
def any_load : Load { let AddressSpaces = !range(256); }

def : Pat<(i32 (page_load i32:$p)), (LOAD $p)>;
def : Pat<(i32 (any_load i32:$p)), (LOAD $p)>;

// EXPECTED
// err: fail_table_limits.td:10:1: error: a match table can test for an alignment below 256 bytes, and this pattern asks for 4096 [rule-too-large]
// err: def : Pat<(i32 (page_load i32:$p)), (LOAD $p)>;
// err: ^
// err: fail_table_limits.td:11:1: error: a match table can test for 255 address spaces at once, and this pattern lists 256 [rule-too-large]
// err: def : Pat<(i32 (any_load i32:$p)), (LOAD $p)>;
// err: ^
