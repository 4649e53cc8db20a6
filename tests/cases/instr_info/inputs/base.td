// The tiny target, with all that -gen-instr-info needs.
include "../inputs/tiny.td"

defm : RemapAllTargetPseudoPointerOperands<Reg>;

def address : ComplexPattern<i32, 2, "selectAddress">;

class Unary<list<dag> pattern = []> : Op<(outs Reg:$rd), (ins Reg:$ra)> { let Pattern = pattern; }
class Binary<list<dag> pattern = []> : Op<(outs Reg:$rd), (ins Reg:$ra, Reg:$rb)> {
  let Pattern = pattern;
}
