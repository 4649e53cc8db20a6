// Wren's registers, instructions and processors, as LLVM's MC library wants them.
#pragma once

#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <memory>

#define GET_REGINFO_ENUM
#include "WrenGenRegisterInfo.inc"
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_HELPER_DECLS
#include "WrenGenInstrInfo.inc"
#define GET_SUBTARGETINFO_ENUM
#include "WrenGenSubtargetInfo.inc"

// What WrenPredicates.td leaves to the back end.
namespace llvm::Wren {
constexpr int ByteMask = 0xff;
constexpr bool AllCallsAreFar = false;
inline bool isSmall(int64_t value) { return isInt<4>(value); }
inline unsigned bankOf(MCRegister reg) { return reg >= R8 ? 1 : 0; }
inline bool leavesPage(const MCInst& call) { return !isInt<12>(call.getOperand(1).getImm()); }
}  // namespace llvm::Wren

#define GET_REGINFO_MC_DESC
#include "WrenGenRegisterInfo.inc"
#define GET_INSTRINFO_MC_DESC
#define GET_INSTRINFO_MC_HELPERS
#include "WrenGenInstrInfo.inc"
#define GET_SUBTARGETINFO_MC_DESC
#include "WrenGenSubtargetInfo.inc"

namespace llvm {

struct WrenMachine {
  explicit WrenMachine(StringRef processor)
      : subtarget(createWrenMCSubtargetInfoImpl(triple, processor, processor, "")) {
    InitWrenMCRegisterInfo(&registers, Wren::LR);
    InitWrenMCInstrInfo(&instructions);
  }

  /// LLVM does not know Wren, but it needs a format of object files.
  Triple triple{"unknown-unknown-none-elf"};
  MCRegisterInfo registers;
  MCInstrInfo instructions;
  std::unique_ptr<MCSubtargetInfo> subtarget;
};

/// The register that four bits of an instruction stand for.
inline MCRegister wren_register(uint64_t encoding) {
  return *find_if(WrenMCRegisterClasses[Wren::GPRRegClassID],
                  [&](MCPhysReg reg) { return WrenRegEncodingTable[reg] == encoding; });
}

}  // namespace llvm
