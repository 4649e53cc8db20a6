// ARGS: -gen-disassembler
include "inputs/words.td"

def packed : Operand<i32> {
  let MIOperandInfo = (ops Reg, i32imm);
  let DecoderMethod = "decodePacked";
}

def A : Word8<(ins mem:$m)> { bits<4> m; let Inst = {0b0000, m}; }
def B : Word8<(ins (packed $r, $k):$p)> { bit r; bit k; let Inst = {0b000100, r, k}; }
def C : Word8<(ins i32imm:$k)> { bits<0> k; let Inst = 0x20; }


// EXPECTED
// err: fail_operands.td:9:5: error: operand '$m' of 'A' has parts, and cannot be decoded: name them, as in (mem $a, $b):$m, or give 'mem' a 'DecoderMethod' [parts-without-decoder-method]
// err: def A : Word8<(ins mem:$m)> { bits<4> m; let Inst = {0b0000, m}; }
// err:     ^
// err: ../inputs/tiny.td:19:7: note: the parts are listed here
// err:   let MIOperandInfo = (ops Reg:$base, scaled:$offset);
// err:       ^
// err: fail_operands.td:10:5: error: 'B' names the parts of '$p', so they are decoded one by one, but its type 'packed' has a 'DecoderMethod' for the whole [parts-and-decoder-method]
// err: def B : Word8<(ins (packed $r, $k):$p)> { bit r; bit k; let Inst = {0b000100, r, k}; }
// err:     ^
// err: fail_operands.td:6:7: note: 'DecoderMethod' was set here
// err:   let DecoderMethod = "decodePacked";
// err:       ^
// err: fail_operands.td:11:5: error: operand 'k' of 'C' has no bits, so its type needs a 'DecoderMethod' to supply it [no-decoder-method]
// err: def C : Word8<(ins i32imm:$k)> { bits<0> k; let Inst = 0x20; }
// err:     ^
// err: llvm/Target/Target.td:1085:5: note: its type is 'i32imm'
// err: def i32imm : Operand<i32>;
// err:     ^
