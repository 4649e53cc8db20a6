#include "cli/common/actions.h"

// A generator's file defines `extern const Action kGenThing{...}`. Its one line here both
// declares and lists it.
#define ACTION(constant)          \
  [] {                            \
    extern const Action constant; \
    return &(constant);           \
  }()

namespace tablewright {

std::span<const Action* const> all_actions() {
  // clang-format off
  static const std::vector<const Action*> kActions{
      ACTION(kPrintRecords),
      ACTION(kPrintDetailedRecords),
      ACTION(kDumpJson),
      ACTION(kPrintEnums),
      ACTION(kPrintSets),
      ACTION(kNullBackend),
      ACTION(kGenArmTargetDef),
      ACTION(kGenAsmMatcher),
      ACTION(kGenAsmWriter),
      ACTION(kGenAttrs),
      ACTION(kGenAutomata),
      ACTION(kGenCallingConv),
      ACTION(kGenCompressInstEmitter),
      ACTION(kGenCtags),
      ACTION(kGenDagIsel),
      ACTION(kGenDfaPacketizer),
      ACTION(kGenDirectiveDecl),
      ACTION(kGenDirectiveImpl),
      ACTION(kGenDisassembler),
      ACTION(kGenDxilOperation),
      ACTION(kGenEmitter),
      ACTION(kGenExegesis),
      ACTION(kGenFastIsel),
      ACTION(kGenGlobalIsel),
      ACTION(kGenGlobalIselCombiner),
      ACTION(kGenInstrDocs),
      ACTION(kGenInstrEncodings),
      ACTION(kGenInstrInfo),
      ACTION(kGenIntrinsicEnums),
      ACTION(kGenIntrinsicImpl),
      ACTION(kGenMacroFusionPred),
      ACTION(kGenOptParserDefs),
      ACTION(kGenOptRst),
      ACTION(kGenPseudoLowering),
      ACTION(kGenRegisterBank),
      ACTION(kGenRegisterInfo),
      ACTION(kGenRiscvTargetDef),
      ACTION(kGenRuntimeLibcalls),
      ACTION(kGenSdNodeInfo),
      ACTION(kGenSearchableTables),
      ACTION(kGenSubtarget),
      ACTION(kGenTargetFeatures),
      ACTION(kGenTargetLibraryInfo),
      ACTION(kGenVt),
      ACTION(kGenX86FoldTables),
      ACTION(kGenX86InstrMapping),
      ACTION(kGenX86MnemonicTables),
  };
  // clang-format on
  return kActions;
}

}  // namespace tablewright
