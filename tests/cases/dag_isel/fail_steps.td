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
def LOST : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (bitreverse Word:$a))]>;

def : Pat<(sub Word:$a, base), (ONE $a)>;
def : Pat<(udiv Word:$a, (i32 zero_reg)), (ONE $a)>;
def : Pat<(urem Word:$a, Word:$b), (TWO $a, (i32 (abs $b)))>;
// The second `$x` is only compared with the first, so nothing in it is visited.
def : Pat<(sdiv (abs Word:$a):$x, (abs Word:$b):$x), (TWO $a, $b)>;
def : Pat<(many i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a, i32:$a), (ANY $a)>;
