#include "model/meanings/behaviour.h"

#include "model/instructions/instruction.h"
#include "model/patterns/inferred_flags.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// In the order of `kTraits`. Patterns take long to read, so they are asked only about a `?`.
std::array<bool, kTraits.size()> described_traits(const Target& target,
                                                  const Instruction& instruction) {
  using enum InstructionFlag;
  const bool is_open =
      instruction.unset_flags.has(kMayLoad) || instruction.unset_flags.has(kMayStore);
  const InstructionFlags flags =
      is_open ? target.part<InferredFlags>().of(instruction) : instruction.flags;
  const bool branches = flags.has(kIsBranch) && !flags.has(kIsCall) && !flags.has(kIsReturn);
  return {branches,
          flags.has(kIsCall),
          flags.has(kIsReturn),
          branches && !flags.has(kIsBarrier) && !flags.has(kIsIndirectBranch),
          flags.has(kMayLoad),
          flags.has(kMayStore)};
}

std::optional<Stated> first_stated(std::span<const Record* const> records, std::string_view field) {
  for (const Record* record : records) {
    if (const std::optional<Stated> stated = stated_in(*record, field)) return stated;
  }
  return std::nullopt;
}

std::vector<RegisterNumber> unnamed_registers(const Target& target,
                                              const std::optional<Stated>& stated,
                                              std::span<const Record* const> described,
                                              const Record& instruction) {
  const auto& registers = target.part<Registers>();
  if (!stated) return registers.numbers_of(described, instruction);
  std::vector<RegisterNumber> numbers;
  for (const std::string_view name : stated->owner->get_strings(stated->field)) {
    const Register* found = registers.find(name);
    if (found == nullptr) {
      fail(stated->where(), "bad-meaning", "the description has no register '{}'", name);
    }
    numbers.push_back(found->number);
  }
  return numbers;
}

}  // namespace

Behaviour behaviour_of(MeaningReader& reader, const SymbolicInstruction& symbolic) {
  const Target& target = reader.dags().target();
  const Instruction& instruction = *symbolic.instruction;
  const std::vector<const Record*> records = target.part<SideFile>().behaviours_of(instruction);
  Behaviour result{.uses = unnamed_registers(target, first_stated(records, "Uses"),
                                             instruction.implicit_uses(), *instruction.record),
                   .defs = unnamed_registers(target, first_stated(records, "Defs"),
                                             instruction.implicit_defs(), *instruction.record)};

  Formulas& formulas = reader.formulas();
  const Variables operands = records.empty()
                                 ? Variables()
                                 : reader.shown_operands(symbolic, reader.held_operands(symbolic));
  const std::array described = described_traits(target, instruction);
  for (unsigned i = 0; i < kTraits.size(); ++i) {
    const std::optional<Stated> stated = first_stated(records, kTraits[i]);
    const Formula holds = stated ? formulas.truth(reader.dags().number(*stated, operands))
                                 : formulas.constant(described[i] ? 1 : 0);
    result.traits = formulas.apply(Op::kOr, result.traits, formulas.apply(Op::kShl, holds, i));
  }
  return result;
}

}  // namespace tablewright::meanings
