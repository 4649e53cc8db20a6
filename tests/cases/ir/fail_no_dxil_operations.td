// ARGS: -gen-dxil-operation
// DIFFERS: the reference writes a table of no rows.
include "inputs/dxil.td"

// EXPECTED
// err: fail_no_dxil_operations.td:1:1: error: the description defines no DXILOp [no-dxil-operations]
// err: // ARGS: -gen-dxil-operation
// err: ^
