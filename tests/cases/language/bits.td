class Format<bits<4> op, bit wide> {
  bits<3> rd;
  bit mode;
  bits<12> Inst;
  let Inst{11...8} = op;
  let Inst{7} = wide;
  let Inst{6} = mode;
  let Inst{0-2} = rd;
  bits<5> joined = { op{1, 3}, rd };
}
def Open : Format<0b1010, true>;
def Partly : Format<-1, 0> { let rd{1} = 1; let mode = 0; }
let Inst<5...3> = 6 in def Outer : Format<3, 0>;
def Slices {
  bits<4> of_int = 0xAB{7...4};
  bits<4> reversed = of_int{0...3};
  int number = { 1, 0b01, 0 };
  bits<0> none = {};
  bits<1> one = !eq(1, 1);
}
// Slices may cross a word, and an integer is not sign-extended past 64 bits.
def Wide {
  bits<70> word = -2;
  bits<8> middle = word{67...60};
  bits<8> k;
  bits<72> Inst = { k, word{63...0} };
  let Inst{65...62} = k{3...0};
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Format<bits<4> Format:op = { ?, ?, ?, ? }, bit Format:wide = ?> {
// out:   bits<3> rd = { ?, ?, ? };
// out:   bit mode = ?;
// out:   bits<12> Inst = { Format:op{3}, Format:op{2}, Format:op{1}, Format:op{0}, Format:wide, mode, ?, ?, ?, rd{0}, rd{1}, rd{2} };
// out:   bits<5> joined = { Format:op{1}, Format:op{3}, rd{2}, rd{1}, rd{0} };
// out: }
// out: ------------- Defs -----------------
// out: def Open {	// Format
// out:   bits<3> rd = { ?, ?, ? };
// out:   bit mode = ?;
// out:   bits<12> Inst = { 1, 0, 1, 0, 1, mode, ?, ?, ?, rd{0}, rd{1}, rd{2} };
// out:   bits<5> joined = { 1, 1, rd{2}, rd{1}, rd{0} };
// out: }
// out: def Outer {	// Format
// out:   bits<3> rd = { ?, ?, ? };
// out:   bit mode = ?;
// out:   bits<12> Inst = { 0, 0, 1, 1, 0, mode, 1, 1, 0, rd{0}, rd{1}, rd{2} };
// out:   bits<5> joined = { 1, 0, rd{2}, rd{1}, rd{0} };
// out: }
// out: def Partly {	// Format
// out:   bits<3> rd = { ?, 1, ? };
// out:   bit mode = 0;
// out:   bits<12> Inst = { 1, 1, 1, 1, 0, 0, ?, ?, ?, rd{0}, 1, rd{2} };
// out:   bits<5> joined = { 1, 1, rd{2}, 1, rd{0} };
// out: }
// out: def Slices {
// out:   bits<4> of_int = { 1, 0, 1, 0 };
// out:   bits<4> reversed = { 0, 1, 0, 1 };
// out:   int number = 10;
// out:   bits<0> none = {  };
// out:   bits<1> one = { 1 };
// out: }
// out: def Wide {
// out:   bits<70> word = { 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0 };
// out:   bits<8> middle = { 0, 0, 0, 0, 1, 1, 1, 1 };
// out:   bits<8> k = { ?, ?, ?, ?, ?, ?, ?, ? };
// out:   bits<72> Inst = { k{7}, k{6}, k{5}, k{4}, k{3}, k{2}, k{3}, k{2}, k{1}, k{0}, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0 };
// out: }
