// ARGS: -gen-disassembler
// DIFFERS: the reference checks this only with assertions, if at all.
include "inputs/cisc.td"

def odd : Operand<i32>;
def i24imm : Operand<i32>;

def Crowded : X86Inst<0, Raw, (ins GR8:$a, GR8:$b, GR8:$c, GR8:$d, GR8:$e, GR8:$f, GR8:$g)>;
def Misplaced : X86Inst<1, FromMemory, (ins GR32:$a, GR32:$b)>;
def Missing : X86Inst<2, FromRegister, (ins GR32:$a, GR32:$b)>, Vex { let hasVEX_4V = true; }
def Scaled : X86Inst<3, MEMORY, (ins sibmem:$a)>, Evex { let CD8_Scale = 16; }
def TiedLate : X86Inst<4, FromRegister, (ins GR8:$a, GR8:$b, i8imm:$c, i8imm:$d, GR8:$e),
                       (outs GR8:$out)> {
  let Constraints = "$e = $out";
}
def Surplus : X86Inst<7, ToRegister, (ins GR8:$a, GR8:$b, i8imm:$c, i8imm:$d, i8imm:$e, i8imm:$f)>;
def Thrice : X86Inst<8, MEMORY, (ins i32mem:$a)>, Evex { let CD8_Scale = 3; }
def Unknown : X86Inst<5, Raw, (ins odd:$a)>;
def Unwieldy : X86Inst<6, Raw, (ins i24imm:$a)>;

// EXPECTED
// err: fail_operands.td:8:5: error: 'Crowded' has 7 operands, and the decoder takes 6 [undecodable-x86-operand]
// err: def Crowded : X86Inst<0, Raw, (ins GR8:$a, GR8:$b, GR8:$c, GR8:$d, GR8:$e, GR8:$f, GR8:$g)>;
// err:     ^
// err: fail_operands.td:9:5: error: 'Misplaced' has 'GR32:$b' where its form needs memory in ModR/M.r/m [misplaced-x86-operand]
// err: def Misplaced : X86Inst<1, FromMemory, (ins GR32:$a, GR32:$b)>;
// err:     ^
// err: fail_operands.td:10:5: error: 'Missing' has too few operands: its form also needs a register in ModR/M.r/m [missing-x86-operand]
// err: def Missing : X86Inst<2, FromRegister, (ins GR32:$a, GR32:$b)>, Vex { let hasVEX_4V = true; }
// err:     ^
// err: fail_operands.td:11:5: error: 'Scaled' scales its displacement by 16, which the decoder cannot do for 'sibmem' [undecodable-x86-operand]
// err: def Scaled : X86Inst<3, MEMORY, (ins sibmem:$a)>, Evex { let CD8_Scale = 16; }
// err:     ^
// err: fail_operands.td:16:5: error: the form of 'Surplus' has no place for '$e' [undecodable-x86-operand]
// err: def Surplus : X86Inst<7, ToRegister, (ins GR8:$a, GR8:$b, i8imm:$c, i8imm:$d, i8imm:$e, i8imm:$f)>;
// err:     ^
// err: fail_operands.td:17:5: error: 'Thrice' scales its displacement by 3, and the decoder takes only powers of two [undecodable-x86-operand]
// err: def Thrice : X86Inst<8, MEMORY, (ins i32mem:$a)>, Evex { let CD8_Scale = 3; }
// err:     ^
// err: fail_operands.td:12:5: error: 'TiedLate' ties an output to '$e', but the decoder can copy only the first 5 operands [undecodable-x86-operand]
// err: def TiedLate : X86Inst<4, FromRegister, (ins GR8:$a, GR8:$b, i8imm:$c, i8imm:$d, GR8:$e),
// err:     ^
// err: fail_operands.td:18:5: error: cannot tell what kind of operand 'odd:$a' of 'Unknown' is; X86's types say so by their names, such as 'GR32', 'VR128', 'i64mem' and 'i32i8imm' [unknown-x86-type]
// err: def Unknown : X86Inst<5, Raw, (ins odd:$a)>;
// err:     ^
// err: fail_operands.td:5:5: note: 'odd' is defined here
// err: def odd : Operand<i32>;
// err:     ^
// err: fail_operands.td:19:5: error: cannot tell what kind of operand 'i24imm:$a' of 'Unwieldy' is; X86's types say so by their names, such as 'GR32', 'VR128', 'i64mem' and 'i32i8imm' [unknown-x86-type]
// err: def Unwieldy : X86Inst<6, Raw, (ins i24imm:$a)>;
// err:     ^
// err: fail_operands.td:6:5: note: 'i24imm' is defined here
// err: def i24imm : Operand<i32>;
// err:     ^
