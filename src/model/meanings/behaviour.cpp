#include "model/meanings/behaviour.h"

#include "model/instructions/instruction.h"
#include "model/patterns/inferred_flags.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// In the order of `kTraits`.
enum Trait : std::uint8_t { kBranches, kCalls, kReturns, kIsConditional };

/// Patterns take long to read, so they are asked only about a `?`.
std::array<bool, kTraits.size()> described_traits(const Target& target,
                                                  const Instruction& instruction) {
  using enum InstructionFlag;
  const bool is_open =
      instruction.unset_flags.has(kMayLoad) || instruction.unset_flags.has(kMayStore);
  const InstructionFlags flags =
      is_open ? target.part<InferredFlags>().of(instruction) : instruction.flags;
  const bool is_tail_call = flags.has(kIsCall) && flags.has(kIsReturn);
  return {flags.has(kIsBranch) || is_tail_call,
          flags.has(kIsCall) && !is_tail_call,
          flags.has(kIsReturn) && !is_tail_call,
          flags.has(kIsBranch) && !flags.has(kIsBarrier) && !flags.has(kIsIndirectBranch),
          flags.has(kMayLoad),
          flags.has(kMayStore)};
}

class BehaviourReader {
 public:
  BehaviourReader(MeaningReader& reader, const SymbolicInstruction& symbolic)
      : dags_(reader.dags()),
        formulas_(reader.formulas()),
        instruction_(*symbolic.instruction),
        records_(dags_.target().part<SideFile>().behaviours_of(instruction_)) {
    if (!records_.empty())
      operands_ = reader.shown_operands(symbolic, reader.held_operands(symbolic));
  }

  Behaviour read() {
    return {traits(),
            unnamed("Uses", instruction_.implicit_uses()),
            unnamed("Defs", instruction_.implicit_defs()),
            names("Sources"),
            names("Results"),
            names("Updates")};
  }

 private:
  std::optional<Stated> find(std::string_view field) const {
    for (const Record* record : records_) {
      if (const std::optional<Stated> stated = stated_in(*record, field)) return stated;
    }
    return std::nullopt;
  }

  Formula traits() {
    const std::array described = described_traits(dags_.target(), instruction_);
    std::array<Formula, kTraits.size()> holds{};
    for (unsigned i = 0; i < kTraits.size(); ++i) {
      const std::optional<Stated> stated = find(kTraits[i]);
      holds[i] = stated ? formulas_.truth(dags_.number(*stated, operands_))
                        : formulas_.constant(described[i] ? 1 : 0);
    }
    // A jump is of one kind, and one that the file states goes before the description's.
    Formula jumps = Formula::kZero;
    for (const bool is_stated : {true, false}) {
      for (const Trait kind : {kCalls, kReturns, kBranches}) {
        if (find(kTraits[kind]).has_value() != is_stated) continue;
        holds[kind] = formulas_.both(holds[kind], formulas_.is_zero(jumps));
        jumps = formulas_.either(jumps, holds[kind]);
      }
    }
    holds[kIsConditional] = formulas_.both(holds[kIsConditional], jumps);
    Formula all = Formula::kZero;
    for (unsigned i = 0; i < kTraits.size(); ++i) {
      all = formulas_.apply(Op::kOr, all, formulas_.apply(Op::kShl, holds[i], i));
    }
    return all;
  }

  std::vector<UnnamedRegister> unnamed(std::string_view field,
                                       const std::vector<const Record*>& described) {
    const auto& registers = dags_.target().part<Registers>();
    std::vector<UnnamedRegister> all;
    const std::optional<Stated> stated = find(field);
    if (!stated) {
      for (const RegisterNumber it : registers.numbers_of(described, *instruction_.record)) {
        all.push_back({it});
      }
      return all;
    }
    for (const Record* each : stated->owner->get_records(field)) {
      const std::string_view name = each->get_string("Register");
      const Register* found = registers.find(name);
      if (found == nullptr) {
        fail(stated->where(), "bad-meaning", "the description has no register '{}'", name);
      }
      all.push_back({found->number, formulas_.truth(dags_.number({each, "AppliesIf"}, operands_))});
    }
    return all;
  }

  std::vector<std::string_view> names(std::string_view field) const {
    const std::optional<Stated> stated = find(field);
    return stated ? stated->owner->get_strings(field) : std::vector<std::string_view>();
  }

  DagReader& dags_;
  Formulas& formulas_;
  const Instruction& instruction_;
  std::vector<const Record*> records_;
  Variables operands_;
};

}  // namespace

Behaviour behaviour_of(MeaningReader& reader, const SymbolicInstruction& symbolic) {
  return BehaviourReader(reader, symbolic).read();
}

}  // namespace tablewright::meanings
