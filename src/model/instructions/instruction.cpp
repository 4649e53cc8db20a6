#include "model/instructions/instruction.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

constexpr std::string_view kBlanks = " \t";

bool is_blank(char c) { return kBlanks.find(c) != std::string_view::npos; }

std::string_view skip_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(kBlanks), text.size()));
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find_first_of(kBlanks));
}

/// A slot, and how the constraint spells it.
struct Named {
  unsigned slot;
  std::string_view reference;
};

class Constrainer {
 public:
  Constrainer(const Record& instruction, OperandList& list)
      : instruction_(instruction), list_(list) {}

  /// As strict about blanks as the reference, so that a description stays valid for both
  /// (operands/fail_constraints.td).
  void apply(std::string_view text) {
    if (const std::string_view word = first_word(text); word == "@earlyclobber") {
      unconstrained(resolve(skip_blanks(text.substr(word.size())))).is_early_clobber = true;
      return;
    }
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || equals == 0 || equals + 1 == text.size() ||
        !is_blank(text[equals - 1]) || !is_blank(text[equals + 1])) {
      fail(instruction_.error("malformed-constraint",
                              "constraint '{}' of '{}' must read '$a = $b' or '@earlyclobber $a', "
                              "with blanks just so",
                              text, instruction_.name()));
    }
    const Named left = resolve(first_word(skip_blanks(text)));
    const Named right = resolve(skip_blanks(text.substr(equals + 1)));
    if (left.slot < right.slot) {
      tie(left, right);
    } else {
      tie(right, left);
    }
  }

 private:
  Named resolve(std::string_view reference) const {
    return {list_.resolve(reference, OperandList::Whole::kRefused, instruction_), reference};
  }

  OperandSlot& unconstrained(Named named) {
    OperandSlot& slot = list_.slots[named.slot];
    if (slot.tied_to || slot.is_early_clobber) {
      fail(instruction_.error("several-constraints", "'{}' of '{}' may have only one constraint",
                              named.reference, instruction_.name()));
    }
    return slot;
  }

  void tie(Named output, Named input) {
    const bool first_is_output = list_.is_output(output.slot);
    if (first_is_output == list_.is_output(input.slot)) {
      fail(instruction_.error(
          "tie-direction", "a tie joins an output and an input, but '{}' and '{}' of '{}' are {}",
          output.reference, input.reference, instruction_.name(),
          first_is_output ? "both outputs" : "both inputs"));
    }
    OperandSlot& slot = unconstrained(input);
    const auto is_tied = [&](const OperandSlot& other) { return other.tied_to == output.slot; };
    if (std::ranges::any_of(list_.slots, is_tied)) {
      fail(instruction_.error("several-ties", "only one input of '{}' may be tied to '{}'",
                              instruction_.name(), output.reference));
    }
    slot.tied_to = output.slot;
  }

  const Record& instruction_;
  OperandList& list_;
};

/// Marks the slots that an instruction's `Constraints` name, as in "$rd = $rs,@earlyclobber $tmp".
/// Throws a `Failure` at the instruction.
void apply_constraints(const Record& instruction, OperandList& operands) {
  const std::string_view constraints = instruction.get_string("Constraints");
  try {
    for (const auto text : std::views::split(constraints, ',')) {
      if (!text.empty()) Constrainer(instruction, operands).apply({text.begin(), text.end()});
    }
  } catch (Failure& failure) {
    failure.diagnostic.note(where_given(instruction, "Constraints"), "'Constraints' was set here");
    throw;
  }
}

/// Marks the slots that `names` lists, as in "$rs, $addr.base". Throws a `Failure`.
void disable_encoding(const Record& instruction, std::string_view names, OperandList& operands) {
  try {
    for (const absl::string_view name :
         absl::StrSplit(absl::string_view(names.data(), names.size()), absl::ByAnyChar(" ,\t"),
                        absl::SkipEmpty())) {
      const unsigned slot =
          operands.resolve({name.data(), name.size()}, OperandList::Whole::kRefused, instruction);
      operands.slots[slot].is_encoding_disabled = true;
    }
  } catch (Failure& failure) {
    failure.diagnostic.note(where_given(instruction, "DisableEncoding"),
                            "'DisableEncoding' was set here");
    throw;
  }
}

[[noreturn]] void refuse_target_flags(const Record& record) {
  const BitsView bits = record.get_bits("TSFlags");
  unsigned bit = 0;
  while (bit < bits.width() && bits.is_known(bit)) ++bit;
  fail(record
           .error("unknown-target-flags", "the TSFlags of '{}' must be a number of 64 bits, but {}",
                  record.name(),
                  bit < bits.width() ? fmt::format("bit {} is not known", bit) : "are wider")
           .note(where_given(record, "TSFlags"), "'TSFlags' was last set here"));
}

}  // namespace

std::string Instruction::qualified_name() const {
  std::string text;
  text.reserve(name_space.size() + 2 + name.size());
  text.append(name_space).append("::").append(name);
  return text;
}

std::vector<const Record*> Instruction::implicit_defs() const {
  return record->get_records("Defs");
}

std::vector<const Record*> Instruction::implicit_uses() const {
  return record->get_records("Uses");
}

std::vector<const Record*> Instruction::predicates() const {
  return record->get_records("Predicates");
}

struct InstructionReader::State {
  explicit State(const RecordSet& all) : records(all) {
    for (const InstructionFlagField& field : kInstructionFlagFields) {
      flag_keys.emplace_back(records, field.name);
    }
  }

  std::shared_ptr<const OperandList> operands_of(const Record& record) {
    // Equal values have equal handles, and most instructions have many siblings.
    std::shared_ptr<const OperandList>& known = operand_lists[{
        outputs.identity(record), inputs.identity(record), constraints.identity(record),
        can_disable_encoding ? disabled.identity(record) : 0}];
    if (!known) {
      OperandList list = operand_reader.read(record);
      apply_constraints(record, list);
      if (can_disable_encoding) disable_encoding(record, disabled.get_string(record), list);
      known = std::make_shared<const OperandList>(std::move(list));
    }
    return known;
  }

  void read_flags(Instruction& instruction) const {
    const Record& record = *instruction.record;
    for (std::size_t i = 0; i < flag_keys.size(); ++i) {
      const InstructionFlagField& field = kInstructionFlagFields[i];
      if (flag_keys[i].find(record).handle() == Value::bit(false)) continue;
      const std::optional<bool> bit =
          field.may_be_unset ? flag_keys[i].get_optional_bit(record) : flag_keys[i].get_bit(record);
      (bit ? instruction.flags : instruction.unset_flags).set(field.flag);
    }
    using enum InstructionFlag;
    const bool is_predicable =
        instruction.has(kIsPredicable) ||
        std::ranges::any_of(instruction.operands->operands, &Operand::is_predicate);
    instruction.flags.set(kIsPredicable, is_predicable && !instruction.has(kIsUnpredicable));
  }

  const RecordSet& records;
  const Class* instruction_class = records.find_class("Instruction");
  OperandReader operand_reader{records};
  FieldKey name_space{records, "Namespace"};
  FieldKey assembly{records, "AsmString"};
  FieldKey outputs{records, "OutOperandList"};
  FieldKey inputs{records, "InOperandList"};
  FieldKey constraints{records, "Constraints"};
  FieldKey disabled{records, "DisableEncoding"};
  /// Where only a target's own class declares the field, it means nothing.
  bool can_disable_encoding =
      instruction_class != nullptr && disabled.find(*instruction_class).exists();
  /// In the order of `kInstructionFlagFields`.
  std::vector<FieldKey> flag_keys;
  absl::flat_hash_map<std::array<std::uint32_t, 4>, std::shared_ptr<const OperandList>>
      operand_lists;
};

InstructionReader::InstructionReader(const RecordSet& records)
    : state_(std::make_unique<State>(records)) {}

InstructionReader::~InstructionReader() = default;

bool InstructionReader::is_instruction(const Record& record) const {
  return record.is_a(state_->instruction_class);
}

Instruction InstructionReader::read(const Record& record) {
  Instruction instruction{.record = &record, .name = record.name()};
  instruction.operands = state_->operands_of(record);
  instruction.name_space = state_->name_space.get_string(record);
  instruction.assembly = state_->assembly.get_string(record);
  state_->read_flags(instruction);
  return instruction;
}

InstructionDetails InstructionDetailsReader::read(const Instruction& instruction) const {
  const Record& record = *instruction.record;
  const std::optional<std::int64_t> target_flags = target_flags_.find(record).as_number();
  if (!target_flags) refuse_target_flags(record);
  InstructionDetails details{.size = size_.get_int(record),
                             .target_flags = static_cast<std::uint64_t>(*target_flags),
                             .wants_named_operands = named_operands_.get_bit(record),
                             .wants_logical_operands = logical_operands_.get_bit(record)};
  if (deprecation_check_.find(record).exists()) {
    details.deprecation_check = deprecation_check_.get_string(record);
  } else {
    details.deprecating_feature = deprecating_feature_.find(record).as_record();
  }
  return details;
}

}  // namespace tablewright
