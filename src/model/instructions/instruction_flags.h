#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tablewright {

/// The one-bit fields of class `Instruction`.
enum class InstructionFlag : std::uint8_t {
  kIsPseudo,
  kIsCodeGenOnly,
  kIsMeta,
  kIsPreISelOpcode,
  kIsReturn,
  kIsEHScopeReturn,
  kIsBranch,
  kIsIndirectBranch,
  kIsCall,
  kIsBarrier,
  kIsTerminator,
  kIsTrap,
  kHasDelaySlot,
  kIsCompare,
  kIsMoveImm,
  kIsMoveReg,
  kIsBitcast,
  kIsSelect,
  kIsAdd,
  kMayLoad,
  kMayStore,
  kHasSideEffects,
  kMayRaiseFPException,
  kCanFoldAsLoad,
  kIsPredicable,
  kIsUnpredicable,
  kIsCommutable,
  kIsConvertibleToThreeAddress,
  kIsReMaterializable,
  kIsAsCheapAsAMove,
  kIsNotDuplicable,
  kIsConvergent,
  kIsAuthenticated,
  kIsRegSequence,
  kIsExtractSubreg,
  kIsInsertSubreg,
  kUsesCustomInserter,
  kHasPostISelHook,
  kHasCtrlDep,
  kHasExtraSrcRegAllocReq,
  kHasExtraDefRegAllocReq,
  kHasNoSchedulingInfo,
  kFastISelShouldIgnore,
  kVariadicOpsAreDefs,
};

struct InstructionFlagField {
  InstructionFlag flag;
  std::string_view name;
  /// Whether `?` leaves it to be inferred from the instruction's patterns.
  bool may_be_unset = false;
};

constexpr auto kInstructionFlagFields = std::to_array<InstructionFlagField>({
    {InstructionFlag::kIsPseudo, "isPseudo"},
    {InstructionFlag::kIsCodeGenOnly, "isCodeGenOnly"},
    {InstructionFlag::kIsMeta, "isMeta"},
    {InstructionFlag::kIsPreISelOpcode, "isPreISelOpcode"},
    {InstructionFlag::kIsReturn, "isReturn"},
    {InstructionFlag::kIsEHScopeReturn, "isEHScopeReturn"},
    {InstructionFlag::kIsBranch, "isBranch"},
    {InstructionFlag::kIsIndirectBranch, "isIndirectBranch"},
    {InstructionFlag::kIsCall, "isCall"},
    {InstructionFlag::kIsBarrier, "isBarrier"},
    {InstructionFlag::kIsTerminator, "isTerminator"},
    {InstructionFlag::kIsTrap, "isTrap"},
    {InstructionFlag::kHasDelaySlot, "hasDelaySlot"},
    {InstructionFlag::kIsCompare, "isCompare"},
    {InstructionFlag::kIsMoveImm, "isMoveImm"},
    {InstructionFlag::kIsMoveReg, "isMoveReg"},
    {InstructionFlag::kIsBitcast, "isBitcast"},
    {InstructionFlag::kIsSelect, "isSelect"},
    {InstructionFlag::kIsAdd, "isAdd"},
    {InstructionFlag::kMayLoad, "mayLoad", true},
    {InstructionFlag::kMayStore, "mayStore", true},
    {InstructionFlag::kHasSideEffects, "hasSideEffects", true},
    {InstructionFlag::kMayRaiseFPException, "mayRaiseFPException"},
    {InstructionFlag::kCanFoldAsLoad, "canFoldAsLoad"},
    {InstructionFlag::kIsPredicable, "isPredicable"},
    {InstructionFlag::kIsUnpredicable, "isUnpredicable"},
    {InstructionFlag::kIsCommutable, "isCommutable"},
    {InstructionFlag::kIsConvertibleToThreeAddress, "isConvertibleToThreeAddress"},
    {InstructionFlag::kIsReMaterializable, "isReMaterializable"},
    {InstructionFlag::kIsAsCheapAsAMove, "isAsCheapAsAMove"},
    {InstructionFlag::kIsNotDuplicable, "isNotDuplicable"},
    {InstructionFlag::kIsConvergent, "isConvergent"},
    {InstructionFlag::kIsAuthenticated, "isAuthenticated"},
    {InstructionFlag::kIsRegSequence, "isRegSequence"},
    {InstructionFlag::kIsExtractSubreg, "isExtractSubreg"},
    {InstructionFlag::kIsInsertSubreg, "isInsertSubreg"},
    {InstructionFlag::kUsesCustomInserter, "usesCustomInserter"},
    {InstructionFlag::kHasPostISelHook, "hasPostISelHook"},
    {InstructionFlag::kHasCtrlDep, "hasCtrlDep"},
    {InstructionFlag::kHasExtraSrcRegAllocReq, "hasExtraSrcRegAllocReq"},
    {InstructionFlag::kHasExtraDefRegAllocReq, "hasExtraDefRegAllocReq"},
    {InstructionFlag::kHasNoSchedulingInfo, "hasNoSchedulingInfo"},
    {InstructionFlag::kFastISelShouldIgnore, "FastISelShouldIgnore"},
    {InstructionFlag::kVariadicOpsAreDefs, "variadicOpsAreDefs"},
});

class InstructionFlags {
 public:
  bool has(InstructionFlag flag) const { return (bits_ & bit_of(flag)) != 0; }
  void set(InstructionFlag flag, bool on = true) {
    bits_ = on ? bits_ | bit_of(flag) : bits_ & ~bit_of(flag);
  }

 private:
  static_assert(kInstructionFlagFields.size() <= 64);
  static std::uint64_t bit_of(InstructionFlag flag) {
    return std::uint64_t{1} << static_cast<unsigned>(flag);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace tablewright
