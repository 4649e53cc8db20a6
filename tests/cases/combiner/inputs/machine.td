include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def TinyInstrInfo : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInstrInfo; }

def HasMul : Predicate<"Subtarget->hasMul()">;
def Always : Predicate<"">;

def G_TINY_SWAP : GenericInstruction {
  let Namespace = "Tiny";
  let OutOperandList = (outs type0:$dst);
  let InOperandList = (ins type0:$src, untyped_imm_0:$lanes);
  let hasSideEffects = 0;
}

let TargetPrefix = "tiny" in {
  def int_tiny_abs : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
  def int_tiny_clock : Intrinsic<[llvm_i32_ty], [], [IntrNoMem, IntrHasSideEffects]>;
  def int_tiny_vote : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrConvergent]>;
  def int_tiny_wait : Intrinsic<[], [llvm_i32_ty], [IntrHasSideEffects, IntrConvergent]>;
}

// A rule whose root is `$d`.
class Rule<dag from, dag to = (apply [{ change(); }])> : GICombineRule<(defs root:$d), from, to>;
class Pass<list<GICombine> rules> : GICombiner<"TinyCombiner", rules>;
// A pass with every `Rule` so far, in order of name.
class AllRules : Pass<!instances<Rule>()>;
