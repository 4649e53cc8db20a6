// Classes that only tablewright-tblgen's -gen-pseudo-lowering acts on.

#ifndef TABLEWRIGHT_PSEUDOS_TD
#define TABLEWRIGHT_PSEUDOS_TD

// A pseudo that stands for several instructions, each written as in PseudoInstExpansion:
//
//   def SWAP : Pseudo<(outs), (ins GPR:$a, GPR:$b)>,
//              PseudoInstExpansions<[(XOR GPR:$a, GPR:$a, GPR:$b),
//                                    (XOR GPR:$b, GPR:$b, GPR:$a),
//                                    (XOR GPR:$a, GPR:$a, GPR:$b)]>;
class PseudoInstExpansions<list<dag> results> {
  list<dag> ResultInsts = results;
}

#endif
