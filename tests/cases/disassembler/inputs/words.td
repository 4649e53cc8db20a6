// tiny.td, with instructions that have a size.
include "../inputs/tiny.td"

class Word8<dag inputs = (ins), dag outputs = (outs)> : Op<outputs, inputs> {
  bits<8> Inst;
  let Size = 1;
}
class Word16<dag inputs = (ins), dag outputs = (outs)> : Op<outputs, inputs> {
  bits<16> Inst;
  let Size = 2;
}
class Word128 : Op<(outs), (ins)> { bits<128> Inst; let Size = 16; }

// A byte with no operands, such as Fixed<{0, 1, ?, ?, 0, 0, 0, 0}>.
class Fixed<bits<8> pattern> : Word8 { let Inst = pattern; }
