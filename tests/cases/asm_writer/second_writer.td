// Another variant, no subtarget and so no tests of features, and registers with further names.
// ARGS: -gen-asm-writer -asmwriternum=1 -long-string-literals=false
// SHOW: switch (AltIdx)
// SHOW: Conds[] =
include "../inputs/printed.td"

let Namespace = "Ink" in {
  def Abi : RegAltNameIndex;
  def Short : RegAltNameIndex { let FallbackRegAltNameIndex = Abi; }
  let RegAltNameIndices = [Short, Abi] in def SP : Register<"r4", ["s", "sp"]>;
  let RegAltNameIndices = [Abi] in def LR : Register<"", ["link"]>;
  def first : SubRegIndex<32>;
  def second : SubRegIndex<32, 32>;
}
def Pairs : RegisterTuples<[first, second], [(add R0, SP), (add R1, LR)]>;

def : InstAlias<"{twice|double} $d, $a", (Add Reg:$d, Reg:$a, Reg:$a)>,
      Requires<[Needs<(all_of FeatureA)>]>;

// EXPECTED
// out:   switch (AltIdx) {
// out:   default: llvm_unreachable("no set of names has this number");
// out:   case Ink::Abi:
// out:     assert(*(AsmStrsAbi + RegAsmOffsetAbi[RegNo - 1]) && "the register has no such name");
// out:     return AsmStrsAbi + RegAsmOffsetAbi[RegNo - 1];
// out:   case Ink::NoRegAltName:
// out:     assert(*(AsmStrsNoRegAltName + RegAsmOffsetNoRegAltName[RegNo - 1]) && "the register has no such name");
// out:     return AsmStrsNoRegAltName + RegAsmOffsetNoRegAltName[RegNo - 1];
// out:   case Ink::Short:
// out:     if (!*(AsmStrsShort + RegAsmOffsetShort[RegNo - 1])) return getRegisterName(RegNo, Ink::Abi);
// out:     return AsmStrsShort + RegAsmOffsetShort[RegNo - 1];
// out:   }
// out: }
// out:   static const AliasPatternCond Conds[] = {
// out:     // Pattern 0, for Add
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_TiedReg, 1},
// out:   };
