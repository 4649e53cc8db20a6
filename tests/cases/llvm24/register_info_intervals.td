// ARGS: -gen-register-info
// SHOW: RegUnitRoots[][2] =
// SHOW: RegUnitIntervals[][2] =
// SHOW: getStack(unsigned HwMode) {
// R1 and R2 swap units, so that those of R9 are consecutive.
// DIFFERS: the reference renumbers each register's units, but leaves their roots and weights behind.
include "llvm/Target/Target.td"

def BankInfo : InstrInfo;
def Bank : Target {
  let InstructionSet = BankInfo;
  bit RegistersAreIntervals = true;
}

let Namespace = "Bank" in {
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  foreach i = 0...2 in def R#i : Register<"">;
  def R9 : RegisterWithSubRegs<"even", [R0, R2]> { let SubRegIndices = [lo, hi]; }
}
def Words : RegisterClass<"Bank", [i32], 32, (add R0, R1, R2)>;

// The includes of LLVM 22 lack this class.
class RegisterByHwMode<list<HwMode> modes, list<Register> choices>
    : HwModeSelect<modes, !size(choices)>, RegisterOperand<Words> {
  list<Register> Objects = choices;
}
def Wide : HwMode<[]>;
def Stack : RegisterByHwMode<[DefaultMode, Wide], [R0, R2]>;

// EXPECTED
// out: extern const MCPhysReg BankRegUnitRoots[][2] = {
// out:   { Bank::R0 },
// out:   { Bank::R2 },
// out:   { Bank::R1 },
// out: };
// out: extern const unsigned BankRegUnitIntervals[][2] = {
// out:   { 0, 0 },
// out:   { 0, 1 },
// out:   { 2, 3 },
// out:   { 1, 2 },
// out:   { 0, 2 },
// out: };
// out: LLVM_READONLY MCRegister getStack(unsigned HwMode) {
// out:   switch (HwMode) {
// out:     case 0: return Bank::R0; // DefaultMode
// out:     case 1: return Bank::R2; // Wide
// out:     default: llvm_unreachable("no register is given for this mode");
// out:   }
// out: }
