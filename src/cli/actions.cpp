#include "cli/actions.h"

// A generator's file defines `extern const Action kGenThing{...}`. Its one line here both
// declares and lists it.
#define BUILT(constant)                               \
  [] {                                                \
    extern const Action constant;                     \
    return ActionEntry{(constant).name, &(constant)}; \
  }()

namespace tablewright {

std::span<const ActionEntry> all_actions() {
  // clang-format off
  static const std::vector<ActionEntry> kActions{
      BUILT(kPrintRecords),
      BUILT(kPrintDetailedRecords),
      BUILT(kDumpJson),
      BUILT(kPrintEnums),
      BUILT(kPrintSets),
      BUILT(kNullBackend),
      BUILT(kGenArmTargetDef),
      BUILT(kGenAsmMatcher),
      BUILT(kGenAsmWriter),
      BUILT(kGenAttrs),
      BUILT(kGenAutomata),
      BUILT(kGenCallingConv),
      BUILT(kGenCompressInstEmitter),
      BUILT(kGenCtags),
      {"gen-dag-isel", nullptr, {"instrument-coverage", "omit-comments"}},
      BUILT(kGenDfaPacketizer),
      BUILT(kGenDirectiveDecl),
      BUILT(kGenDirectiveImpl),
      BUILT(kGenDisassembler),
      BUILT(kGenDxilOperation),
      BUILT(kGenEmitter),
      BUILT(kGenExegesis),
      {"gen-fast-isel"},
      {"gen-global-isel", nullptr,
       {"gisel-coverage-file=", "instrument-gisel-coverage", "optimize-match-table",
        "warn-on-skipped-patterns"}},
      BUILT(kGenGlobalIselCombiner),
      BUILT(kGenInstrDocs),
      BUILT(kGenInstrEncodings),
      BUILT(kGenInstrInfo),
      BUILT(kGenIntrinsicEnums),
      BUILT(kGenIntrinsicImpl),
      BUILT(kGenMacroFusionPred),
      BUILT(kGenOptParserDefs),
      BUILT(kGenOptRst),
      BUILT(kGenPseudoLowering),
      BUILT(kGenRegisterBank),
      BUILT(kGenRegisterInfo),
      BUILT(kGenRiscvTargetDef),
      BUILT(kGenRuntimeLibcalls),
      BUILT(kGenSdNodeInfo),
      BUILT(kGenSearchableTables),
      BUILT(kGenSubtarget),
      BUILT(kGenTargetFeatures),
      BUILT(kGenTargetLibraryInfo),
      BUILT(kGenVt),
      BUILT(kGenX86FoldTables),
      BUILT(kGenX86InstrMapping),
      BUILT(kGenX86MnemonicTables),
  };
  // clang-format on
  return kActions;
}

}  // namespace tablewright
