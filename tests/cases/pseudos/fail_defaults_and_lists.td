// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference has no defaults and no lists of results.
include "inputs/conditional.td"

def computed : OperandWithDefaultOps<i32, (ops (i32 (IMPLICIT_DEF)))>;
def ODD : Op<(outs), (ins computed:$x)>;

def A : Macro<(outs Reg:$r), (ins)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r)>;
def B : Macro<(outs Reg:$r), (ins condition:$c)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r, condition:$c)>;
def C : Macro<(outs), (ins)>, PseudoInstExpansion<(ODD)>;
def D : Macro<(outs), (ins)>, PseudoInstExpansion<(PUSH)>, PseudoInstExpansions<[]>;
def E : Macro<(outs), (ins)>, PseudoInstExpansions<[(PUSH), (A), ?]>;

// EXPECTED
// err: fail_defaults_and_lists.td:8:5: error: 'A' gives 'ADDI' the wrong number of operands: 2, where it takes 5 (Reg:$d, Reg:$s, i32imm:$n, optional condition:$c, optional sets_flags:$f) [result-operand-count]
// err: def A : Macro<(outs Reg:$r), (ins)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r)>;
// err:     ^
// err: fail_defaults_and_lists.td:8:38: note: the result was set here
// err: def A : Macro<(outs Reg:$r), (ins)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r)>;
// err:                                      ^
// err: fail_defaults_and_lists.td:9:5: error: 'B' gives a 'condition' for '$n' of 'ADDI', which takes a 'i32imm' [result-operand-type]
// err: def B : Macro<(outs Reg:$r), (ins condition:$c)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r, condition:$c)>;
// err:     ^
// err: fail_defaults_and_lists.td:9:51: note: the result was set here
// err: def B : Macro<(outs Reg:$r), (ins condition:$c)>, PseudoInstExpansion<(ADDI Reg:$r, Reg:$r, condition:$c)>;
// err:                                                   ^
// err: fail_defaults_and_lists.td:10:5: error: 'C' leaves out '$x' of 'ODD', whose default is not a number or a register for each of its 1 machine operands [result-bad-default]
// err: def C : Macro<(outs), (ins)>, PseudoInstExpansion<(ODD)>;
// err:     ^
// err: fail_defaults_and_lists.td:10:31: note: the result was set here
// err: def C : Macro<(outs), (ins)>, PseudoInstExpansion<(ODD)>;
// err:                               ^
// err: fail_defaults_and_lists.td:5:16: note: the default was set here
// err: def computed : OperandWithDefaultOps<i32, (ops (i32 (IMPLICIT_DEF)))>;
// err:                ^
// err: fail_defaults_and_lists.td:11:5: error: 'D' has both one result and a list of results [two-expansions]
// err: def D : Macro<(outs), (ins)>, PseudoInstExpansion<(PUSH)>, PseudoInstExpansions<[]>;
// err:     ^
// err: fail_defaults_and_lists.td:12:5: error: 'E' expands to 'A', which is itself a pseudo [result-is-pseudo]
// err: def E : Macro<(outs), (ins)>, PseudoInstExpansions<[(PUSH), (A), ?]>;
// err:     ^
// err: fail_defaults_and_lists.td:12:31: note: the result was set here
// err: def E : Macro<(outs), (ins)>, PseudoInstExpansions<[(PUSH), (A), ?]>;
// err:                               ^
// err: fail_defaults_and_lists.td:12:5: error: 'E' expands to ?, which is not a dag [result-not-a-dag]
// err: def E : Macro<(outs), (ins)>, PseudoInstExpansions<[(PUSH), (A), ?]>;
// err:     ^
// err: fail_defaults_and_lists.td:12:31: note: the result was set here
// err: def E : Macro<(outs), (ins)>, PseudoInstExpansions<[(PUSH), (A), ?]>;
// err:                               ^
