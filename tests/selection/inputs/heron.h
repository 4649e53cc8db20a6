// Heron's target machine, made of the tables that are generated from Heron.td.
#pragma once

#include <llvm/CodeGen/CodeGenTargetMachineImpl.h>
#include <llvm/CodeGen/RegisterBank.h>
#include <llvm/CodeGen/RegisterBankInfo.h>
#include <llvm/CodeGen/SelectionDAGTargetInfo.h>
#include <llvm/CodeGen/TargetFrameLowering.h>
#include <llvm/CodeGen/TargetInstrInfo.h>
#include <llvm/CodeGen/TargetLowering.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/TargetRegistry.h>

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#define GET_REGINFO_HEADER
#include "HeronGenRegisterInfo.inc"
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#define GET_INSTRINFO_HEADER
#define GET_INSTRINFO_CTOR_DTOR
#include "HeronGenInstrInfo.inc"
#define GET_REGBANK_DECLARATIONS
#include "HeronGenRegisterBank.inc"

namespace llvm {

class HeronFrameLowering : public TargetFrameLowering {
 public:
  HeronFrameLowering() : TargetFrameLowering(StackGrowsDown, Align(4), 0) {}
  void emitPrologue(MachineFunction&, MachineBasicBlock&) const override {}
  void emitEpilogue(MachineFunction&, MachineBasicBlock&) const override {}
  bool hasFPImpl(const MachineFunction&) const override { return false; }
};

struct HeronRegisterInfo : HeronGenRegisterInfo {
  HeronRegisterInfo() : HeronGenRegisterInfo(Heron::W0) {}
  const MCPhysReg* getCalleeSavedRegs(const MachineFunction*) const override { return &kNone; }
  BitVector getReservedRegs(const MachineFunction&) const override {
    return BitVector(getNumRegs());
  }
  bool eliminateFrameIndex(MachineBasicBlock::iterator, int, unsigned,
                           RegScavenger*) const override {
    return false;
  }
  Register getFrameRegister(const MachineFunction&) const override { return Heron::W0; }

  static constexpr MCPhysReg kNone = 0;
};

class HeronGenRegisterBankInfo : public RegisterBankInfo {
#define GET_TARGET_REGBANK_CLASS
#include "HeronGenRegisterBank.inc"
};
struct HeronRegisterBankInfo : HeronGenRegisterBankInfo {};

struct HeronSubtarget : TargetSubtargetInfo {
  explicit HeronSubtarget(const TargetMachine& machine)
      : TargetSubtargetInfo(Triple(""), "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr,
                            nullptr, nullptr),
        lowering(machine, *this) {}

  const TargetRegisterInfo* getRegisterInfo() const override { return &registers; }
  const TargetInstrInfo* getInstrInfo() const override { return &instructions; }
  const RegisterBankInfo* getRegBankInfo() const override { return &banks; }
  const TargetFrameLowering* getFrameLowering() const override { return &frames; }
  const TargetLowering* getTargetLowering() const override { return &lowering; }
  const SelectionDAGTargetInfo* getSelectionDAGInfo() const override { return &nodes; }

  HeronRegisterInfo registers;
  HeronGenInstrInfo instructions{*this, registers};
  HeronRegisterBankInfo banks;
  HeronFrameLowering frames;
  SelectionDAGTargetInfo nodes;
  TargetLowering lowering;
};

struct HeronMachine : CodeGenTargetMachineImpl {
  explicit HeronMachine(const Target& target)
      : CodeGenTargetMachineImpl(target, "p:32:32", Triple(""), "", "", TargetOptions(),
                                 Reloc::Static, CodeModel::Small, CodeGenOptLevel::Default) {
    AsmInfo = std::make_unique<MCAsmInfo>();
  }

  const TargetSubtargetInfo* getSubtargetImpl(const Function&) const override { return &subtarget; }

  HeronSubtarget subtarget{*this};
};

}  // namespace llvm

#define GET_REGINFO_TARGET_DESC
#include "HeronGenRegisterInfo.inc"
#define GET_TARGET_REGBANK_IMPL
#include "HeronGenRegisterBank.inc"
