include "../stand_in.td"
def AArch64 : StandIn;

def far : Hooked<encoder = "getBranchTargetOpValue", printer = "printAlignedLabel">;
def near : Hooked<"DecodePCRelLabel19", printer = "printAlignedLabel">;
def adrplabel : Hooked<encoder = "getAdrLabelOpValue", printer = "printAdrAdrpLabel">;
def addend : Hooked<encoder = "getAddSubImmOpValue", printer = "printAddSubImm">;
def doublewords : Hooked<printer = "printUImm12Offset<8>">;

class Far<bits<32> word> : Patched<(ins far:$addr), word> {
  bits<26> addr;
  let Inst{25...0} = addr;
}
def B : Far<0x14000000>;
def BL : Far<0x94000000>;
def Bcc : Patched<(ins near:$target), 0x54000000> { bits<19> target; let Inst{23...5} = target; }
def ADRP : Patched<(ins adrplabel:$label), 0x90000000> {
  bits<21> label;
  let Inst{23...5, 30, 29} = label;
}
def ADDXri : Patched<(ins addend:$imm), 0x91000000> { bits<14> imm; let Inst{23...10} = imm; }
def LDRXui : Patched<(ins doublewords:$offset), 0xf9400000> {
  bits<12> offset;
  let Inst{21...10} = offset;
}
