// ARGS: -gen-asm-matcher
// DIFFERS: the reference's numbers wrap around, and its matcher builds wrong operands.
include "inputs/base.td"

def Tiny : Parsed;
def SET : Op<"set $n", (outs), (ins i32imm:$n)>;
foreach n = 1000...1255 in
  def Set#n : InstAlias<"set"#n, (SET n)>;

// EXPECTED
// err: fail_too_many_converters.td:8:7: error: with 'Set1252' there are more than 256 render methods and fixed operands, which a byte must tell apart [matcher-too-large]
// err:   def Set#n : InstAlias<"set"#n, (SET n)>;
// err:       ^
