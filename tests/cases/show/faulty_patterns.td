// An error in a pattern hides only what GlobalISel makes of that one.
// COMMAND: show $FILE MIX
include "../global_isel/inputs/selector.td"

def Sound : Pat<(sub Word:$a, Word:$b), (MIX $a, $b)>;
def Faulty : Pat<(add Word:$a, Float:$b), (MIX $a, $b)>;

// EXPECTED
// out: instruction MIX  selector.td:39
// out:
// out: Operands
// out:   rd  out  Word
// out:   a   in   Word
// out:   b   in   Word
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
// out: Pattern at faulty_patterns.td:5
// out:   matches     (sub Word:$a, Word:$b)
// out:   gives       (MIX ?:$a, ?:$b)
// out:   GlobalISel  imported
// out:
// out: Pattern at faulty_patterns.td:6
// out:   matches  (add Word:$a, Float:$b)
// out:   gives    (MIX ?:$a, ?:$b)
// err: faulty_patterns.td:6:5: warning: in 'Faulty', no type suits '(add Word:$a, Float:$b)': so far it is i32, but 'add' needs its result to have the type of operand 1 (SDTCisSameAs), and 'Float:$b' is one of {bf16, f32} [type-contradiction]
// err: def Faulty : Pat<(add Word:$a, Float:$b), (MIX $a, $b)>;
// err:     ^
// err: ../global_isel/inputs/selector.td:21:5: note: 'Word:$a' is i32, because 'Word' holds i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add W0, W1, W2, W3, WZ)>;
// err:     ^
// err: ../global_isel/inputs/selector.td:26:5: note: 'Float:$b' is one of {bf16, f32}, because 'Float' holds {bf16, f32}
// err: def Float : RegisterClass<"Finch", [f32, bf16], 32, (add F0)>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: '(add Word:$a, Float:$b)' is i32, because 'add' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Word:$a' is i32
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:115:5: note: the rule that leaves it no type is here
// err: def SDTIntBinOp : SDTypeProfile<1, 2, [     // add, and, or, xor, udiv, etc.
// err:     ^
