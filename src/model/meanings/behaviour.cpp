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

UnnamedRegisters read_unnamed(DagReader& dags, const Stated& stated, const Variables& operands) {
  constexpr std::size_t kMost = 64;
  const std::vector<const Record*> listed = stated.owner->get_records(stated.field);
  if (listed.size() > kMost) {
    fail(stated.where(), "too-large", "'{}' may list at most {} registers", stated.field, kMost);
  }
  Formulas& formulas = dags.formulas();
  UnnamedRegisters result;
  for (const Record* each : listed) {
    const std::string_view name = each->get_string("Register");
    const Register* found = dags.target().part<Registers>().find(name);
    if (found == nullptr) {
      fail(stated.where(), "bad-meaning", "the description has no register '{}'", name);
    }
    const Formula is_spared = formulas.is_zero(dags.number({each, "AppliesIf"}, operands));
    result.spared = formulas.apply(Op::kOr, result.spared,
                                   formulas.apply(Op::kShl, is_spared, std::ssize(result.all)));
    result.all.push_back(found->number);
  }
  return result;
}

}  // namespace

Behaviour behaviour_of(MeaningReader& reader, const SymbolicInstruction& symbolic) {
  const Target& target = reader.dags().target();
  const Instruction& instruction = *symbolic.instruction;
  const std::vector<const Record*> records = target.part<SideFile>().behaviours_of(instruction);
  const Variables operands = records.empty()
                                 ? Variables()
                                 : reader.shown_operands(symbolic, reader.held_operands(symbolic));
  const auto unnamed = [&](std::string_view field, const std::vector<const Record*>& described) {
    const std::optional<Stated> stated = first_stated(records, field);
    return stated ? read_unnamed(reader.dags(), *stated, operands)
                  : UnnamedRegisters{
                        target.part<Registers>().numbers_of(described, *instruction.record)};
  };
  Behaviour result{.uses = unnamed("Uses", instruction.implicit_uses()),
                   .defs = unnamed("Defs", instruction.implicit_defs())};

  Formulas& formulas = reader.formulas();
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
