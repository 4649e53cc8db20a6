// ARGS: -gen-disassembler
include "inputs/words.td"

def A : Fixed<1> {
  bits<4> SoftFail = 0;
}


// EXPECTED
// err: fail_soft_fail_type.td:5:11: error: the 'SoftFail' of 'A' must be bits<8>, as its 'Inst' is [soft-fail-type]
// err:   bits<4> SoftFail = 0;
// err:           ^
// err: fail_soft_fail_type.td:4:5: note: 'A' is defined here
// err: def A : Fixed<1> {
// err:     ^
