// Chains, glue, memory operands, fixed registers and nodes with any number of operands.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def call : Node<"CALL", 0, -1, [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def give : Node<"GIVE", 1, 1, [SDNPOutGlue], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def take : Node<"TAKE", 1, 1, [SDNPInGlue], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def loaded : ComplexPattern<i32, 1, "selectLoaded", [], [SDNPHasChain, SDNPMayLoad]>;

def ONE : Unary;
def CALL : Op<(outs), (ins Word:$to), [(call Word:$to)]>;
def GIVE : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (give Word:$a))]>;
def TAKE : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (take Word:$a))]>;
def LOAD : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (ld Word:$p))]>;
def COUNT : Op<(outs), (ins Word:$p), [(st (i32 (ctpop (i32 (ld Word:$p)))), Word:$p)]>;
def FOLDED : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (bswap loaded:$p))]>;
let Uses = [ACC], Defs = [ACC, FLAGS] in
def DIVIDE : Op<(outs), (ins Word:$b), [(set ACC, (sdiv ACC, Word:$b))]>;
let Defs = [FLAGS] in
def TEST : Op<(outs), (ins Word:$a), [(set FLAGS, (trunc Word:$a))]>;
let supportsDeactivationSymbol = true in
def SIGN : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (abs Word:$a))]>;

// The memory operand goes to the one instruction that loads.
def : Pat<(i32 (cttz (i32 (ld Word:$p)))), (ONE (LOAD $p))>;
def : Pat<(sub Word:$p, (ld Word:$p)), (LOAD $p)>;
// An inner node that gives glue is recorded.
def : Pat<(sra Word:$a, (give Word:$a)), (GIVE $a)>;

// EXPECTED
// out:   static const uint8_t MatcherTable[] = {
// out: /*0*/ OPC_SwitchOpcode,
// out: /*1*/ 31, TARGET_VAL(ISD::STORE), // else 35
// out: /*4*/  OPC_RecordMemRef,
// out: /*5*/  OPC_RecordNode, // #0
// out: /*6*/  OPC_MoveChild1,
// out: /*7*/  OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
// out: /*10*/  OPC_MoveChild0,
// out: /*11*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
// out: /*14*/  OPC_RecordMemRef,
// out: /*15*/  OPC_RecordNode, // #1
// out: /*16*/  OPC_CheckFoldableChainNode,
// out: /*17*/  OPC_RecordChild1, // #2
// out: /*18*/  OPC_CheckChild1TypeI32,
// out: /*19*/  OPC_CheckTypeI32,
// out: /*20*/  OPC_MoveParent,
// out: /*21*/  OPC_CheckTypeI32,
// out: /*22*/  OPC_MoveParent,
// out: /*23*/  OPC_CheckChild2Same, 2,
// out: /*25*/  OPC_EmitMergeInputChains, 2, 0, 1,
// out: /*29*/  OPC_MorphNodeTo0, TARGET_VAL(Finch::COUNT), 0|OPFL_Chain|OPFL_MemRefs, 1, 2, // effects.td:16, complexity 9
// out: /*35*/ 11, TARGET_VAL(ISD::BSWAP), // else 49
// out: /*38*/  OPC_RecordChild0, // #0
// out: /*39*/  OPC_CheckTypeI32,
// out: /*40*/  OPC_CheckComplexPat0, 0, // selectLoaded #1 #2
// out: /*42*/  OPC_EmitMergeInputChains1_2,
// out: /*43*/  OPC_MorphNodeTo1Chain, TARGET_VAL(Finch::FOLDED), MVT::i32, 1, 1, // effects.td:17, complexity 9
// out: /*49*/ 20, TARGET_VAL(ISD::SUB), // else 72
// out: /*52*/  OPC_RecordChild0, // #0
// out: /*53*/  OPC_MoveChild1,
// out: /*54*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
// out: /*57*/  OPC_RecordMemRef,
// out: /*58*/  OPC_RecordNode, // #1
// out: /*59*/  OPC_CheckFoldableChainNode,
// out: /*60*/  OPC_CheckChild1Same, 0,
// out: /*62*/  OPC_MoveParent,
// out: /*63*/  OPC_CheckTypeI32,
// out: /*64*/  OPC_EmitMergeInputChains1_1,
// out: /*65*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs, MVT::i32, 1, 0, // effects.td:27, complexity 6
// out: /*72*/ 16, TARGET_VAL(ISD::SRA), // else 91
// out: /*75*/  OPC_RecordChild0, // #0
// out: /*76*/  OPC_MoveChild1,
// out: /*77*/  OPC_CheckOpcode, TARGET_VAL(FinchISD::GIVE),
// out: /*80*/  OPC_RecordNode, // #1
// out: /*81*/  OPC_CheckChild0Same, 0,
// out: /*83*/  OPC_MoveParent,
// out: /*84*/  OPC_CheckTypeI32,
// out: /*85*/  OPC_MorphNodeTo1GlueOutput, TARGET_VAL(Finch::GIVE), MVT::i32, 1, 0, // effects.td:29, complexity 6
// out: /*91*/ 25, TARGET_VAL(ISD::CTTZ), // else 119
// out: /*94*/  OPC_MoveChild0,
// out: /*95*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
// out: /*98*/  OPC_RecordMemRef,
// out: /*99*/  OPC_RecordNode, // #0
// out: /*100*/  OPC_RecordChild1, // #1
// out: /*101*/  OPC_CheckChild1TypeI32,
// out: /*102*/  OPC_CheckTypeI32,
// out: /*103*/  OPC_MoveParent,
// out: /*104*/  OPC_CheckTypeI32,
// out: /*105*/  OPC_EmitMergeInputChains1_0,
// out: /*106*/  OPC_EmitNode1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs, MVT::i32, 1, 1, // #2
// out: /*113*/  OPC_MorphNodeTo1Chain, TARGET_VAL(Finch::ONE), MVT::i32, 1, 2, // effects.td:26, complexity 6
// out: /*119*/ 11, TARGET_VAL(FinchISD::CALL), // else 133
// out: /*122*/  OPC_RecordNode, // #0
// out: /*123*/  OPC_CaptureGlueInput,
// out: /*124*/  OPC_RecordChild1, // #1
// out: /*125*/  OPC_CheckChild1TypeI32,
// out: /*126*/  OPC_EmitMergeInputChains1_0,
// out: /*127*/  OPC_MorphNodeTo0, TARGET_VAL(Finch::CALL), 0|OPFL_Chain|OPFL_GlueInput|OPFL_GlueOutput|OPFL_Variadic1, 1, 1, // effects.td:12, complexity 3
// out: /*133*/ 7, TARGET_VAL(FinchISD::GIVE), // else 143
// out: /*136*/  OPC_RecordChild0, // #0
// out: /*137*/  OPC_MorphNodeTo1GlueOutput, TARGET_VAL(Finch::GIVE), MVT::i32, 1, 0, // effects.td:13, complexity 3
// out: /*143*/ 8, TARGET_VAL(FinchISD::TAKE), // else 154
// out: /*146*/  OPC_CaptureGlueInput,
// out: /*147*/  OPC_RecordChild0, // #0
// out: /*148*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::TAKE), MVT::i32, 1, 0, // effects.td:14, complexity 3
// out: /*154*/ 13, TARGET_VAL(ISD::LOAD), // else 170
// out: /*157*/  OPC_RecordMemRef,
// out: /*158*/  OPC_RecordNode, // #0
// out: /*159*/  OPC_RecordChild1, // #1
// out: /*160*/  OPC_CheckChild1TypeI32,
// out: /*161*/  OPC_CheckTypeI32,
// out: /*162*/  OPC_EmitMergeInputChains1_0,
// out: /*163*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs, MVT::i32, 1, 1, // effects.td:15, complexity 3
// out: /*170*/ 11, TARGET_VAL(ISD::SDIV), // else 184
// out: /*173*/  OPC_RecordChild0, // #0
// out: /*174*/  OPC_RecordChild1, // #1
// out: /*175*/  OPC_CheckTypeI32,
// out: /*176*/  OPC_EmitCopyToReg0, Finch::ACC,
// out: /*178*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::DIVIDE), MVT::i32, 1, 1, // effects.td:19, complexity 3
// out: /*184*/ 10, TARGET_VAL(ISD::TRUNCATE), // else 197
// out: /*187*/  OPC_RecordChild0, // #0
// out: /*188*/  OPC_CheckChild0TypeI32,
// out: /*189*/  OPC_CheckType, MVT::i16,
// out: /*191*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TEST), MVT::i16, 1, 0, // effects.td:21, complexity 3
// out: /*197*/ 9, TARGET_VAL(ISD::ABS), // else 209
// out: /*200*/  OPC_RecordChild0, // #0
// out: /*201*/  OPC_CheckTypeI32,
// out: /*202*/  OPC_CaptureDeactivationSymbol, OPC_MorphNodeTo1None, TARGET_VAL(Finch::SIGN), MVT::i32, 1, 0, // effects.td:23, complexity 3
// out: /*209*/ 0,
// out:     0
// out:   };
// out: #undef COVERAGE_IDX_VAL
// out: #undef TARGET_VAL
// out:   SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
// out: }
// out: #endif
