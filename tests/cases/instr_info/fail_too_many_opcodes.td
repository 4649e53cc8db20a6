// ARGS: -gen-instr-info
// DIFFERS: the reference writes opcodes that MCInstrDesc cannot hold.
include "../inputs/tiny.td"

foreach i = 100000...165535 in def X#i : Op<(outs), (ins)>;

// EXPECTED
// err: fail_too_many_opcodes.td:5:36: error: the opcode of 'X165214' is 65536, but LLVM's MCInstrDesc::Opcode holds only 0 to 65535 [does-not-fit]
// err: foreach i = 100000...165535 in def X#i : Op<(outs), (ins)>;
// err:                                    ^
