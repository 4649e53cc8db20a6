// ARGS: -gen-register-info
include "llvm/Target/Target.td"

def BankInfo : InstrInfo;
def Bank : Target { let InstructionSet = BankInfo; }
let Namespace = "Bank" in foreach i = 0...1 in def R#i : Register<"">;
def Lower : RegisterClass<"Bank", [i32], 32, (add R0)>;

// The includes of LLVM 22 lack this class.
class RegisterByHwMode<list<HwMode> modes, list<Register> choices>
    : HwModeSelect<modes, !size(choices)>, RegisterOperand<Lower> {
  list<Register> Objects = choices;
}
def Wide : HwMode<[]>;
def Stack : RegisterByHwMode<[DefaultMode, Wide], [R0, R1]>;

// EXPECTED
// err: fail_register_by_mode.td:15:5: error: in the mode 'Wide', 'Stack' is 'R1', which is not in 'Lower' [register-not-member]
// err: def Stack : RegisterByHwMode<[DefaultMode, Wide], [R0, R1]>;
// err:     ^
