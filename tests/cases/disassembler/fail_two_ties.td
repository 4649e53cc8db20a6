// An operand without bits of its own has parts that are tied to two outputs.
// ARGS: -gen-disassembler
// DIFFERS: the reference decodes the operand from the bits of the last output alone.
include "inputs/words.td"

def pair : Operand<i32> {
  let MIOperandInfo = (ops Reg:$low, Reg:$high);
  let DecoderMethod = "decodePair";
}
def Swap : Word16<(ins pair:$both), (outs Reg:$a, Reg:$b)> {
  bits<2> a;
  bits<2> b;
  let Inst = {0b000000000000, b, a};
  let Constraints = "$both.low = $a, $both.high = $b";
}


// EXPECTED
// err: fail_two_ties.td:10:5: error: 'Swap' cannot be decoded: 'both' has no bits, and those of 'b' are not its value, since the tie is to one part of several; name the parts, as in (type $a, $b) [tie-to-part]
// err: def Swap : Word16<(ins pair:$both), (outs Reg:$a, Reg:$b)> {
// err:     ^
// err: fail_two_ties.td:14:7: note: the tie is here
// err:   let Constraints = "$both.low = $a, $both.high = $b";
// err:       ^
