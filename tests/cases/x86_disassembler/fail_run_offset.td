// Together these need more of modRMTable than a decision can point to.
// ARGS: -gen-disassembler -DLEGACY -DVECTOR
// DIFFERS: the reference writes offsets that do not fit their 16 bits.
include "inputs/rivals.td"

// EXPECTED
// err: Included from fail_run_offset.td:4:
// err: inputs/rivals.td:10:15: error: the place in modRMTable of 'Evex_6_1_1' is 65593, but LLVM's table of X86's ModR/M decisions holds only 0 to 65535 [does-not-fit]
// err:           def _#a#_#b#_#side : X86Inst<a, !add(Exact, b)> {
// err:               ^
// err: inputs/rivals.td:36:36: note: in this expansion of multiclass 'Pairs'
// err:   let OpEncBits = 3 in defm Evex : Pairs<2, Homes<[0, 0x10, 0x400, 0x410, 0x800, 0x810]>.all>;
// err:                                    ^
