// Heron's selector and combiner, under LLVM's own executor.
#pragma once

#include <llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h>
#include <llvm/CodeGen/GlobalISel/MachineIRBuilder.h>
#include <llvm/Support/CommandLine.h>

#include "heron.h"

#define GET_GICOMBINER_DEPS
#include "HeronGenCombiner.inc"
#undef GET_GICOMBINER_DEPS

namespace llvm {

/// For C++ in the description. A predicate that runs before what it relies on ends the program.
inline const MachineInstr& definer(const MachineOperand& operand, unsigned opcode) {
  const MachineInstr& found =
      *operand.getParent()->getMF()->getRegInfo().getVRegDef(operand.getReg());
  if (found.getOpcode() != opcode) report_fatal_error("a predicate ran too early");
  return found;
}
inline unsigned number(const MachineOperand& operand) { return operand.getReg().virtRegIndex(); }

namespace selector {

#define GET_GLOBALISEL_PREDICATE_BITSET
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_PREDICATE_BITSET

struct HeronInstructionSelector : GIMatchTableExecutor {
  explicit HeronInstructionSelector(const HeronSubtarget& STI);
  static const char* getName() { return "selector"; }
  bool selectImpl(MachineInstr& I, CodeGenCoverage& CoverageInfo) const;

  const TargetInstrInfo& TII;
  const TargetRegisterInfo& TRI;
  const RegisterBankInfo& RBI;
#define GET_GLOBALISEL_PREDICATES_DECL
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_PREDICATES_DECL
#define GET_GLOBALISEL_TEMPORARIES_DECL
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_TEMPORARIES_DECL
};

#define GET_GLOBALISEL_IMPL
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_IMPL

inline HeronInstructionSelector::HeronInstructionSelector(const HeronSubtarget& STI)
    : TII(STI.instructions),
      TRI(STI.registers),
      RBI(STI.banks),
#define GET_GLOBALISEL_PREDICATES_INIT
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_PREDICATES_INIT
#define GET_GLOBALISEL_TEMPORARIES_INIT
#include "HeronGenGlobalISel.inc"
#undef GET_GLOBALISEL_TEMPORARIES_INIT
{
}

}  // namespace selector

namespace combiner {

#define GET_GICOMBINER_TYPES
#include "HeronGenCombiner.inc"
#undef GET_GICOMBINER_TYPES

struct HeronCombiner : GIMatchTableExecutor {
  HeronCombiner(MachineFunction& function, const HeronSubtarget& STI);
  static const char* getName() { return "combiner"; }
  bool tryCombineAll(MachineInstr& I) const;
  MachineIRBuilder& getBuilder() const { return B; }

  MachineFunction& MF;
  MachineRegisterInfo& MRI = MF.getRegInfo();
  mutable MachineIRBuilder B{MF};
  const HeronCombiner& Helper = *this;
  HeronCombinerRuleConfig RuleConfig;
#define GET_GICOMBINER_CLASS_MEMBERS
#include "HeronGenCombiner.inc"
#undef GET_GICOMBINER_CLASS_MEMBERS
};

#define GET_GICOMBINER_IMPL
#include "HeronGenCombiner.inc"
#undef GET_GICOMBINER_IMPL

inline HeronCombiner::HeronCombiner(MachineFunction& function, const HeronSubtarget& STI)
    : MF(function),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include "HeronGenCombiner.inc"
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
}

}  // namespace combiner
}  // namespace llvm
