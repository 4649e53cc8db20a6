// DIFFERS: the reference does not convert the integer to the slice's bits.
class Packer<bit wide> {
  int Mode = 3;
  bits<8> Word;
  let Word{5...4} = !cond(wide : Mode, true : 0b01);
}
def Entry : Packer<true>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Packer<bit Packer:wide = ?> {
// out:   int Mode = 3;
// out:   bits<8> Word = { ?, ?, !cond(Packer:wide: Mode, 1: { 0, 1 }){1}, !cond(Packer:wide: Mode, 1: { 0, 1 }){0}, ?, ?, ?, ? };
// out: }
// out: ------------- Defs -----------------
// out: def Entry {	// Packer
// out:   int Mode = 3;
// out:   bits<8> Word = { ?, ?, 1, 1, ?, ?, ?, ? };
// out: }
