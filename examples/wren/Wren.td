// Wren: a small load/store machine with sixteen registers and 32-bit, little-endian instructions.

include "llvm/Target/Target.td"

def FeatureMul : SubtargetFeature<"mul", "HasMul", "true", "Multiply instructions">;
def HasMul : Predicate<"Subtarget->hasMul()">,
             AssemblerPredicate<(all_of FeatureMul), "multiply instructions">;

include "WrenRegisters.td"
include "WrenOperands.td"
include "WrenFormats.td"
include "WrenInstructions.td"
include "WrenPredicates.td"
include "WrenSchedule.td"
include "WrenAssembly.td"

// The generic instructions that take a pointer take it in a general register.
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def : ProcessorModel<"wren1", Wren1Model, []>;
def : ProcessorModel<"wren2", Wren2Model, [FeatureMul]>;

def WrenInstrInfo : InstrInfo;

def Wren : Target {
  let InstructionSet = WrenInstrInfo;
  let AssemblyParsers = [WrenParser];
  let AssemblyWriters = [WrenWriter];
  // Tablewright's commands read this. To LLVM's generators it is a field like any other.
  string InstEndian = "little";
}
