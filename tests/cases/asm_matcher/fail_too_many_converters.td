// ARGS: -gen-asm-matcher
// DIFFERS: the reference's numbers wrap around, and its matcher builds wrong operands.
include "inputs/base.td"

def Tiny : Parsed;
def SET : Op<"set $n", (outs), (ins i32imm:$n)>;
foreach n = 1000...1255 in
  def Set#n : InstAlias<"set"#n, (SET n)>;

// EXPECTED
// err: fail_too_many_converters.td:8:7: error: the number of a render method or fixed operand of 'Set1252' is 256, but LLVM's conversion table holds only 0 to 255 [matcher-too-large]
// err:   def Set#n : InstAlias<"set"#n, (SET n)>;
// err:       ^
