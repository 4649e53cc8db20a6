// A register that depends on the hardware mode, for the includes of LLVM 22, which lack its class.
include "../inputs/printed.td"

class RegisterByHwMode<RegisterClassLike within, list<HwMode> modes, list<Register> choices>
    : HwModeSelect<modes, !size(choices)>, RegisterOperand<within> {
  list<Register> Objects = choices;
}
def Top : RegisterByHwMode<ByMode, [DefaultMode, Wide], [R1, R3]>;

def Push : Op<(outs), (ins ByMode:$a), "push $a">;
def : InstAlias<"dup", (Push Top)>;
