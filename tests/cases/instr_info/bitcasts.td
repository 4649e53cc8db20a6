// `isBitcast` needs two types, even where only inference can tell: `CHANGES` and `TWICE` have it.
// ARGS: -gen-instr-info
// EXPECT: reference
include "../dag_isel/inputs/machine.td"
defm : RemapAllTargetPseudoPointerOperands<Word>;

class Cast<ValueType to, ValueType from> : PatFrag<(ops node:$a), (to (bitconvert (from node:$a)))>;
def to_words : Cast<v4i32, v8i16>;
def word : PatLeaf<(i32 Word:$a)>;

def CHANGES : Op<(outs Vector:$d), (ins Vector:$a), [(set Vector:$d, (to_words v8i16:$a))]>;
def TWICE : Op<(outs Float:$d), (ins Word:$a), [(set Float:$d, (bitconvert (f32 (bitconvert Word:$a))))]>;
def KEEPS : Op<(outs Vector:$d), (ins Vector:$a), [(set Vector:$d, (to_words v4i32:$a))]>;
def KEEPS_TOO : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (bitconvert word:$a))]>;

// EXPECTED
