#include "model/patterns/inferred_flags.h"

#include <algorithm>
#include <array>

#include "model/instructions/instruction_set.h"
#include "model/patterns/selections.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using enum InstructionFlag;

struct Property {
  Effects::Kind effect;
  InstructionFlag flag;
  std::string_view field;
  /// Each follows "the pattern".
  std::string_view present;
  /// Empty if an instruction may claim more than its pattern: a division can trap, and a constant
  /// can be loaded.
  std::string_view absent = {};
};

/// Each is taken to cover the next: an intrinsic that may do anything needs only `hasSideEffects`.
constexpr auto kProperties = std::to_array<Property>({
    {Effects::kSideEffects, kHasSideEffects, "hasSideEffects", "has side effects"},
    {Effects::kStore, kMayStore, "mayStore", "stores", "does not store"},
    {Effects::kLoad, kMayLoad, "mayLoad", "loads"},
});

}  // namespace

class InferredFlags::Inference {
 public:
  /// Starts `result` with the flags as they are written.
  Inference(const Target& target, InferredFlags& result)
      : flags_(result.flags_), chains_(result.chains_), deciders_(target.records().record_limit()) {
    flags_.resize(deciders_.size());
    chains_.resize(deciders_.size());
    const auto& instructions = target.part<InstructionSet>();
    for (const auto group : {instructions.all(), instructions.specialised()}) {
      for (const Instruction& instruction : group) flags_of(instruction) = instruction.flags;
    }
  }

  void run(const Target& target, std::span<const Selection> selections) {
    const bool may_guess =
        target.part<TargetDefinition>().instruction_info().get_bit("guessInstructionProperties");
    for (const Selection& selection : selections) learn_from(selection);
    diagnostics_.fail_on_errors();
    for (const Instruction& instruction : target.part<InstructionSet>().all()) {
      settle(instruction, may_guess);
    }
    for (const Selection& selection : selections) verify(selection);
    diagnostics_.fail_on_errors();
  }

 private:
  /// An instruction with no `?` is never decided, so each of its patterns is held to its flags.
  void learn_from(const Selection& selection) {
    const Instruction& instruction = *selection.instructions.front();
    if (!selection.is_single || decider_of(instruction) != nullptr) return;
    InstructionFlags& flags = flags_of(instruction);
    for (const Property& property : kProperties) {
      const bool is_present = selection.effects.has(property.effect);
      if (instruction.unset_flags.has(property.flag)) {
        decider_of(instruction) = selection.pattern;
      } else if (is_present != flags.has(property.flag) &&
                 (is_present || !property.absent.empty())) {
        report_contradiction(selection, property);
      }
      if (is_present) flags.set(property.flag);
    }
    if (selection.pattern != instruction.record) return;
    if (selection.is_bitcast) flags.set(kIsBitcast);
    std::optional<bool>& has_chain = chains_[instruction.record->index];
    has_chain = has_chain.value_or(false) || selection.has_chain;
  }

  void settle(const Instruction& instruction, bool may_guess) {
    if (decider_of(instruction) != nullptr) return;
    if (may_guess) {
      if (instruction.unset_flags.has(kHasSideEffects)) flags_of(instruction).set(kHasSideEffects);
      return;
    }
    for (const Property& property : kProperties) {
      if (!instruction.unset_flags.has(property.flag)) continue;
      diagnostics_.report(instruction.record->error(
          "unset-instruction-flag",
          "'{}' must set {}: no pattern selects it alone, and guessInstructionProperties is off",
          instruction.name, property.field));
    }
  }

  void verify(const Selection& selection) {
    bool is_covered = false;
    for (const Property& property : kProperties) {
      const bool is_present = selection.effects.has(property.effect);
      const auto has_flag = [&](const Instruction* it) { return flags_of(*it).has(property.flag); };
      if (is_present && !is_covered && std::ranges::none_of(selection.instructions, has_flag)) {
        report_lack(selection, property);
      }
      is_covered = is_present;
    }
  }

  InstructionFlags& flags_of(const Instruction& it) { return flags_[it.record->index]; }
  const Record*& decider_of(const Instruction& it) { return deciders_[it.record->index]; }

  void report_contradiction(const Selection& selection, const Property& property) {
    const Instruction& instruction = *selection.instructions.front();
    const bool is_present = selection.effects.has(property.effect);
    diagnostics_.report(selection.pattern
                            ->error("pattern-contradicts-flag",
                                    "this pattern {}, but '{}' has {} = {}",
                                    is_present ? property.present : property.absent,
                                    instruction.name, property.field, !is_present)
                            .note(where_given(*instruction.record, property.field),
                                  "'{}' was set here", property.field));
  }

  void report_lack(const Selection& selection, const Property& property) {
    Diagnostic diagnostic = selection.pattern->error(
        "pattern-needs-flag", "this pattern {}, but no instruction that it selects has {}",
        property.present, property.field);
    for (const Instruction* instruction : selection.instructions) {
      const Record* decider = decider_of(*instruction);
      if (decider != nullptr && instruction->unset_flags.has(property.flag)) {
        diagnostic.note(decider->where, "'{}' takes {} from this, its first pattern",
                        instruction->name, property.field);
      } else {
        diagnostic.note(instruction->record->where, "it selects '{}'", instruction->name);
      }
    }
    diagnostics_.report(std::move(diagnostic));
  }

  Diagnostics diagnostics_;
  /// All by `Record::index`. A decider is the pattern that settled an instruction's `?`s.
  std::vector<InstructionFlags>& flags_;
  std::vector<std::optional<bool>>& chains_;
  std::vector<const Record*> deciders_;
};

InferredFlags::InferredFlags(const Target& target)
    : InferredFlags(target, read_selections(target)) {}

InferredFlags::InferredFlags(const Target& target, std::span<const Selection> selections) {
  Inference(target, *this).run(target, selections);
}

InferredFlags InferredFlags::as_written(const Target& target) {
  InferredFlags written;
  const Inference start(target, written);
  return written;
}

std::optional<bool> InferredFlags::has_chain(const Instruction& instruction) const {
  return chains_[instruction.record->index];
}

InstructionFlags InferredFlags::of(const Instruction& instruction) const {
  return flags_[instruction.record->index];
}

}  // namespace tablewright
