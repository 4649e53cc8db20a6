// Every flag, operand role and constraint, implicit registers, and both kinds of deprecation.
// ARGS: -gen-instr-info
// EXPECT: reference
include "inputs/base.td"

def OldCore : SubtargetFeature<"old", "IsOld", "true", "">;
def condition : PredicateOperand<i32, (ops i32imm:$kind, Reg:$flags), (ops (i32 0), (i32 zero_reg))>;
def flagsOut : OptionalDefOperand<i32, (ops Reg), (ops (i32 zero_reg))>;
class BranchTargetOperand;
def label : Operand<OtherVT>, BranchTargetOperand { let OperandType = "OPERAND_PCREL"; }
def ownReg : RegisterOperand<Reg> {
  let OperandNamespace = "Tiny";
  let OperandType = "OPERAND_OWN";
}

def Roles : Op<(outs mem:$pair, Reg:$scratch, flagsOut:$s),
               (ins ownReg:$old, label:$to, condition:$if, unknown:$any, variable_ops)> {
  let Constraints = "$pair.base = $old,@earlyclobber $scratch";
  let Size = 6;
  let TSFlags{63} = 1;
  let TSFlags{3...0} = 5;
}
def Reads : Op<(outs), (ins)>, Deprecated<OldCore> { let Uses = [A0, A1]; }
def Writes : Op<(outs), (ins)>, ComplexDeprecationPredicate<"Write"> { let Defs = [A0, A1]; }
def Both : Op<(outs), (ins)> { let Uses = [A1]; let Defs = [A0]; }

let isPreISelOpcode = 1, isPseudo = 1, isMeta = 1, isReturn = 1, isEHScopeReturn = 1, isBranch = 1,
    isIndirectBranch = 1, isCompare = 1, isMoveImm = 1, isMoveReg = 1, isBitcast = 1, isAdd = 1,
    isTrap = 1, isSelect = 1, isBarrier = 1, hasDelaySlot = 1, isCall = 1, canFoldAsLoad = 1,
    mayLoad = 1, mayStore = 1, mayRaiseFPException = 1, isPredicable = 1,
    isConvertibleToThreeAddress = 1, isCommutable = 1, isTerminator = 1, isReMaterializable = 1,
    isNotDuplicable = 1, usesCustomInserter = 1, hasPostISelHook = 1, hasSideEffects = 1,
    isAsCheapAsAMove = 1, hasExtraSrcRegAllocReq = 1, isRegSequence = 1, isExtractSubreg = 1,
    isInsertSubreg = 1, isConvergent = 1, variadicOpsAreDefs = 1, isAuthenticated = 1 in
  def Everything : Op<(outs flagsOut:$s), (ins variable_ops)>;

// EXPECTED
