// Patterns whose types are sound, but for which there are no steps.
// ARGS: -gen-dag-isel
// DIFFERS: the reference crashes on most of these, or writes a table that is wrong.
include "inputs/machine.td"

def ONE : Unary;
def TWO : Binary;
def NOTHING : Op<(outs), (ins Word:$a)>;
def ANY : Op<(outs Word:$d), (ins variable_ops)>;
def base : ComplexPattern<i32, 1, "selectBase">;
def many : Node<"MANY", 1, -1, [SDNPVariadic], [SDTCisVT<0, i32>]>;
def itself : SDNodeXForm<add, "return SDValue(N, 0);">;
def LOOSE : Register<"loose">;
def LOST : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, LOOSE, (abs Word:$a))]>;
def empty : ComplexPattern<i32, 0, "selectEmpty">;

def : Pat<(sub Word:$a, base), (ONE $a)>;
def : Pat<(udiv Word:$a, (i32 zero_reg)), (ONE $a)>;
def : Pat<(urem Word:$a, Word:$b), (TWO (TWO $a, $b), (i32 imm))>;
// The second `$x` is only compared with the first, so nothing in it is visited.
def : Pat<(sdiv (abs Word:$a):$x, (abs Word:$b):$x), (TWO $a, $b)>;
def : Pat<(bswap Word:$a), (ONE (itself (NOTHING $a)))>;
def : Pat<(freeze empty:$a), (ONE empty:$a)>;
def : Pat<(many i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a), (ANY $a)>;

// EXPECTED
// err: fail_steps.td:17:1: error: the complex pattern 'base' needs a name for its results, as in 'base:$x' [complex-pattern-unnamed]
// err: def : Pat<(sub Word:$a, base), (ONE $a)>;
// err: ^
// err: fail_steps.td:21:1: error: the result uses '$b', which this pattern does not visit [operand-not-recorded]
// err: def : Pat<(sdiv (abs Word:$a):$x, (abs Word:$b):$x), (TWO $a, $b)>;
// err: ^
// err: fail_steps.td:23:1: error: the result has nothing left for '$a' of 'ONE' [result-lacks-operand]
// err: def : Pat<(freeze empty:$a), (ONE empty:$a)>;
// err: ^
// err: fail_steps.td:14:5: error: this pattern sets 'LOOSE', which is in no register class, and so has no type [register-has-no-type]
// err: def LOST : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, LOOSE, (abs Word:$a))]>;
// err:     ^
// err: fail_steps.td:18:1: error: 'zero_reg' is nothing that a selector can look for [cannot-match]
// err: def : Pat<(udiv Word:$a, (i32 zero_reg)), (ONE $a)>;
// err: ^
// err: fail_steps.td:24:1: error: the number of fixed operands of 'anonymous_14467' is 8, but LLVM's matcher table holds only 0 to 7 [pattern-too-large]
// err: def : Pat<(many i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a), (ANY $a)>;
// err: ^
// err: fail_steps.td:19:1: error: a selector cannot build 'imm'; a result is made of instructions, transforms, constants, registers and names from the source [cannot-build]
// err: def : Pat<(urem Word:$a, Word:$b), (TWO (TWO $a, $b), (i32 imm))>;
// err: ^
// err: fail_steps.td:22:1: error: the result uses 'NOTHING' as an operand, but it gives no value [operand-has-no-value]
// err: def : Pat<(bswap Word:$a), (ONE (itself (NOTHING $a)))>;
// err: ^
