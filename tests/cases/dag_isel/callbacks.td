// Predicates, complex patterns and transforms, numbered by how often the table uses them.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
// SHOW: switch (
include "inputs/machine.td"

def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
// Has the same code, and so the same number.
def tiny : ImmLeaf<i32, "return isInt<8>(Imm);">;
def even : IntImmLeaf<i32, "return !Imm[0];">;
def ordered_sub : PatFrag<(ops node:$x, node:$y), (sub node:$x, node:$y),
                          "return Operands[0] < Operands[1];"> {
  let PredicateCodeUsesOperands = 1;
}
def negated : SDNodeXForm<imm, "return negate(N);">;
def itself : SDNodeXForm<add, "return SDValue(N, 0);">;

let WantsRoot = true, WantsParent = true in
def shifted : ComplexPattern<i32, 2, "selectShifted", [shl, mul]>;
def halves : ComplexPattern<i32, 2, "selectHalves">;
def shift_operand : Operand<i32> { let MIOperandInfo = (ops Word, i32imm); }

def IMM : WithInteger;
def TWO : Binary;
def SHIFT : Op<(outs Word:$d), (ins shift_operand:$a)>;

def : Pat<(sra Word:$a, even:$b), (IMM $a, (negated imm:$b))>;
def : Pat<(srl Word:$a, small:$b), (IMM $a, imm:$b)>;
def : Pat<(rotl Word:$a, tiny:$b), (IMM (itself $a), imm:$b)>;
let Predicates = [HasFast] in
def : Pat<(ordered_sub Word:$a, Word:$b), (TWO $b, $a)>;
let Predicates = [HasWide] in {
  // At the root it is tried for each of its opcodes.
  def : Pat<(i32 shifted:$a), (SHIFT shifted:$a)>;
  def : Pat<(ctpop (halves Word:$high, Word:$low)), (TWO $low, $high)>;
}

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 13, TARGET_VAL(ISD::CTPOP), // else 17
// out: /*4*/  OPC_RecordChild0, // #0
// out: /*5*/  OPC_CheckChild0TypeI32,
// out: /*6*/  OPC_CheckTypeI32,
// out: /*7*/  OPC_CheckPatternPredicate0, // HasWide
// out: /*8*/  OPC_CheckComplexPat1, 0, // selectHalves #1 #2
// out: /*10*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 2, 1, // callbacks.td:35, complexity 12
// out: /*17*/ 12, TARGET_VAL(ISD::SHL), // else 32
// out: /*20*/  OPC_RecordNode, // #0
// out: /*21*/  OPC_CheckTypeI32,
// out: /*22*/  OPC_CheckPatternPredicate0, // HasWide
// out: /*23*/  OPC_CheckComplexPat0, 0, // selectShifted #1 #2
// out: /*25*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::SHIFT), MVT::i32, 2, 1, 2, // callbacks.td:34, complexity 9
// out: /*32*/ 12, TARGET_VAL(ISD::MUL), // else 47
// out: /*35*/  OPC_RecordNode, // #0
// out: /*36*/  OPC_CheckTypeI32,
// out: /*37*/  OPC_CheckPatternPredicate0, // HasWide
// out: /*38*/  OPC_CheckComplexPat0, 0, // selectShifted #1 #2
// out: /*40*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::SHIFT), MVT::i32, 2, 1, 2, // callbacks.td:34, complexity 9
// out: /*47*/ 21, TARGET_VAL(ISD::SRA), // else 71
// out: /*50*/  OPC_RecordChild0, // #0
// out: /*51*/  OPC_RecordChild1, // #1
// out: /*52*/  OPC_MoveChild1,
// out: /*53*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*56*/  OPC_CheckPredicate1, // even
// out: /*57*/  OPC_CheckTypeI32,
// out: /*58*/  OPC_MoveParent,
// out: /*59*/  OPC_CheckTypeI32,
// out: /*60*/  OPC_EmitConvertToTarget1, // #2
// out: /*61*/  OPC_EmitNodeXForm, 0, 2, // negated #3
// out: /*64*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::IMM), MVT::i32, 2, 0, 3, // callbacks.td:27, complexity 7
// out: /*71*/ 18, TARGET_VAL(ISD::SRL), // else 92
// out: /*74*/  OPC_RecordChild0, // #0
// out: /*75*/  OPC_RecordChild1, // #1
// out: /*76*/  OPC_MoveChild1,
// out: /*77*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*80*/  OPC_CheckPredicate0, // small
// out: /*81*/  OPC_CheckTypeI32,
// out: /*82*/  OPC_MoveParent,
// out: /*83*/  OPC_CheckTypeI32,
// out: /*84*/  OPC_EmitConvertToTarget1, // #2
// out: /*85*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::IMM), MVT::i32, 2, 0, 2, // callbacks.td:28, complexity 7
// out: /*92*/ 21, TARGET_VAL(ISD::ROTL), // else 116
// out: /*95*/  OPC_RecordChild0, // #0
// out: /*96*/  OPC_RecordChild1, // #1
// out: /*97*/  OPC_MoveChild1,
// out: /*98*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*101*/  OPC_CheckPredicate0, // tiny
// out: /*102*/  OPC_CheckTypeI32,
// out: /*103*/  OPC_MoveParent,
// out: /*104*/  OPC_CheckTypeI32,
// out: /*105*/  OPC_EmitNodeXForm, 1, 0, // itself #2
// out: /*108*/  OPC_EmitConvertToTarget1, // #3
// out: /*109*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::IMM), MVT::i32, 2, 2, 3, // callbacks.td:29, complexity 7
// out: /*116*/ 16, TARGET_VAL(ISD::SUB), // else 135
// out: /*119*/  OPC_RecordChild0, // #0
// out: /*120*/  OPC_RecordChild1, // #1
// out: /*121*/  OPC_CheckPredicateWithOperands, 2, 0, 1, 0, // ordered_sub
// out: /*126*/  OPC_CheckTypeI32,
// out: /*127*/  OPC_CheckPatternPredicate1, // HasFast
// out: /*128*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO), MVT::i32, 2, 1, 0, // callbacks.td:31, complexity 4
// out: /*135*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // HasWide
// out:   case 0: return (Subtarget->hasWide());
// out:   // HasFast
// out:   case 1: return (Subtarget->hasFast());
// out:   }
// out: }
// out: #endif
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // small
// out:   // tiny
// out:   case 0: {
// out:     int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
// out: return isInt<8>(Imm);
// out:   }
// out:   // even
// out:   case 1: {
// out:     const APInt & Imm = Op->getAsAPIntVal();
// out: return !Imm[0];
// out:   }
// out:   }
// out: }
// out: #endif
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // ordered_sub
// out:   case 0: {
// out:     SDNode *N = Op.getNode();
// out:     (void)N;
// out: return Operands[0] < Operands[1];
// out:   }
// out:   }
// out: }
// out: #endif
// out:   switch (PatternNo) {
// out:   default: llvm_unreachable("the matcher table has no such PatternNo");
// out:   // selectShifted
// out:   case 0:
// out:     Result.resize(NextRes + 2);
// out:     return selectShifted(Root, Parent, N, Result[NextRes + 0].first, Result[NextRes + 1].first);
// out:   // selectHalves
// out:   case 1:
// out:     Result.resize(NextRes + 2);
// out:     return selectHalves(N, Result[NextRes + 0].first, Result[NextRes + 1].first);
// out:   }
// out: }
// out: #endif
// out:   switch (XFormNo) {
// out:   default: llvm_unreachable("the matcher table has no such XFormNo");
// out:   // negated
// out:   case 0: {
// out:     ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
// out: return negate(N);
// out:   }
// out:   // itself
// out:   case 1: {
// out:     SDNode *N = V.getNode();
// out: return SDValue(N, 0);
// out:   }
// out:   }
// out: }
// out: #endif
