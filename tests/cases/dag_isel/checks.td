// Each check that a pattern can make, at a child and at the node itself.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def ONE : Unary;
def LONG : Unary<Long>;
def TWO : Binary;
def ONES : Op<(outs Vector:$d), (ins)>;
def ZERO : Op<(outs Word:$d), (ins)>;

def : Pat<(i32 0), (ZERO)>;
def : Pat<(sub Word:$a, Word:$a), (ZERO)>;
def : Pat<(sub Word:$a, -65), (ONE $a)>;
def : Pat<(and Word:$a, 255), (ONE $a)>;
// One bit is compared as any other number is, and so is one bit in the low half.
def : Pat<(and Word:$a, 256), (ONE $a)>;
def : Pat<(and Long:$a, 0x300000001), (LONG $a)>;
def : Pat<(ctpop (or Word:$a, -2)), (i32 (ONE $a))>;
def : Pat<(sext_inreg Word:$a, i16), (ONE $a)>;
def : Pat<(i32 (setcc Word:$a, Word:$b, SETLT)), (TWO $a, $b)>;
def : Pat<(selectcc Word:$a, Word:$b, Word:$b, Word:$a, SETGT), (TWO $a, $b)>;
def : Pat<(v4i32 immAllOnesV), (ONES)>;
def : Pat<(v4i32 immAllZerosV), (ONES)>;
def : Pat<(nxv4i32 immAllZerosV), (ONES)>;
let Predicates = [HasWide, HasFast] in
def : Pat<(udiv Word:$a, Word:$b), (TWO $a, $b)>;
