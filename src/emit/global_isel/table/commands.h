// The commands of `GIMatchTableExecutor`, as llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h defines
// them. A command takes one byte, and its fields follow it.
#pragma once

#include <string_view>

namespace tablewright::gisel {

/// Each is known by its address.
struct Command {
  std::string_view name;
  /// A word for each argument. Its first character is the encoding, and the rest is a label:
  ///
  ///     u        a number in ULEB128
  ///     *        the same, for all the remaining arguments
  ///     1 2 4 8  a number of so many bytes
  ///     B H W    C++ text for one, two or four bytes. A negative argument is a number
  ///     #        text for the line's comment
  ///
  /// Arguments beyond these only tell one step from another.
  std::string_view fields = {};
};

namespace command {

// Checks on a whole rule.
inline constexpr Command kFeatures{"GIM_CheckFeatures", "H"};
inline constexpr Command kSimplePredicate{"GIM_CheckSimplePredicate", "H"};
inline constexpr Command kSafeToFold{"GIM_CheckIsSafeToFold", "1Count"};
inline constexpr Command kCanReplace{"GIM_CheckCanReplaceReg", "uMI uOp uByMI uByOp"};

// Checks on an instruction.
inline constexpr Command kOpcode{"GIM_CheckOpcode", "uMI H"};
inline constexpr Command kEitherOpcode{"GIM_CheckOpcodeIsEither", "uMI H H"};
inline constexpr Command kOperandCount{"GIM_CheckNumOperands", "uMI u"};
inline constexpr Command kOperandsAtLeast{"GIM_CheckNumOperandsGE", "uMI u"};
inline constexpr Command kOperandsAtMost{"GIM_CheckNumOperandsLE", "uMI u"};
inline constexpr Command kI64Predicate{"GIM_CheckI64ImmPredicate", "uMI H"};
inline constexpr Command kAPIntPredicate{"GIM_CheckAPIntImmPredicate", "uMI H"};
inline constexpr Command kAPFloatPredicate{"GIM_CheckAPFloatImmPredicate", "uMI H"};
inline constexpr Command kCodePredicate{"GIM_CheckCxxInsnPredicate", "uMI H"};
inline constexpr Command kOrdering{"GIM_CheckAtomicOrdering", "uMI B"};
inline constexpr Command kOrderingOrStronger{"GIM_CheckAtomicOrderingOrStrongerThan", "uMI B"};
inline constexpr Command kOrderingWeaker{"GIM_CheckAtomicOrderingWeakerThan", "uMI B"};
inline constexpr Command kMemorySize{"GIM_CheckMemorySizeEqualTo", "uMI uMMO 4Bytes"};
inline constexpr Command kMemoryAsType{"GIM_CheckMemorySizeEqualToLLT", "uMI uMMO uOp"};
inline constexpr Command kMemoryBelowType{"GIM_CheckMemorySizeLessThanLLT", "uMI uMMO uOp"};
inline constexpr Command kAddressSpaces{"GIM_CheckMemoryAddressSpace", "uMI uMMO 1Count *"};
inline constexpr Command kAlignment{"GIM_CheckMemoryAlignment", "uMI uMMO 1Bytes"};
inline constexpr Command kAllOnes{"GIM_CheckIsBuildVectorAllOnes", "uMI"};
inline constexpr Command kAllZeros{"GIM_CheckIsBuildVectorAllZeros", "uMI"};
inline constexpr Command kNoUse{"GIM_CheckHasNoUse", "uMI"};
inline constexpr Command kOneUse{"GIM_CheckHasOneUse", "uMI"};
inline constexpr Command kFlagsSet{"GIM_MIFlags", "uMI W"};
inline constexpr Command kFlagsClear{"GIM_MIFlagsNot", "uMI W"};

// Checks on an operand.
inline constexpr Command kType{"GIM_CheckType", "uMI uOp B"};
inline constexpr Command kRootType{"GIM_RootCheckType", "uOp B"};
inline constexpr Command kBank{"GIM_CheckRegBankForClass", "uMI uOp H"};
inline constexpr Command kRootBank{"GIM_RootCheckRegBankForClass", "uOp H"};
inline constexpr Command kPointer{"GIM_CheckPointerToAny", "uMI uOp uBits"};
inline constexpr Command kIsBlock{"GIM_CheckIsMBB", "uMI uOp"};
inline constexpr Command kIsImmediate{"GIM_CheckIsImm", "uMI uOp"};
inline constexpr Command kConstant{"GIM_CheckConstantInt", "uMI uOp 8"};
inline constexpr Command kSmallConstant{"GIM_CheckConstantInt8", "uMI uOp 1"};
inline constexpr Command kLiteral{"GIM_CheckLiteralInt", "uMI uOp 8"};
inline constexpr Command kComparison{"GIM_CheckCmpPredicate", "uMI uOp H"};
inline constexpr Command kIntrinsic{"GIM_CheckIntrinsicID", "uMI uOp H"};
inline constexpr Command kImmediatePredicate{"GIM_CheckImmOperandPredicate", "uMI uOp H"};
inline constexpr Command kLeafPredicate{"GIM_CheckLeafOperandPredicate", "uMI uOp H"};
inline constexpr Command kComplexPattern{"GIM_CheckComplexPattern", "uMI uOp 2Renderer H"};
inline constexpr Command kSame{"GIM_CheckIsSameOperand", "uMI uOp uAsMI uAsOp #"};
inline constexpr Command kSameButCopies{"GIM_CheckIsSameOperandIgnoreCopies", kSame.fields};
inline constexpr Command kDefiner{"GIM_RecordInsn", "uNewMI uMI uOp"};
inline constexpr Command kDefinerButCopies{"GIM_RecordInsnIgnoreCopies", kDefiner.fields};
inline constexpr Command kRememberOperand{"GIM_RecordNamedOperand", "uMI uOp uSlot #"};
inline constexpr Command kRememberType{"GIM_RecordRegType", "uMI uOp 1Slot"};

// Building an instruction. "Out" is its place among the new ones.
inline constexpr Command kBuild{"GIR_BuildMI", "uOut H"};
inline constexpr Command kBuildRoot{"GIR_BuildRootMI", "H"};
inline constexpr Command kChangeOpcode{"GIR_MutateOpcode", "uOut uMI H"};
inline constexpr Command kCopy{"GIR_Copy", "uOut uMI uOp #"};
inline constexpr Command kCopyRest{"GIR_CopyRemaining", kCopy.fields};
inline constexpr Command kCopyRootToRoot{"GIR_RootToRootCopy", "uOp #"};
inline constexpr Command kCopyOrZero{"GIR_CopyOrAddZeroReg", "uOut uMI uOp H #"};
inline constexpr Command kCopySubRegister{"GIR_CopySubReg", "uOut uMI uOp 2SubReg #"};
inline constexpr Command kCopyConstant{"GIR_CopyConstantAsSImm", "uOut uMI #"};
inline constexpr Command kCopyFloatConstant{"GIR_CopyFConstantAsFPImm", "uOut uMI #"};
inline constexpr Command kRenderInstruction{"GIR_CustomRenderer", "uOut uMI H #"};
inline constexpr Command kRenderOperand{"GIR_CustomOperandRenderer", "uOut uMI uOp H #"};
inline constexpr Command kRenderComplex{"GIR_ComplexRenderer", "uOut 2Renderer #"};
inline constexpr Command kRenderPart{"GIR_ComplexSubOperandRenderer", "uOut 2Renderer uPart #"};
inline constexpr Command kRenderPartSubRegister{"GIR_ComplexSubOperandSubRegRenderer",
                                                "uOut 2Renderer uPart 2SubReg #"};
inline constexpr Command kAddRegister{"GIR_AddRegister", "uOut H H"};
inline constexpr Command kUseTemporary{"GIR_AddSimpleTempRegister", "uOut uTemp"};
inline constexpr Command kAddTemporary{"GIR_AddTempRegister", "uOut uTemp H"};
inline constexpr Command kAddTemporaryPart{"GIR_AddTempSubRegister", "uOut uTemp 2 H"};
inline constexpr Command kAddImmediate{"GIR_AddImm", "uOut 8 #"};
inline constexpr Command kAddSmallImmediate{"GIR_AddImm8", "uOut 1 #"};
inline constexpr Command kAddTypedImmediate{"GIR_AddCImm", "uOut BType 8"};
inline constexpr Command kAddIntrinsic{"GIR_AddIntrinsicID", "uOut H"};
inline constexpr Command kAddImplicitDef{"GIR_AddImplicitDef", "uOut H H"};
inline constexpr Command kAddImplicitUse{"GIR_AddImplicitUse", "uOut H"};
inline constexpr Command kKillImplicitDef{"GIR_SetImplicitDefDead", "uOut uDef #"};
inline constexpr Command kMergeMemory{"GIR_MergeMemOperands", "uOut 1Count *"};
inline constexpr Command kCopyFlags{"GIR_CopyMIFlags", "uOut uMI"};
inline constexpr Command kSetFlags{"GIR_SetMIFlags", "uOut W"};
inline constexpr Command kClearFlags{"GIR_UnsetMIFlags", "uOut W"};

// Other actions.
inline constexpr Command kMakeTemporary{"GIR_MakeTempReg", "uTemp B"};
inline constexpr Command kBuildConstant{"GIR_BuildConstant", "uTemp 8"};
inline constexpr Command kConstrain{"GIR_ConstrainSelectedInstOperands", "uOut"};
inline constexpr Command kConstrainRoot{"GIR_RootConstrainSelectedInstOperands"};
inline constexpr Command kConstrainOperand{"GIR_ConstrainOperandRC", "uOut uOp H"};
inline constexpr Command kReplace{"GIR_ReplaceReg", kCanReplace.fields};
inline constexpr Command kReplaceByTemporary{"GIR_ReplaceRegWithTempReg", "uMI uOp uTemp"};
inline constexpr Command kCoverage{"GIR_Coverage", "4"};

// The ends of a rule.
inline constexpr Command kDone{"GIR_Done"};
inline constexpr Command kEraseRootAndDone{"GIR_EraseRootFromParent_Done"};
inline constexpr Command kCustomActionAndDone{"GIR_DoneWithCustomAction", "H"};

}  // namespace command
}  // namespace tablewright::gisel
