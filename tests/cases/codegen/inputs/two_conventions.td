include "../subtarget/inputs/cores.td"

def Spare : Register<"spare">;
def Spares : RegisterClass<"Toy", [i32], 32, (add Spare)>;
def Inner : CallingConv<[CCIfType<[i32], CCAssignToReg<[Spare]>>]>;
def Outer : CallingConv<[CCDelegateTo<Inner>]>;
