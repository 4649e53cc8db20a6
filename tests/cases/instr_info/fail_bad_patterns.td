// Each pattern is malformed in another way.
// ARGS: -gen-instr-info
// DIFFERS: the reference stops at the intrinsic, since it checks those before any pattern.
include "inputs/base.td"

def Neg : Unary;
def endless : PatFrag<(ops node:$x), (abs (endless node:$x))>;
def stray : PatFrag<(ops node:$x), (add node:$x, node:$y)>;
def either : PatFrags<(ops), [(i32 0), (i32 1)]>;
def odd : SDNodeProperty;
def oddNode : SDNode<"Odd", SDTIntUnaryOp, [odd]>;
def glued : ComplexPattern<i32, 1, "select", [], [SDNPInGlue]>;
def int_torn : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrReadMem]>;

def A : Pat<(endless Reg:$a), (Neg Reg:$a)>;
def B : Pat<(stray Reg:$a), (Neg Reg:$a)>;
def C : Pat<(Reg Reg:$a), (Neg Reg:$a)>;
def D : Pat<(abs "text"), (Neg A0)>;
def E : Pat<(i32 Reg:$a, Reg:$b), (Neg Reg:$a)>;
def F : Pat<(Neg Reg:$a), (Neg Reg:$a)>;
def G : Pat<(abs Reg:$a), (int_torn Reg:$a)>;
def H : Pat<(abs Reg:$a), (Neg either)>;
def I : Pat<(oddNode Reg:$a), (Neg Reg:$a)>;
def J : Pat<(abs glued:$a), (Neg Reg:$a)>;
def K : Pat<(int_torn Reg:$a), (Neg Reg:$a)>;
def L : Pat<(not Reg:$a, Reg:$b), (Neg Reg:$a)>;

// EXPECTED
// err: fail_bad_patterns.td:7:5: error: fragment 'endless' contains itself [recursive-fragment]
// err: def endless : PatFrag<(ops node:$x), (abs (endless node:$x))>;
// err:     ^
// err: fail_bad_patterns.td:8:5: error: fragment 'stray' uses '$y', which is not among its operands [unknown-fragment-operand]
// err: def stray : PatFrag<(ops node:$x), (add node:$x, node:$y)>;
// err:     ^
// err: fail_bad_patterns.td:17:5: error: Reg in the pattern of 'C' cannot be an operator; it is no SDNode, fragment, intrinsic or instruction [bad-pattern-operator]
// err: def C : Pat<(Reg Reg:$a), (Neg Reg:$a)>;
// err:     ^
// err: fail_bad_patterns.td:18:5: error: "text" in the pattern of 'D' is neither a record, a number nor a dag [bad-pattern-leaf]
// err: def D : Pat<(abs "text"), (Neg A0)>;
// err:     ^
// err: fail_bad_patterns.td:19:5: error: (i32 Reg:$a, Reg:$b) in the pattern of 'E' is a cast, and needs exactly one operand [cast-operand-count]
// err: def E : Pat<(i32 Reg:$a, Reg:$b), (Neg Reg:$a)>;
// err:     ^
// err: fail_bad_patterns.td:20:5: error: 'F' cannot match 'Neg', which belongs in a result [result-in-source]
// err: def F : Pat<(Neg Reg:$a), (Neg Reg:$a)>;
// err:     ^
// err: fail_bad_patterns.td:21:5: error: the result of 'G' needs an instruction in place of the intrinsic 'int_torn' [source-in-result]
// err: def G : Pat<(abs Reg:$a), (int_torn Reg:$a)>;
// err:     ^
// err: fail_bad_patterns.td:22:5: error: the result of 'H' must be one tree, without alternatives [several-results]
// err: def H : Pat<(abs Reg:$a), (Neg either)>;
// err:     ^
// err: fail_bad_patterns.td:11:5: error: 'oddNode' has the property 'odd', which means nothing to instruction selection [unknown-node-property]
// err: def oddNode : SDNode<"Odd", SDTIntUnaryOp, [odd]>;
// err:     ^
// err: fail_bad_patterns.td:12:5: error: 'glued' is matched by a function, so it cannot be commutative or associative, and its only glue can be 'SDNPOptInGlue' [complex-pattern-property]
// err: def glued : ComplexPattern<i32, 1, "select", [], [SDNPInGlue]>;
// err:     ^
// err: fail_bad_patterns.td:13:5: error: 'IntrReadMem' of 'int_torn' allows an access that an earlier property forbids [contradictory-intrinsic]
// err: def int_torn : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrReadMem]>;
// err:     ^
// err: fail_bad_patterns.td:26:5: error: the number of operands of fragment 'not' is 1, but 'L' gives 2 [fragment-operand-count]
// err: def L : Pat<(not Reg:$a, Reg:$b), (Neg Reg:$a)>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:1176:5: note: 'not' is defined here
// err: def not  : PatFrag<(ops node:$in), (xor node:$in, -1)>;
// err:     ^
