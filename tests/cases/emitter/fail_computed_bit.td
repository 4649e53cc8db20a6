// ARGS: -gen-emitter
// DIFFERS: the reference encodes the bit as 0.
include "../inputs/tiny.td"

def Inverted : Op<(outs), (ins i32imm:$k)> {
  bits<1> k;
  field bits<8> Inst = 0;
  let Inst{0} = !not(k);
}

// EXPECTED
// err: fail_computed_bit.td:5:5: error: bit 0 of the 'Inst' of 'Inverted' comes from !cast<bits<1>>(!not({ ? })), but an encoder only copies an operand's bits; compute it in an 'EncoderMethod' [computed-bit]
// err: def Inverted : Op<(outs), (ins i32imm:$k)> {
// err:     ^
// err: fail_computed_bit.td:8:7: note: 'Inst' was set here
// err:   let Inst{0} = !not(k);
// err:       ^
