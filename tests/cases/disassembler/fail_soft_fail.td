// ARGS: -gen-disassembler
include "inputs/words.td"

class Soft : Word8 { bits<8> SoftFail = 0; }
def A : Soft {
  let Inst{7} = 1;
  let SoftFail = 1;
}


// EXPECTED
// err: fail_soft_fail.td:7:7: error: the 'SoftFail' of 'A' has the bits 0x01, which must then be 0 or 1 in 'Inst' [soft-fail-not-fixed]
// err:   let SoftFail = 1;
// err:       ^
// err: fail_soft_fail.td:5:5: note: 'A' is defined here
// err: def A : Soft {
// err:     ^
