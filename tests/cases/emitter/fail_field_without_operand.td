// There is no matching by position. Each field is reported, with a suggestion if one is near.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Add : Byte<(outs Reg:$dest), (ins Reg:$source)> {
  bits<2> dst;
  bits<2> x;
  let Inst{3...0} = {dst, x};
}
def Halt : Byte<(outs), (ins)> { bits<2> unit; let Inst{1...0} = unit; }

// EXPECTED
// err: fail_field_without_operand.td:5:5: error: 'Add' encodes the field 'dst', but has no operand of that name; did you mean 'dest'? [field-without-operand]
// err: def Add : Byte<(outs Reg:$dest), (ins Reg:$source)> {
// err:     ^
// err: fail_field_without_operand.td:6:11: note: the field is here
// err:   bits<2> dst;
// err:           ^
// err: fail_field_without_operand.td:5:5: error: 'Add' encodes the field 'x', but has no operand of that name; its operands are $dest, $source [field-without-operand]
// err: def Add : Byte<(outs Reg:$dest), (ins Reg:$source)> {
// err:     ^
// err: fail_field_without_operand.td:7:11: note: the field is here
// err:   bits<2> x;
// err:           ^
// err: fail_field_without_operand.td:10:5: error: 'Halt' encodes the field 'unit', but has no operand of that name; it has no operands [field-without-operand]
// err: def Halt : Byte<(outs), (ins)> { bits<2> unit; let Inst{1...0} = unit; }
// err:     ^
// err: fail_field_without_operand.td:10:42: note: the field is here
// err: def Halt : Byte<(outs), (ins)> { bits<2> unit; let Inst{1...0} = unit; }
// err:                                          ^
