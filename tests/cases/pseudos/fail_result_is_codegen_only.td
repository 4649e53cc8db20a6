// The result must be a real instruction.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Twin : Op<(outs), (ins)> { let isCodeGenOnly = true; }
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Twin)>;

// EXPECTED
// err: fail_result_is_codegen_only.td:6:5: error: 'Bad' expands to 'Twin', which is no real instruction: it is 'isCodeGenOnly' [result-is-codegen-only]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Twin)>;
// err:     ^
// err: fail_result_is_codegen_only.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Twin)>;
// err:           ^
