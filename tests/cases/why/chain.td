// COMMAND: why $FILE AddWide.Size
// COMMAND: why $FILE AddWide.Inst{5}
// COMMAND: why $FILE AddWide.Inst
// COMMAND: why $FILE AddWide.Uses
// COMMAND: why $FILE Alu.Inst[0]
class Base {
  int Size = 0;
  bits<8> Inst;
  list<int> Uses = [1];
}
let Size = 2 in
class Alu<bits<4> op> : Base {
  let Inst{7-4} = op;
  let Inst{3-0} = 0;
}
multiclass Widths<bits<4> op> {
  def Wide : Alu<op> {
    let Size = 4;
    let Inst{3-0} = 9;
    let append Uses = [2];
  }
}
let Size = 8 in
defm Add : Widths<0b0110>;

// EXPECTED
// out: $ why $FILE AddWide.Size
// out: AddWide.Size = 8
// out:
// out: Set by
// out:   chain.td:23: a let around AddWide
// out:       let Size = 8 in
// out:
// out: Overrides
// out:   chain.td:18: a let in a definition in multiclass Widths
// out:       let Size = 4;
// out:     through multiclass Widths at chain.td:24
// out:   chain.td:11: a let around class Alu
// out:       let Size = 2 in
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out:   chain.td:7: the declaration in class Base
// out:       int Size = 0;
// out:     through class Base at chain.td:12
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out: $ why $FILE AddWide.Inst{5}
// out: AddWide.Inst{5} = 1
// out:
// out: Set by
// out:   chain.td:13: a let in class Alu
// out:       let Inst{7-4} = op;
// out:     through class Alu at chain.td:17
// out:       def Wide : Alu<op> {
// out:     through multiclass Widths at chain.td:24
// out:       defm Add : Widths<0b0110>;
// out:
// out: Overrides
// out:   chain.td:8: the declaration in class Base
// out:       bits<8> Inst;
// out:     through class Base at chain.td:12
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out: $ why $FILE AddWide.Inst
// out: AddWide.Inst = { 0, 1, 1, 0, 1, 0, 0, 1 }
// out:
// out: Set by
// out:   chain.td:19: a let in a definition in multiclass Widths
// out:       let Inst{3-0} = 9;
// out:     through multiclass Widths at chain.td:24
// out:   chain.td:13: a let in class Alu
// out:       let Inst{7-4} = op;
// out:     through class Alu at chain.td:17
// out:       def Wide : Alu<op> {
// out:     through multiclass Widths at chain.td:24
// out:       defm Add : Widths<0b0110>;
// out:
// out: Overrides
// out:   chain.td:14: a let in class Alu
// out:       let Inst{3-0} = 0;
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out:   chain.td:8: the declaration in class Base
// out:       bits<8> Inst;
// out:     through class Base at chain.td:12
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out: $ why $FILE AddWide.Uses
// out: AddWide.Uses = [1, 2]
// out:
// out: Set by
// out:   chain.td:20: a let in a definition in multiclass Widths
// out:       let append Uses = [2];
// out:     through multiclass Widths at chain.td:24
// out:   chain.td:9: the declaration in class Base
// out:       list<int> Uses = [1];
// out:     through class Base at chain.td:12
// out:     through class Alu at chain.td:17
// out:     through multiclass Widths at chain.td:24
// out: $ why $FILE Alu.Inst[0]
// out: Alu.Inst{0} = 0
// out:
// out: Set by
// out:   chain.td:14: a let in Alu
// out:       let Inst{3-0} = 0;
// out:
// out: Overrides
// out:   chain.td:8: the declaration in class Base
// out:       bits<8> Inst;
// out:     through class Base at chain.td:12
