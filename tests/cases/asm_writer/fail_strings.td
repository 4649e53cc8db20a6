// ARGS: -gen-asm-writer
include "../inputs/printed.td"

def Bad1 : Op<(outs Reg:$d), (ins), "op $e">;
def Bad2 : Op<(outs), (ins (mem $base, $offset):$m), "op $base">;
def Bad3 : Op<(outs Reg:$d), (ins), "op ${d">;
def Bad4 : Op<(outs), (ins), "op \\q">;

def Abi : RegAltNameIndex;
def SP : Register<"sp"> { let RegAltNameIndices = [Abi]; }

// EXPECTED
// err: fail_strings.td:4:5: error: the assembly string of 'Bad1' has '$e', which is no operand; its operands are $d [bad-assembly-string]
// err: def Bad1 : Op<(outs Reg:$d), (ins), "op $e">;
// err:     ^
// err: fail_strings.td:5:5: error: the assembly string of 'Bad2' has '$base', which is a part of '$m'; only a whole operand can be printed [printed-sub-operand]
// err: def Bad2 : Op<(outs), (ins (mem $base, $offset):$m), "op $base">;
// err:     ^
// err: fail_strings.td:6:5: error: the assembly string of 'Bad3' has a '${' without its '}' [bad-assembly-string]
// err: def Bad3 : Op<(outs Reg:$d), (ins), "op ${d">;
// err:     ^
// err: fail_strings.td:7:5: error: the assembly string of 'Bad4' has a '\' before none of n, t, $, {, |, } and \ [bad-assembly-string]
// err: def Bad4 : Op<(outs), (ins), "op \\q">;
// err:     ^
// err: fail_strings.td:10:5: error: 'SP' lists 'Abi' in 'RegAltNameIndices', but its 'AltNames' has no name at that place [alternative-name-missing]
// err: def SP : Register<"sp"> { let RegAltNameIndices = [Abi]; }
// err:     ^
