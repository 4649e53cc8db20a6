// ARGS: -gen-global-isel
// DIFFERS: the reference keeps the low byte of each number, and so tests for something else.
include "inputs/table_target.td"

def LOAD : Unary<Words> { let mayLoad = true; }
class Load : PatFrag<(ops node:$p), (load node:$p)> { let IsLoad = true; }
def page_load : Load { let MinAlignment = 4096; }
def any_load : Load { let AddressSpaces = !range(256); }

def : Pat<(i32 (page_load i32:$p)), (LOAD $p)>;
def : Pat<(i32 (any_load i32:$p)), (LOAD $p)>;
