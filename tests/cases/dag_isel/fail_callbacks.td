// The table has one byte for the number of a node predicate.
// ARGS: -gen-dag-isel
// DIFFERS: the reference writes a table that does not compile.
include "inputs/machine.td"

def IMM : WithInteger;
foreach i = 0...256 in {
  def is#i : ImmLeaf<i32, "return Imm == "#i#";">;
  def : Pat<(shl Word:$a, !cast<ImmLeaf>("is"#i):$b), (IMM $a, imm:$b)>;
}

// EXPECTED
// err: fail_callbacks.td:8:7: error: the predicate number of 'is256' is 256, but LLVM's matcher table holds only 0 to 255 [too-many-callbacks]
// err:   def is#i : ImmLeaf<i32, "return Imm == "#i#";">;
// err:       ^
