// A pattern is left to SelectionDAG if a call could not say all of it. Only the last here is used.
// ARGS: -gen-fast-isel
// DIFFERS: the reference uses them all, and drops a comparison, a transform or an operand.
// SHOW: fastEmitInst_
include "../dag_isel/inputs/machine.td"

def TWO : Binary;
def SET : Op<(outs Word:$d), (ins i32imm:$a)>;
def PAIR : Op<(outs Long:$d), (ins i64imm:$a, i32imm:$b)>;
def negated : SDNodeXForm<imm, "return negate(N);">;

def : Pat<(sub Word:$a, Word:$a), (TWO $a, $a)>;
def : Pat<(i32 imm:$a), (SET (negated imm:$a))>;
def : Pat<(i64 imm:$a), (PAIR imm:$a, 1)>;
def : Pat<(udiv Word:$a, Word:$b), (TWO $a, $b)>;

// EXPECTED
// out:   return fastEmitInst_rr(Finch::TWO, &Finch::WordRegClass, Op0, Op1);
// out: }
