// What a result can be made of, and nodes with several results.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def pair : Node<"PAIR", 2, 1, [], [SDTCisVT<0, i32>, SDTCisVT<2, i32>]>;
def triple : Node<"TRIPLE", 3, 0, [], [SDTCisVT<0, i32>, SDTCisVT<1, i32>, SDTCisVT<2, i32>]>;
def always : OperandWithDefaultOps<i32, (ops (i32 14), (i16 zero_reg))> {
  let MIOperandInfo = (ops i32imm, Status);
}
def carry : OperandWithDefaultOps<i32, (ops (i32 0))>;
def merged : OperandWithDefaultOps<i32, (ops (i32 undef_tied_input))>;

def NUMBERS : Op<(outs Word:$d), (ins i1imm:$a, i8imm:$b, i16imm:$c, i64imm:$e)>;
def GUARDED : Op<(outs Word:$d), (ins always:$when, Word:$a, merged:$old, carry:$c)>;
def TWO : Binary;
def SPLIT : Op<(outs Word:$d, Float:$e), (ins Word:$a)>;
def HALVE : Op<(outs Word:$d, Long:$e), (ins Word:$a)>;
def SWAPPED : Op<(outs Word:$r, Word:$q), (ins Word:$a, Word:$b),
                 [(set Word:$q, Word:$r, (udivrem Word:$a, Word:$b))]>;
def THREE : Op<(outs Word:$a, Word:$b, Word:$c), (ins), [(set Word:$a, Word:$b, Word:$c, (triple))]>;

def : Pat<(i32 undef), (NUMBERS 1, 255, 64, -65)>;
def : Pat<(i32 (ctlz Word:$a)), (GUARDED $a)>;
def : Pat<(i32 (cttz Word:$a)), (TWO (SPLIT $a), ACC)>;
def : Pat<(i32 (bitconvert Float:$a)), (COPY_TO_REGCLASS $a, Word)>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG $a, low)>;
def : Pat<(i64 (anyext Word:$a)), (REG_SEQUENCE Long, $a, low)>;
def : Pat<(i32 (freeze Word:$a)), (i32 Word:$a)>;
// Only the second result tells these two apart.
def : Pat<(pair Word:$a), (SPLIT $a)>;
def : Pat<(pair Word:$a), (HALVE $a)>;
