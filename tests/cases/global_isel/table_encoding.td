// Fields of every width, the order of types and of sets of features.
// ARGS: -gen-global-isel
// EXPECT: reference
include "inputs/table_target.td"

def Zebra : Predicate<"Subtarget->isZebra()">;
def Always : Predicate<"">;
def Small : Predicate<"isSmall(MF)"> { let RecomputePerFunction = true; }

def ADDI : WithImmediate<Longs, i64imm>;
foreach value = [-129, -128, -1, 127, 128, 0x7fffffffffffffff] in
  def : Pat<(add i64:$a, value), (ADDI $a, !sub(0, value))>;

def LOAD : Op<(outs Words:$d), (ins Longs:$p)> { let mayLoad = true; }
def far_load : PatFrag<(ops node:$p), (load node:$p)> {
  let IsLoad = true;
  let AddressSpaces = [1, 127];
}
def : Pat<(i32 (far_load i64:$p)), (LOAD $p)>;

def NEGV : Unary<Vectors>;
def NEGX : Unary<Longs>;
def far : PtrValueType<i64, 5>;
let Predicates = [Small, Zebra] in def : Pat<(abs nxv2i32:$a), (NEGV $a)>;
let Predicates = [Zebra, Always] in def : Pat<(abs v4i32:$a), (NEGV $a)>;
let Predicates = [Small] in def : Pat<(abs v2i64:$a), (NEGV $a)>;
def : Pat<(abs i64:$a), (NEGX $a)>;
def : Pat<(far (add far:$a, (i64 2))), (ADDI $a, 2)>;

// EXPECTED
