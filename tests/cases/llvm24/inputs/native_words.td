// A machine whose words are as wide as its mode says.
include "../dag_isel/inputs/machine.td"

def Wide : HwMode<[HasWide]>;
def NativeVT : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Native : RegisterClass<"Finch", [NativeVT], 32, (sequence "X%u", 0, 3)> { let Size = 64; }
def native_imm : Operand<NativeVT>;
