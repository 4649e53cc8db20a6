// Puts questions to the code that is generated from finch.td, and prints a line for each topic.
#include <llvm/ADT/StringSet.h>
#include <llvm/CodeGen/DFAPacketizer.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <iostream>

using namespace llvm;

template <typename Instr>
bool isDear(const Instr& MI) {
  return MI.getOperand(2).getImm() == 5;
}
bool isFar(const MCInst& MI, const MCInstrInfo*) { return isDear(MI); }
unsigned lowBit(unsigned Reg) { return Reg & 1; }
const MCInstrInfo* const MCII = nullptr;

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#include "registers.inc"

#define GET_SUBTARGETINFO_ENUM
#include "subtarget.inc"

#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_SCHED_ENUM
#define GET_INSTRINFO_MC_DESC
#define GET_INSTRINFO_MC_HELPERS
#define GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP
#include "instructions.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "subtarget.inc"

struct FinchMCInstrAnalysis {
  bool isDependencyBreaking(const MCInst& MI, APInt& Mask, unsigned ProcessorID) const;
  bool isZeroIdiom(const MCInst&, APInt&, unsigned) const { return false; }
};
#define GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS
#include "subtarget.inc"

namespace llvm {
struct FinchGenSubtargetInfo {
  DFAPacketizer* createDFAPacketizer(const InstrItineraryData*) const;
  DFAPacketizer* createIdleDFAPacketizer(const InstrItineraryData*) const;
};
}  // namespace llvm
#include "packets.inc"

namespace llvm::FN {
struct Row {
  unsigned Op;
  uint8_t Value;
};
#define GET_Rows_IMPL
#include "tables.inc"
}  // namespace llvm::FN

// LLVM's own `MachineInstr` needs a whole function around it.
namespace compiler::llvm {

struct Register {
  bool isVirtual() const { return false; }
  operator unsigned() const { return Number; }
  unsigned Number;
};
struct MachineOperand {
  bool isReg() const { return true; }
  Register getReg() const { return {unsigned(Value)}; }
  int64_t getImm() const { return Value; }
  int64_t Value;
};
/// It is its own function, register information and descriptor too.
struct MachineInstr {
  unsigned getOpcode() const { return Opcode; }
  const MachineOperand& getOperand(unsigned I) const { return Operands[I]; }
  const MachineInstr* getMF() const { return this; }
  const MachineInstr& getRegInfo() const { return *this; }
  const MachineInstr& getDesc() const { return *this; }
  bool hasOneNonDBGUse(Register) const { return true; }
  bool isCommutable() const { return true; }
  unsigned Opcode;
  MachineOperand Operands[3];
};
struct TargetSubtargetInfo {};
struct TargetInstrInfo {
  static constexpr unsigned CommuteAnyOperandIndex = ~0U;
  bool findCommutedOpIndices(const MachineInstr&, unsigned& First, unsigned& Second) const {
    Second = 3 - First;
    return CanCommute;
  }
  bool isFar(const MachineInstr& MI) const { return isDear(MI); }
  bool CanCommute = true;
};
const TargetInstrInfo Hooks, *const TII = &Hooks;

struct FinchInstrInfo {
#define GET_INSTRINFO_HELPER_DECLS
#include "instructions.inc"
};
#define GET_INSTRINFO_HELPERS
#include "instructions.inc"

}  // namespace compiler::llvm

namespace compiler {
#define GET_Finch_MACRO_FUSION_PRED_IMPL
#include "fusions.inc"
}  // namespace compiler

namespace {

namespace mock = compiler::llvm;

template <typename... Answers>
void say(const char* Topic, Answers... All) {
  ((std::cout << Topic << ':') << ... << (' ' + std::to_string(All))) << '\n';
}

MCInst instruction(unsigned Opcode, int64_t Number, unsigned Input = 1) {
  MCInst Inst;
  Inst.setOpcode(Opcode);
  Inst.addOperand(MCOperand::createReg(1));
  Inst.addOperand(MCOperand::createReg(Input));
  Inst.addOperand(MCOperand::createImm(Number));
  return Inst;
}

/// For 5 and then for `Other`: first of a `MachineInstr`, and then of an `MCInst`.
void ask(const char* Topic, bool (*OfMachine)(const mock::MachineInstr&),
         bool (*OfMC)(const MCInst&), int64_t Other) {
  say(Topic, OfMachine({FN::ADDI, {{1}, {1}, {5}}}), OfMachine({FN::ADDI, {{1}, {2}, {Other}}}),
      OfMC(instruction(FN::ADDI, 5)), OfMC(instruction(FN::ADDI, Other, 2)));
}

void ask_predicates() {
  using Info = mock::FinchInstrInfo;
  ask("cheap", Info::isCheap, Finch_MC::isCheap, 6);
  ask("near", Info::isNear, Finch_MC::isNear, 6);
  ask("no add", Info::isNoAdd, Finch_MC::isNoAdd, 6);
  ask("plain", Info::isPlain, Finch_MC::isPlain, 6);
  ask("big", Info::isBig, Finch_MC::isBig, 0xffffffff);
  ask("big of -1", Info::isBig, Finch_MC::isBig, -1);
  ask("above least", Info::isAboveLeast, Finch_MC::isAboveLeast, INT64_MIN);
  ask("both", Info::isBoth, Finch_MC::isBoth, 1);
  ask("even input", Info::hasEvenInput, Finch_MC::hasEvenInput, 6);
}

void ask_fusions() {
  const mock::MachineInstr Cheap{FN::ADDI, {{1}, {2}, {6}}}, Dear{FN::ADDI, {{1}, {2}, {5}}};
  const mock::MachineInstr Straight{FN::ADD, {{3}, {1}, {4}}}, Turned{FN::ADD, {{3}, {4}, {1}}};
  say("fuses", mock::isCheapAdd({}, {}, &Cheap, Straight),
      mock::isCheapAdd({}, {}, &Dear, Straight));
  say("fuses turned", mock::isCheapAdd({}, {}, &Cheap, Turned),
      mock::isCheapAdd({false}, {}, &Cheap, Turned));
  const mock::MachineInstr Back{FN::ADD, {{3}, {4}, {3}}};
  say("in place", mock::isInPlace({}, {}, &Back, Straight),
      mock::isInPlace({}, {}, &Turned, Straight));
}

std::unique_ptr<MCSubtargetInfo> processor(StringRef Name) {
  return std::unique_ptr<MCSubtargetInfo>(createFinchMCSubtargetInfoImpl({}, Name, Name, ""));
}

void ask_costs(const MCInstrInfo& Info) {
  const auto Big = processor("big");
  const MCSchedModel& Model = Big->getSchedModel();
  const auto latency = [&](unsigned Opcode, int64_t Number = 0) {
    const MCInst Inst = instruction(Opcode, Number);
    unsigned Class = Info.get(Opcode).SchedClass;
    while (Model.getSchedClassDesc(Class)->isVariant()) {
      Class = Big->resolveVariantSchedClass(Class, &Inst, &Info, Model.ProcID);
    }
    return Big->getWriteLatencyEntry(Model.getSchedClassDesc(Class), 0)->Cycles;
  };
  say("not five", latency(FN::CHOOSE, 5), latency(FN::CHOOSE, 6));
  say("sequences", latency(FN::ADD), latency(FN::PAIRED));
  say("two defaults", latency(FN::TWICE));
  APInt Mask;
  FinchMCInstrAnalysis().isDependencyBreaking(instruction(FN::ADD, 0), Mask, Model.ProcID);
  say("mask", Mask.getZExtValue());
}

void ask_itineraries(const MCInstrInfo& Info) {
  const MCInstrDesc &Alu = Info.get(FN::ALU), &Mul = Info.get(FN::MUL);
  const auto Subtarget = processor("wide");
  const InstrItineraryData Wide = Subtarget->getInstrItineraryForCPU("wide");
  say("forwards", Wide.hasPipelineForwarding(Mul.SchedClass, 0, Mul.SchedClass, 1));
  DFAPacketizer* Packet = FinchGenSubtargetInfo().createDFAPacketizer(&Wide);
  Packet->reserveResources(&Alu);
  say("fits beside", Packet->canReserveResources(&Mul), Packet->canReserveResources(&Alu));
  const InstrItineraryData Idle = Subtarget->getInstrItineraryForCPU("idle");
  say("fits idle",
      FinchGenSubtargetInfo().createIdleDFAPacketizer(&Idle)->canReserveResources(&Alu));
}

void ask_registers() {
  MCRegisterInfo Info;
  InitFinchMCRegisterInfo(&Info, 0);
  StringSet<> Names;
  for (const MCRegisterClass& Class : Info.regclasses()) Names.insert(Info.getRegClassName(&Class));
  say("shared names", Info.getNumRegClasses() - Names.size());
  const MCRegisterClass& Written = Info.getRegClass(FN::Pair_with_w0_in_LowRegClassID);
  say("written class", Written.contains(FN::Last), Written.getCopyCost());
  say("dwarf", Info.getDwarfRegNum(FN::Ahead, false));
}

}  // namespace

int main() {
  MCInstrInfo Info;
  InitFinchMCInstrInfo(&Info);
  ask_predicates();
  ask_fusions();
  ask_costs(Info);
  ask_itineraries(Info);
  ask_registers();
  const auto value = [](unsigned Opcode) {
    return FN::findRow(Opcode) ? FN::findRow(Opcode)->Value : 0;
  };
  say("rows", value(FN::PHI), value(FN::INLINEASM), value(FN::COPY), value(FN::ADD),
      value(FN::MUL));
  say("logical operand", FN::getLogicalOperandIdx(FN::RETIRED, 2));
}
