#include "model/tables/instruction_manual.h"

#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/inferred_flags.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

ManualEntry read_entry(const Instruction& instruction, InstructionFlags flags,
                       std::size_t dialects) {
  const Record& record = *instruction.record;
  ManualEntry entry{.instruction = &instruction,
                    .flags = flags,
                    .constraints = record.get_string("Constraints"),
                    .implicit_defs = instruction.implicit_defs(),
                    .implicit_uses = instruction.implicit_uses(),
                    .predicates = instruction.predicates()};
  for (unsigned i = 0; i < dialects && !instruction.assembly.empty(); ++i) {
    entry.assembly.push_back(choose_variant(instruction.assembly, i, record));
  }
  return entry;
}

}  // namespace

InstructionManual::InstructionManual(const Target& target) {
  const Record& definition = target.part<TargetDefinition>().record;
  for (const Record* variant : definition.get_records("AssemblyParserVariants")) {
    dialects.push_back(variant->get_string("Name"));
  }
  const auto& flags = target.part<InferredFlags>();
  Diagnostics faults;
  for (const Instruction& it : target.part<InstructionSet>().all()) {
    if (it.is_generic()) continue;
    faults.attempt([&] { all.push_back(read_entry(it, flags.of(it), dialects.size())); });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
}

}  // namespace tablewright
