// Numbers that outgrow an opcode or a byte: of callbacks, registers, classes, indices and types.
// ARGS: -gen-dag-isel
// EXPECT: reference
include "inputs/machine.td"

let Namespace = "Finch" in
foreach i = 0...299 in def Z#i : Register<"z"#i>;
foreach i = 0...69 in {
  def Only#i : RegisterClass<"Finch", [i32], 32, (add !cast<Register>("Z"#!add(i, 230)))>;
  let Namespace = "Finch" in def part#i : SubRegIndex<1, i>;
}
def Huge : RegisterClass<"Finch", [v256f64], 512, (add Z0)>;

def ONE : Unary;
def TWO : Binary;
def IMM : WithInteger;
def HUGE : Unary<Huge>;
def WIDEN : Unary<Huge, Word>;

foreach i = 0...299 in
let Predicates = [Predicate<"level() == "#i>] in
def : Pat<(sub Word:$a, (i32 i)), (TWO $a, !cast<Register>("Z"#!add(230, !and(i, 63))))>;

foreach i = 0...9 in {
  def is#i : ImmLeaf<i32, "return Imm == "#i#";">;
  def form#i : ComplexPattern<i32, 1, "selectForm"#i>;
  def : Pat<(shl Word:$a, !cast<ImmLeaf>("is"#i):$b), (IMM $a, imm:$b)>;
  def : Pat<(i32 (ctpop !cast<ComplexPattern>("form"#i):$a)), (ONE Word:$a)>;
}

def : Pat<(i32 (ctlz Word:$a)), (COPY_TO_REGCLASS $a, Only9)>;
def : Pat<(i64 (anyext Word:$a)), (INSERT_SUBREG (i64 (IMPLICIT_DEF)), $a, low)>;
def : Pat<(i32 (sdiv Z299, Word:$a)), (ONE $a)>;
def : Pat<(fneg Huge:$a), (HUGE $a)>;
def : Pat<(v256f64 (splat_vector Word:$a)), (WIDEN $a)>;

// EXPECTED
