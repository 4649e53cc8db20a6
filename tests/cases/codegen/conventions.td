// ARGS: -gen-callingconv
// SHOW: _ArgRegs
// Every kind of step. The lists of registers leave out shadowed ones and those of a delegate.
include "../registers/inputs/bank.td"

foreach i = 0...3 in def R#i : Reg;
def lo : Index<32>;
def hi : Index<32, 32>;
def Pairs : RegisterTuples<[lo, hi], [(add R0, R2), (add R1, R3)]>;
def Words : Class<i32, (sequence "R%u", 0, 3)>;

def ByHand : CustomCallingConv;
def CC_9 : CallingConv<[
  CCIfType<[i8, i16], CCPromoteToType<i32>>,
  CCIfType<[f16], CCPromoteToType<f32>>,
  CCIfInReg<CCIfType<[i32], CCPromoteToUpperBitsInType<i64>>>,
  CCIfType<[v2i16], CCBitConvertToType<i32>>,
  CCIfType<[i128], CCPassIndirect<i32>>,
  CCIfType<[i64], CCTruncToType<i32>>,
  CCIfSwiftSelf<CCAssignToReg<[R3]>>,
  CCIfNest<CCIfSwiftError<CCAssignToReg<[R2]>>>,
  CCAssignToRegTuple<["R0_R1", "R2_R3"]>,
  CCAssignToRegAndStack<[R1, R0], 4, 0>
]>;
let Entry = true in def CC_10 : CallingConv<[
  CCIfByVal<CCPassByVal<4, 8>>,
  CCIfSplit<CCCustom<"splitPair">>,
  CCIfVarArg<CCAssignToRegWithShadow<[R0], [R1]>>,
  CCAssignToRegWithShadow<[R0, R2], [R1, R3]>,
  CCDelegateTo<CC_9>,
  CCDelegateTo<ByHand>,
  CCIfSRet<CCAssignToStackWithShadow<8, 8, [R3]>>,
  CCAssignToStack<0, 4>
]>;

// EXPECTED
// out: const MCRegister CC_10_ArgRegs[] = {0};
// out: const MCRegister CC_9_ArgRegs[] = {Bank::R0, Bank::R0_R1, Bank::R1, Bank::R2, Bank::R2_R3};
// out: const MCRegister CC_9_Swift_ArgRegs[] = {Bank::R3};
