// An instrumented selector names the pattern that it chose, and the complex patterns that fit.
// ARGS: -gen-dag-isel -instrument-coverage
// SHOW: MatcherTable[]
// SHOW: switch (PatternNo)
// SHOW: PATTERN_MATCH_TABLE[]
include "inputs/machine.td"

def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
def base : ComplexPattern<i32, 1, "selectBase">;
def negated : SDNodeXForm<imm, "return negate(N);">;
def IMM : WithInteger;

multiclass Shift {
  def : Pat<(shl base:$a, small:$b), (IMM Word:$a, (negated imm:$b))>;
}
defm : Shift;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
// out: /*3*/ OPC_RecordChild0, // #0
// out: /*4*/ OPC_RecordChild1, // #1
// out: /*5*/ OPC_MoveChild1,
// out: /*6*/ OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
// out: /*9*/ OPC_CheckPredicate0, // small
// out: /*10*/ OPC_CheckTypeI32,
// out: /*11*/ OPC_MoveParent,
// out: /*12*/ OPC_CheckTypeI32,
// out: /*13*/ OPC_CheckComplexPat0, 0, // selectBase #2
// out: /*15*/ OPC_EmitConvertToTarget1, // #3
// out: /*16*/ OPC_EmitNodeXForm, 0, 3, // negated #4
// out: /*19*/ OPC_Coverage, COVERAGE_IDX_VAL(0), OPC_MorphNodeTo1None, TARGET_VAL(Finch::IMM), MVT::i32, 2, 2, 4, // coverage.td:14 from coverage.td:16, complexity 13
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
// out:   switch (PatternNo) {
// out:   default: llvm_unreachable("the matcher table has no such PatternNo");
// out:   // selectBase
// out:   case 0: {
// out:     Result.resize(NextRes + 1);
// out:     bool Succeeded = selectBase(N, Result[NextRes + 0].first);
// out:     if (Succeeded) dbgs() << "\nCOMPLEX_PATTERN: selectBase\n";
// out:     return Succeeded;
// out:   }
// out:   }
// out: }
// out: #endif
// out:   static const char *PATTERN_MATCH_TABLE[] = {
// out:     "(shl:{ *:[i32] } base:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_small>>:$b) -> (IMM:{ *:[i32] } Word:{ *:[i32] }:$a, (negated:{ *:[i32] } (imm:{ *:[i32] }):$b))",
// out:   };
// out:   return StringRef(PATTERN_MATCH_TABLE[Index]);
// out: }
// out: #endif
