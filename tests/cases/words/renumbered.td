// Registers whose numbers in a word are not their `HWEncoding`s.
// COMMAND: encode $FILE Move rd=r17 rs=3 -D HEXAGON
// COMMAND: encode $FILE Move rd=r17 rs=r3 -D LANAI
include "llvm/Target/Target.td"

def Info : InstrInfo;
#ifdef HEXAGON
def Hexagon : Target { let InstructionSet = Info; }
#else
def Lanai : Target { let InstructionSet = Info; }
#endif

foreach i = [3, 17] in
  def R#i : Register<"r"#i> { let HWEncoding = i; bits<5> Num = !add(i, 1); }
def GeneralSubRegs : RegisterClass<"Any", [i32], 32, (add R3, R17)>;

def Move : Instruction {
  let OutOperandList = (outs GeneralSubRegs:$rd);
  let InOperandList = (ins GeneralSubRegs:$rs);
  bits<8> rd;
  bits<8> rs;
  bits<16> Inst = {rd, rs};
#ifdef HEXAGON
  bit isNewValue = true;
  bits<3> opNewValue = 1;
#endif
}

// EXPECTED
// out: $ encode $FILE Move rd=r17 rs=3 -D HEXAGON
// out: Move
// out:   word 0x0903, bytes [0x03,0x09]
// out:     rd=9  r17
// out:     rs=3  raw
// out: $ encode $FILE Move rd=r17 rs=r3 -D LANAI
// out: Move
// out:   word 0x1204, bytes [0x12,0x04]
// out:     rd=18  r17
// out:     rs=4   r3
