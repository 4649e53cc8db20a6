// ARGS: -gen-asm-matcher
include "inputs/base.td"

def Commented : AsmParserVariant { let CommentDelimiter = ";"; }
def Tiny : Parsed<[DefaultAsmParser], [Commented]>;
def A : Op<"{|only in the second}">;
def B : Op<"$r = 0", (outs Reg:$r)>;
def C : Op<"one\ntwo">;
def D : Op<"d ; remark">;
def E : Op<"e ${r:low}", (outs Reg:$r)>;
def F : Op<"f ${r", (outs Reg:$r)>;
def G : Op<"g \\">;

// EXPECTED
// err: fail_strings.td:6:5: error: an assembler cannot match 'A', whose assembly string is empty in variant 0; set isCodeGenOnly if it need not [unmatchable-syntax]
// err: def A : Op<"{|only in the second}">;
// err:     ^
// err: fail_strings.td:7:5: error: an assembler cannot match 'B', whose assembly string starts with '$r' and not with a mnemonic; set isCodeGenOnly if it need not [unmatchable-syntax]
// err: def B : Op<"$r = 0", (outs Reg:$r)>;
// err:     ^
// err: fail_strings.td:8:5: error: an assembler cannot match 'C', whose assembly string has several lines; set isCodeGenOnly if it need not [unmatchable-syntax]
// err: def C : Op<"one\ntwo">;
// err:     ^
// err: fail_strings.td:9:5: error: an assembler cannot match 'D', whose assembly string has ';', which starts a comment; set isCodeGenOnly if it need not [unmatchable-syntax]
// err: def D : Op<"d ; remark">;
// err:     ^
// err: fail_strings.td:10:5: error: an assembler cannot match 'E', whose assembly string has a modifier in '${r:low}'; set isCodeGenOnly if it need not [unmatchable-syntax]
// err: def E : Op<"e ${r:low}", (outs Reg:$r)>;
// err:     ^
// err: fail_strings.td:11:5: error: the assembly string of 'F' has a '${' without its '}' [bad-assembly-string]
// err: def F : Op<"f ${r", (outs Reg:$r)>;
// err:     ^
// err: fail_strings.td:12:5: error: the assembly string of 'G' has a '\' at its end [bad-assembly-string]
// err: def G : Op<"g \\">;
// err:     ^
