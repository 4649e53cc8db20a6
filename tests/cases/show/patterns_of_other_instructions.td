// An instruction's own pattern settles how many operands a result gives it: BUMP sets nothing, so
// its output is one of them, and its value has no type. A fault in ODD's is not NOP's concern.
// COMMAND: show $FILE NOP
include "../global_isel/inputs/selector.td"

def NOP : Op<(outs Word:$rd), (ins)>;
let mayStore = true in
def BUMP : Op<(outs Word:$old), (ins Word:$to), [(store Word:$old, Word:$to)]>;
def ODD : Op<(outs Word:$rd), (ins Word:$a), [(set Word:$rd, (abs Word:$b))]>;

def : Pat<(store (i32 0), Word:$to), (BUMP (NOP), $to)>;
def : Pat<(ctpop Word:$a), (ODD (MIX (NOP), $a))>;

// EXPECTED
// out: instruction NOP  patterns_of_other_instructions.td:6
// out:
// out: Operands
// out:   rd  out  Word
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op
// out:
// out: Pattern at patterns_of_other_instructions.td:11
// out:   matches     (store (i32 0), Word:$to)
// out:   gives       (BUMP (NOP), ?:$to)
// out:   GlobalISel  has no form that could match
// out:
// out: Pattern at patterns_of_other_instructions.td:12
// out:   matches     (ctpop Word:$a)
// out:   gives       (ODD (MIX (NOP), ?:$a))
// out:   GlobalISel  imported
