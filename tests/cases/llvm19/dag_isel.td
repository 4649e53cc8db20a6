// Types are named bytes, signs are in the lowest bit, and a pattern may have `implicit`, a
// pointer-like class and a complex pattern that asks for its root by a property.
// ARGS: -gen-dag-isel -instrument-coverage
// EXPECT: reference
include "../dag_isel/inputs/machine.td"

def base : ComplexPattern<i32, 1, "selectBase", [], [SDNPWantRoot, SDNPWantParent]>;
def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
def lonely : PatFrag<(ops node:$a), (abs node:$a)> { let HasOneUse = true; }
def flush : Node<"FLUSH", 0, 1, [SDNPOutGlue]>;
def Address : PtrValueType<i32, 3>;

def NUMBERS : Op<(outs Word:$d), (ins i8imm:$a, i1imm:$b, i64imm:$c)>;
def IMM : WithInteger;
def SCALABLE : Unary<Vector>;
def FLUSH : Op<(outs), (ins ptr_rc:$a), [(flush ptr_rc:$a)]>;
let Defs = [FLAGS, ACC] in
def ADD : Op<(outs Word:$d), (ins Word:$a, Word:$b),
             [(set Word:$d, (sub (lonely Word:$a), Word:$b)), (implicit FLAGS), (implicit ACC)]>;

def : Pat<(i32 undef), (NUMBERS 255, 1, -65)>;
def : Pat<(shl base:$a, small:$b), (IMM Word:$a, imm:$b)>;
def : Pat<(sra Address:$a, (i32 -3)), (IMM $a, 3)>;
def : Pat<(and Word:$a, 0xffffffff0000ffff), (IMM $a, 0)>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG $a, low)>;
def : Pat<(nxv4i32 (abs Vector:$a)), (SCALABLE $a)>;

// EXPECTED
