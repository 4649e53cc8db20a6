// A target that is called X86 gets X86's table, which goes by names.
// COMMAND: snippets $FILE
#define OWN_TARGET
include "inputs/chain.td"

def X86 : Target { let InstructionSet = InstrInfo<>; }
let Namespace = "Chain" in
  foreach name = ["RAX", "RBX", "RSI", "RSP", "R16", "EFLAGS", "MXCSR", "FS", "K1"] in
    def name : Register<name>;
def GR64 : RegisterClass<"Chain", [i64], 64, (add RAX, RSP, R16, RBX, RSI)>;
def Segment : RegisterClass<"Chain", [i16], 16, (add FS)>;
def VK8WM : RegisterClass<"Chain", [i8], 8, (add K1)>;
def i64mem : Operand<i64> { let MIOperandInfo = (ops GR64, i8imm, GR64, i32imm, Segment); }
def ccode : Operand<i8>;
def Not64BitMode : Predicate<"">;

class Unary : Op<(outs GR64:$d), (ins GR64:$a)>;
def AAA : Unary { let Predicates = [Not64BitMode]; }
def RDMSR : Unary;
def SYSCALL : Unary;
def PUSH64r : Unary { let Defs = [RSP]; }

// RAX is the last resort, and RSP and R16 are never chosen.
def ANDN64rr : Op<(outs GR64:$d), (ins GR64:$a, GR64:$b, i32imm:$n)>;
def SHLD64 : Op<(outs GR64:$d), (ins GR64:$a, GR64:$b, GR64:$c, GR64:$e)>;
// No chain runs through the control register, or through a register that is only said to change.
def VSQRT : Op<(outs Float:$d), (ins Float:$a)> { let Uses = [MXCSR]; let Defs = [MXCSR]; }
def CQO : Op<(outs), (ins)> { let Uses = [RAX]; let Defs = [RAX]; }

// SETCCr is preferred although it is not the simplest, and LAHF is barred.
def CMP64rr : Op<(outs), (ins GR64:$a, GR64:$b)> { let Defs = [EFLAGS]; }
let Uses = [EFLAGS] in {
  def SETCCr : Op<(outs GR64:$d), (ins ccode:$when)>;
  def SETB : Op<(outs GR64:$d), (ins)>;
  def LAHF : Op<(outs GR64:$d), (ins)>;
}

// Only a pointer goes to the base, and a path from a mask comes last.
let mayLoad = true in {
  def MOV64rm : Op<(outs GR64:$d), (ins i64mem:$at)>;
  def POPCNT64rm : Op<(outs GR64:$d), (ins i64mem:$at)>;
  def KMOVBkm : Op<(outs VK8WM:$d), (ins i64mem:$at)>;
}
def MOV64mrk : Op<(outs), (ins i64mem:$at, VK8WM:$mask, GR64:$a)> { let mayStore = true; }
def LEA64r : Op<(outs GR64:$d), (ins i64mem:$at)>;

// EXPECTED
// out: opcode      strategy         path          instructions
// out: ANDN64rr    same-register    $a -> $d      ANDN64rr RSI RSI RBX i_0x12345
// out: CMP64rr     pair             $a -> EFLAGS  CMP64rr RBX RSI; SETCCr RBX i_0x2
// out: CMP64rr     pair             $a -> EFLAGS  CMP64rr RBX RSI; SETB RBX
// out: LAHF        pair             EFLAGS -> $d  LAHF RBX; CMP64rr RBX RSI
// out: LEA64r      same-register    $at.0 -> $d   LEA64r RSI RSI i_0x1 RBX i_0x0 %noreg
// out: MOV64mrk    store-then-load  $a -> memory  MOV64mrk RSI i_0x1 %noreg i_0x0 %noreg K1 RBX; MOV64rm RBX RSI i_0x1 %noreg i_0x0 %noreg
// out: MOV64rm     load-to-address  $at.0 -> $d   MOV64rm RBX RBX i_0x1 %noreg i_0x0 %noreg
// out: POPCNT64rm  load-to-address  $at.2 -> $d   POPCNT64rm RSI RBX i_0x1 RSI i_0x0 %noreg
// out: SETB        pair             EFLAGS -> $d  SETB RSI; CMP64rr RSI RBX
// out: SETCCr      pair             EFLAGS -> $d  SETCCr RBX i_0x2; CMP64rr RBX RSI
// out: SHLD64      same-register    $a -> $d      SHLD64 RBX RBX RSI RAX RSI
// out: VSQRT       same-register    $a -> $d      VSQRT F0 F0
// out:
// out: same-register    an output and an input are given overlapping registers
// out: pair             a partner carries the result back to an input
// out: load-to-address  the result of the load feeds its own address
// out: store-then-load  a load of the same place brings the stored value back
// err: AAA: no snippet: it needs another mode of the processor
// err: CQO: no snippet: it has no output that a chain can run through
// err: KMOVBkm: no snippet: no partner carries a result back to an input
// err: PUSH64r: no snippet: it needs a reserved or forbidden register
// err: RDMSR: no snippet: it is privileged
// err: SYSCALL: no snippet: it would upset the process that runs it
// err: 12 snippets for 11 of 17 opcodes
// err:       1  other-mode: it needs another mode of the processor
// err:       1  privileged: it is privileged
// err:       1  unsafe: it would upset the process that runs it
// err:       1  reserved-register: it needs a reserved or forbidden register
// err:       1  no-output: it has no output that a chain can run through
// err:       1  no-partner: no partner carries a result back to an input
