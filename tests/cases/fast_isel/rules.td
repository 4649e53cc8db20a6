// One function for each signature, opcode and type, and the patterns that are left out.
// ARGS: -gen-fast-isel
include "../dag_isel/inputs/machine.td"

def small : ImmLeaf<i32, "return isInt<8>(Imm);">;
def ignored : ImmLeaf<i32, "return isInt<4>(Imm);"> { let FastIselShouldIgnore = true; }
def lonely : PatFrag<(ops node:$a), (abs node:$a), "return N->hasOneUse();">;
def random : Node<"RANDOM", 1, 0, [], [SDTCisVT<0, i32>]>;

def ONE : Unary;
def TWO : Binary;
def FAST : Binary;
def WIDE : Binary;
def IMM : WithInteger;
def SMALL : WithInteger;
def WIDEN : Unary<Long, Word>;
def TO_FLOAT : Unary<Float, Word>;
def RANDOM : Op<(outs Word:$d), (ins), [(set Word:$d, (random))]>;
def LI : Op<(outs Word:$d), (ins i32imm:$a), [(set Word:$d, imm:$a)]>;
def LF : Op<(outs Float:$d), (ins f32imm:$a), [(set Float:$d, fpimm:$a)]>;
def both : Node<"CONVERT", 1, 1>;

// The most complex comes first, and of equals the last written.
def : Pat<(sub Word:$a, Word:$b), (TWO $a, $b)>;
let Predicates = [HasFast] in def : Pat<(sub i32:$a, i32:$b), (FAST $a, $b)>;
let Predicates = [HasWide], AddedComplexity = 1 in def : Pat<(sub Word:$a, Word:$b), (WIDE $a, $b)>;
let Predicates = [HasFast] in def : Pat<(sdiv ACC, Word:$b), (ONE $b)>;
def : Pat<(shl Word:$a, (i32 imm:$b)), (IMM $a, imm:$b)>;
def : Pat<(shl Word:$a, small:$b), (SMALL $a, imm:$b)>;
def : Pat<(i64 (both Word:$a)), (WIDEN $a)>;
def : Pat<(f32 (both Word:$a)), (TO_FLOAT $a)>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG $a, low)>;

// None of these is for FastISel.
let FastISelShouldIgnore = true in def HIDDEN : Binary;
def FMA : Op<(outs Float:$d), (ins Float:$a, Float:$b, Float:$c),
             [(set Float:$d, (fma Float:$a, Float:$b, Float:$c))]>;
def MIXED : Op<(outs Word:$d), (ins Word:$a, Long:$b), [(set Word:$d, (sra Word:$a, Long:$b))]>;
def : Pat<(udiv Word:$a, Word:$b), (HIDDEN $a, $b)>;
def : Pat<(urem Word:$a, Word:$b), (TWO $b, $a)>;
def : Pat<(srem Word:$a, Word:$b), (TWO (ONE $a), $b)>;
def : Pat<(sub Word:$a, (abs Word:$b)), (TWO $a, $b)>;
def : Pat<(srl Word:$a, ignored:$b), (SMALL $a, imm:$b)>;
def : Pat<(lonely Word:$a), (ONE $a)>;
