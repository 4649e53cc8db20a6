include "../stand_in.td"
def RISCV : StandIn;

foreach n = [12, 13, 21] in
  def distance # n
      : Hooked<"decodeSImmOperandAndLslN<" # n # ", 1>", printer = "printBranchOperand">;
def low : Hooked<"decodeSImmOperand<12>">;
def high : Hooked<"decodeUImmOperand<20>">;

def BEQ : Patched<(ins distance13:$imm12), 0x63> {
  bits<12> imm12;
  let Inst{31, 7, 30...25, 11...8} = imm12;
}
def JAL : Patched<(ins distance21:$imm20), 0x6f> {
  bits<20> imm20;
  let Inst{31, 19...12, 20, 30...21} = imm20;
}
def C_J : Patched<(ins distance12:$offset), 0xa001, size = 2> {
  bits<11> offset;
  let Inst{12, 8, 10, 9, 6, 7, 2, 11, 5...3} = offset;
}
def LUI : Patched<(ins high:$imm20), 0x37> { bits<20> imm20; let Inst{31...12} = imm20; }
def SW : Patched<(ins low:$imm12), 0x2023> { bits<12> imm12; let Inst{31...25, 11...7} = imm12; }
