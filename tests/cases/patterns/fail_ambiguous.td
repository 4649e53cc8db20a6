// A value that is left several types: the error lists them, and the rules that narrowed them.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def VECTORS : Binary<Vector>;

multiclass Lanes<SDNode node> {
  def : Pat<(node Vector:$a, Vector:$b), (VECTORS $a, $b)>;
}
defm : Lanes<sub>;
def : Pat<(shl Word:$a, 1), (ONE $a)>;
def ANY : Op<(outs Word:$d), (ins unknown:$a)>;
def : Pat<(i32 undef), (ANY 5)>;

// EXPECTED
// err: fail_ambiguous.td:9:3: error: in this pattern, 'Vector:$a' in the source could be any of {v8i16, v4i32, nxv4i32}; choose one with a cast such as '(v8i16 Vector:$a)' [ambiguous-type]
// err:   def : Pat<(node Vector:$a, Vector:$b), (VECTORS $a, $b)>;
// err:   ^
// err: fail_ambiguous.td:11:8: note: in this expansion of multiclass 'Lanes'
// err: defm : Lanes<sub>;
// err:        ^
// err: ../dag_isel/inputs/machine.td:25:5: note: 'Vector:$a' is one of {v8i16, v4i32, nxv4i32}, because 'Vector' holds {v8i16, v4i32, nxv4i32}
// err: def Vector : RegisterClass<"Finch", [v4i32, v8i16, nxv4i32], 128, (sequence "V%u", 0, 3)>;
// err:     ^
// err: fail_ambiguous.td:12:1: error: in this pattern, '1' in the source could be any of {i16, i32, i64}; choose one with a cast such as '(i16 1)' [ambiguous-type]
// err: def : Pat<(shl Word:$a, 1), (ONE $a)>;
// err: ^
// err: ../dag_isel/inputs/machine.td:22:5: note: 'Word:$a' is i32, because 'Word' holds i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add (sequence "W%u", 0, 3), ACC)>;
// err:     ^
// err: fail_ambiguous.td:12:1: note: '1' is one of {i16, i32, i64, v8i16, v4i32, nxv4i32}, because a number is an integer or a vector of them
// err: def : Pat<(shl Word:$a, 1), (ONE $a)>;
// err: ^
// err: llvm/Target/TargetSelectionDAG.td:118:5: note: '(shl Word:$a, 1)' is i32, because 'shl' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Word:$a' is i32
// err: def SDTIntShiftOp : SDTypeProfile<1, 2, [   // shl, sra, srl
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:118:5: note: '1' is one of {i16, i32, i64}, because 'shl' needs its result to have as many elements as operand 1 (SDTCisSameNumEltsAs), and '(shl Word:$a, 1)' is i32
// err: def SDTIntShiftOp : SDTypeProfile<1, 2, [   // shl, sra, srl
// err:     ^
// err: fail_ambiguous.td:14:1: error: in this pattern, '5' in the result could be any of {i16, i32, i64, v8i16, v4i32, nxv4i32}; choose one with a cast such as '(i16 5)' [ambiguous-type]
// err: def : Pat<(i32 undef), (ANY 5)>;
// err: ^
// err: fail_ambiguous.td:14:1: note: '5' is one of {i16, i32, i64, v8i16, v4i32, nxv4i32}, because a number is an integer or a vector of them
// err: def : Pat<(i32 undef), (ANY 5)>;
// err: ^
