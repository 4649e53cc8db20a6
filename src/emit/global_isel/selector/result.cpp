// What a pattern gives, as actions. The outermost instruction takes over the values of the matched
// root. Each one inside it writes a new virtual register, and so must be built first.
//
// The tree is walked from the outside in, so actions go in ahead of those that are already listed.
// A `Cursor` is the action before which the next must go. It mostly moves to the front of what was
// added last, so the instructions for a later operand are built before those for an earlier one.
#include <algorithm>

#include "emit/global_isel/selector/draft.h"
#include "model/instructions/instruction.h"

namespace tablewright::selector {
namespace {

using gisel::NewInstruction;
using gisel::OperandMatch;
using gisel::Temporary;
using Cursor = gisel::RuleActions::iterator;
using Role = NewInstruction::Role;

constexpr Mistake kLostValue{"a rule leaves a value of the matched instruction undefined"};
constexpr Mistake kUndefinedAsUse{"an IMPLICIT_DEF reads the register that it should write",
                                  until(kLlvm19)};

/// Fewer kinds of operand can be built, and an implicit or an optional output is not one.
constexpr Releases kPlainOperandsOnly = until(kLlvm19);
/// Where an inner instruction has one output, what it reads is built after that register is made.
constexpr Releases kRegisterComesFirst = until(kLlvm19);
/// An inner `COPY_TO_REGCLASS` leaves its register's class to the instruction that reads it.
constexpr Releases kReadersGiveClasses = until(kLlvm19);

/// For a value of the matched root. No operand of a pattern is written with such a name.
std::string result_name(unsigned index) { return "result " + std::to_string(index); }

bool is_register(const TypedNode& node) {
  return node.kind() == TermKind::kRegister || node.kind() == TermKind::kZeroRegister;
}

class ResultImport {
 public:
  ResultImport(Draft& draft, const TypedNode& source)
      : draft_(draft),
        source_(source),
        target_(draft.importer.target),
        patterns_(draft.importer.patterns),
        counterparts_(draft.importer.counterparts),
        classes_(draft.importer.classes),
        rule_(draft.rule),
        actions_(rule_.actions) {}

  /// The result is just a matched operand. The register allocator will drop the copy.
  MaybeSkip copy_of_leaf(const TypedNode& leaf) {
    const RegisterClass* register_class = classes_.named_by(leaf);
    OperandMatch* value = rule_.root().find_operand(0);
    if (register_class == nullptr || value == nullptr) {
      return Skip{Cause::kUnknownClass, subject_of(leaf)};
    }
    value->set_name(result_name(0));
    value->check_register_bank(*register_class);
    NewInstruction& copy = rule_.new_instruction(counterparts_.copy, false);
    copy.copy(result_name(0));
    copy.copy(leaf.name);
    actions_ = {copy.action(), rule_.constrain_operand(copy, 0, *register_class)};
    return std::nullopt;
  }

  MaybeSkip outermost(const Pattern& pattern) {
    const TypedNode& node = *pattern.result;
    if (node.term->instruction == nullptr) return Skip{Cause::kNotAnInstruction, subject_of(node)};
    const unsigned values = pattern.source->type_count;
    if (const MaybeSkip skip = check_output_count(node, values)) return skip;
    const unsigned kept = std::min(values, node.term->instruction->operands->output_count);
    if (const MaybeSkip skip = name_values(pattern, kept)) return skip;

    NewInstruction& built = start(node);
    Cursor cursor = actions_.insert(actions_.end(), built.action());
    copy_input_registers(cursor);
    for (unsigned i = 0; i < kept; ++i) built.copy(result_name(i));
    Cursor temporaries = cursor;
    if (const MaybeSkip skip = discard_outputs(node, kept, built, temporaries)) return skip;
    if (const MaybeSkip skip = inputs(node, built, cursor)) return skip;
    if (!pattern.set_registers.empty()) {
      return Skip{Cause::kPhysicalResult, pattern.set_registers.front()->name()};
    }
    // Nothing would copy a value that is left in an implicit register.
    if (kept < values && !rule_.root().has(gisel::CheckKind::kNoUse) &&
        !target_.repeats(kLostValue)) {
      return Skip{Cause::kTooFewResults, subject_of(node)};
    }
    built.reuse_root_if_possible();
    return constrain(node, built, actions_.end());
  }

 private:
  MaybeSkip check_output_count(const TypedNode& node, unsigned values) const {
    const Instruction& instruction = *node.term->instruction;
    std::size_t outputs = instruction.operands->output_count;
    if (outputs < values && !kPlainOperandsOnly.has(target_.release())) {
      outputs += instruction.implicit_defs().size();
    }
    if (outputs >= values) return std::nullopt;
    if (outputs > 0) return Skip{Cause::kTooFewResults, instruction.name};
    if (rule_.root().has(gisel::CheckKind::kNoUse)) return std::nullopt;
    return Skip{Cause::kUnusedResult, instruction.name};
  }

  /// The root's values must be in the banks that the new instruction writes.
  MaybeSkip name_values(const Pattern& pattern, unsigned count) {
    const TypedNode& node = *pattern.result;
    for (unsigned i = 0; i < count; ++i) {
      const RegisterClass* register_class = classes_.bank_of_output(node, i);
      if (register_class == nullptr) return Skip{Cause::kUnknownClass, subject_of(node)};
      const unsigned place = pattern.result_index(i);
      if (place >= pattern.source->type_count) return Skip{Cause::kTooFewResults, subject_of(node)};
      OperandMatch& value = *rule_.root().find_operand(place);
      value.set_name(result_name(i));
      value.check_register_bank(*register_class);
    }
    return std::nullopt;
  }

  NewInstruction& start(const TypedNode& node) {
    const Pseudo pseudo = pseudo_of(node);
    const bool is_copy = pseudo == Pseudo::kCopyToClass || pseudo == Pseudo::kExtract;
    const Instruction& instruction = is_copy ? counterparts_.copy : *node.term->instruction;
    const InstructionFlags flags = patterns_.flags().of(instruction);
    NewInstruction& built = rule_.new_instruction(
        instruction, flags.has(InstructionFlag::kMayLoad) || flags.has(InstructionFlag::kMayStore));
    built.mark_implicit_defs_dead();
    return built;
  }

  /// A physical register in the source says where the instruction expects that value.
  void copy_input_registers(Cursor& cursor) {
    for (const auto& [physical_register, operand] : rule_.input_registers()) {
      NewInstruction& copy = rule_.new_instruction(counterparts_.copy, false);
      copy.add_register(*physical_register, Role::kDef);
      copy.copy_input_register(*operand, *physical_register);
      cursor = actions_.insert(cursor, copy.action());
    }
  }

  /// Makes a register for one of the node's values, and leaves the cursor at that action.
  MaybeSkip make_temporary(const TypedNode& node, unsigned value, Cursor& cursor, Temporary& made) {
    if (value >= node.type_count) return Skip{Cause::kTooFewResults, subject_of(node)};
    const TypeSet& types = *node.type_sets()[value];
    const std::optional<gisel::LowLevelType> type = draft_.importer.low_level_type(types);
    if (!type) return Skip{Cause::kUnsupportedType, types.text};
    made = rule_.new_temporary();
    cursor = actions_.insert(cursor, rule_.make_temporary(made, *type));
    return std::nullopt;
  }

  /// Nothing reads the outputs from `first` on.
  MaybeSkip discard_outputs(const TypedNode& node, unsigned first, NewInstruction& built,
                            Cursor& cursor) {
    const OperandList& list = *built.instruction().operands;
    for (unsigned i = first; i < list.output_count; ++i) {
      const Operand& output = list.operands[i];
      if (output.is_optional_def && !kPlainOperandsOnly.has(target_.release())) {
        for (const TypedNode* value : patterns_.default_operands(*output.type)) {
          if (!is_register(*value)) return Skip{Cause::kOptionalOutput, output.name};
          built.add_register(*value->record(), Role::kDeadDef);
        }
        continue;
      }
      Temporary dead{};
      if (const MaybeSkip skip = make_temporary(node, i, cursor, dead)) return skip;
      built.add_temporary(dead, Role::kDeadDef);
    }
    return std::nullopt;
  }

  /// Builds an instruction that is an operand of another, into a register of its own.
  MaybeSkip inner(const TypedNode& node, Cursor& cursor, Temporary& value) {
    if (node.term->instruction == nullptr) return Skip{Cause::kNotAnInstruction, subject_of(node)};
    if (node.term->instruction->operands->output_count == 0) {
      return Skip{Cause::kTooFewResults, subject_of(node)};
    }
    const auto end = cursor;
    if (const MaybeSkip skip = make_temporary(node, 0, cursor, value)) return skip;
    NewInstruction& built = start(node);
    const auto building = actions_.insert(end, built.action());
    if (kRegisterComesFirst.has(target_.release()) &&
        built.instruction().operands->output_count == 1) {
      cursor = building;
    }
    built.add_temporary(value, Role::kDef);
    if (const MaybeSkip skip = discard_outputs(node, 1, built, cursor)) return skip;
    if (const MaybeSkip skip = inputs(node, built, cursor)) return skip;
    if (pseudo_of(node) == Pseudo::kCopyToClass && kReadersGiveClasses.has(target_.release())) {
      actions_.insert(end, rule_.constrain_operands(built));
      return std::nullopt;
    }
    return constrain(node, built, end);
  }

  MaybeSkip inputs(const TypedNode& node, NewInstruction& built, Cursor& cursor) {
    switch (pseudo_of(node)) {
      case Pseudo::kCopyToClass:
        return input(node.operand(0), built, cursor);
      case Pseudo::kExtract:
        return extracted_input(node, built, cursor);
      case Pseudo::kSequence:
        return sequence_inputs(node, built, cursor);
      default:
        return listed_inputs(node, built, cursor);
    }
  }

  MaybeSkip listed_inputs(const TypedNode& node, NewInstruction& built, Cursor& cursor) {
    const OperandList& list = *built.instruction().operands;
    const unsigned first_overridable = patterns_.first_overridable(built.instruction());
    std::span<const TypedNode* const> given = node.operands();
    for (unsigned i = list.output_count; i < list.operands.size(); ++i) {
      std::span<const TypedNode* const> values = patterns_.default_operands(*list.operands[i].type);
      const bool is_default = !values.empty() && (i < first_overridable || given.empty());
      if (!is_default) {
        if (given.empty()) return Skip{Cause::kOperandCount, subject_of(node)};
        values = given.first(1);
        given = given.subspan(1);
      }
      for (const TypedNode* value : values) {
        if (const MaybeSkip skip = input(*value, built, cursor, is_default)) return skip;
      }
    }
    if (!given.empty()) return Skip{Cause::kOperandCount, subject_of(node)};
    return std::nullopt;
  }

  /// `EXTRACT_SUBREG` becomes a `COPY` that reads a part of its input.
  MaybeSkip extracted_input(const TypedNode& node, NewInstruction& built, Cursor cursor) {
    const TypedNode& whole = node.operand(0);
    const SubRegisterIndex* index = classes_.index_named_by(node.operand(1));
    if (index == nullptr) return Skip{Cause::kNotAnIndex, subject_of(node.operand(1))};
    if (!whole.is_leaf()) {
      Temporary value{};
      if (const MaybeSkip skip = inner(whole, cursor, value)) return skip;
      built.add_temporary_part(value, *index);
      return std::nullopt;
    }
    const RegisterClass* register_class = classes_.named_by(whole);
    if (register_class == nullptr) return Skip{Cause::kUnknownClass, subject_of(whole)};
    const auto split = classes_.split(*register_class, *index);
    if (split && split->whole != register_class) return Skip{Cause::kNeedsCopy, subject_of(whole)};
    if (const ComplexPart* part = draft_.find_part(whole.name)) {
      built.render_complex_part(part->renderer, part->position, whole.name, index);
    } else {
      built.copy_sub_register(whole.name, *index);
    }
    return std::nullopt;
  }

  MaybeSkip sequence_inputs(const TypedNode& node, NewInstruction& built, Cursor& cursor) {
    if (classes_.named_by(node.operand(0)) == nullptr) {
      return Skip{Cause::kUnknownClass, subject_of(node)};
    }
    for (unsigned i = 1; i < node.operand_count; i += 2) {
      // Without an index, `constrain_sequence` refuses the pattern.
      const SubRegisterIndex* index = classes_.index_named_by(node.operand(i + 1));
      if (index == nullptr) continue;
      if (const MaybeSkip skip = input(node.operand(i), built, cursor)) return skip;
      built.add_sub_register_index(*index);
    }
    return std::nullopt;
  }

  MaybeSkip input(const TypedNode& node, NewInstruction& built, Cursor& cursor,
                  bool is_default = false) {
    if (kPlainOperandsOnly.has(target_.release())) {
      if (const MaybeSkip skip = refuse_operand_19(draft_, source_, node, is_default)) return skip;
    }
    if (!node.name.empty()) return matched_input(node, built);
    if (node.is_leaf()) return fixed_input(node, built, cursor);
    if (node.kind() == TermKind::kTransform) return transformed_input(node, built);
    Temporary value{};
    if (const MaybeSkip skip = inner(node, cursor, value)) return skip;
    built.add_temporary(value);
    return std::nullopt;
  }

  MaybeSkip matched_input(const TypedNode& node, NewInstruction& built) {
    if (const ComplexPart* part = draft_.find_part(node.name)) {
      built.render_complex_part(part->renderer, part->position, node.name);
    } else if (node.is_leaf()) {
      return matched_leaf(node, built);
    } else if (node.is("imm")) {
      built.copy_constant(node.name);
    } else if (node.is("fpimm")) {
      built.copy_float_constant(node.name);
    } else if (node.is("timm") || node.is("bb") || node.is("tframeindex")) {
      built.copy(node.name);
    } else {
      return Skip{Cause::kUnsupportedOperand, subject_of(node)};
    }
    return std::nullopt;
  }

  MaybeSkip matched_leaf(const TypedNode& node, NewInstruction& built) {
    switch (node.kind()) {
      case TermKind::kComplexPattern:
        if (counterparts_.of_complex_pattern(*node.record()) == nullptr) {
          return Skip{Cause::kUnmappedComplexPattern, subject_of(node)};
        }
        if (const OperandMatch* operand = rule_.find_operand(node.name)) {
          built.render_complex(operand->renderer(), node.name);
          return std::nullopt;
        }
        break;
      case TermKind::kRegisterOperand:
        if (const Record* zero = counterparts_.zero_register(*node.record())) {
          built.copy_or_zero(node.name, *zero);
          return std::nullopt;
        }
        break;
      case TermKind::kRegisterClass:
      case TermKind::kRegisterClassByMode:
      case TermKind::kValueType:
        break;
      default:
        if (node.kind() == TermKind::kUnset && rule_.find_operand(node.name) != nullptr) break;
        return Skip{Cause::kUnsupportedOperand, subject_of(node)};
    }
    built.copy(node.name);
    return std::nullopt;
  }

  MaybeSkip fixed_input(const TypedNode& node, NewInstruction& built, Cursor cursor) {
    if (node.kind() == TermKind::kNumber) {
      built.add_immediate(node.number);
    } else if (is_register(node)) {
      built.add_register(*node.record());
    } else if (const SubRegisterIndex* index = classes_.index_named_by(node)) {
      built.add_immediate(index->number);
    } else if (node.kind() == TermKind::kUndefinedInput) {
      return undefined_input(node, built, cursor);
    } else {
      return Skip{Cause::kUnsupportedOperand, subject_of(node)};
    }
    return std::nullopt;
  }

  MaybeSkip undefined_input(const TypedNode& node, NewInstruction& built, Cursor cursor) {
    const auto end = cursor;
    Temporary value{};
    if (const MaybeSkip skip = make_temporary(node, 0, cursor, value)) return skip;
    NewInstruction& definition = rule_.new_instruction(counterparts_.implicit_def, false);
    definition.add_temporary(value, target_.repeats(kUndefinedAsUse) ? Role::kUse : Role::kDef);
    actions_.insert(end, definition.action());
    built.add_temporary(value);
    return std::nullopt;
  }

  MaybeSkip transformed_input(const TypedNode& node, NewInstruction& built) const {
    const std::optional<std::string_view> function = counterparts_.renderer_of(*node.record());
    if (!function) return Skip{Cause::kUnmappedTransform, subject_of(node)};
    if (node.operand_count == 0) return Skip{Cause::kUnsupportedOperand, subject_of(node)};
    // A `timm` is an operand of the matched instruction, and has no instruction of its own.
    if (node.term->transform->input->record->name() == "timm") {
      built.render_operand(*function, node.operand(0).name);
    } else {
      built.render_instruction(*function, node.operand(0).name);
    }
    return std::nullopt;
  }

  /// Gives each virtual register of the instruction a class.
  MaybeSkip constrain(const TypedNode& node, const NewInstruction& built, Cursor at) {
    const Pseudo pseudo = pseudo_of(node);
    if (pseudo == Pseudo::kNone) {
      actions_.insert(at, rule_.constrain_operands(built));
      return std::nullopt;
    }
    if (pseudo == Pseudo::kExtract) return constrain_extract(node, built, at);
    const RegisterClass* whole = classes_.of_output(node, 0);
    if (whole == nullptr) return Skip{Cause::kUnknownClass, subject_of(node)};
    actions_.insert(at, rule_.constrain_operand(built, 0, *whole));
    if (pseudo == Pseudo::kCopyToClass) return std::nullopt;
    if (pseudo == Pseudo::kSequence) return constrain_sequence(node, *whole, built, at);
    // The part comes just before the index. Among the instruction's operands, the output is first.
    const TypedNode& given = node.operand(node.operand_count - 2);
    const RegisterClass* part = classes_.of_value(given);
    if (part == nullptr) return Skip{Cause::kUnknownClass, subject_of(given)};
    if (pseudo == Pseudo::kInsert) actions_.insert(at, rule_.constrain_operand(built, 1, *whole));
    actions_.insert(at, rule_.constrain_operand(built, node.operand_count - 1, *part));
    return std::nullopt;
  }

  MaybeSkip constrain_extract(const TypedNode& node, const NewInstruction& built, Cursor at) {
    const RegisterClass* whole = classes_.of_value(node.operand(0));
    if (whole == nullptr) return Skip{Cause::kUnknownClass, subject_of(node.operand(0))};
    const auto split = classes_.split(*whole, *classes_.index_named_by(node.operand(1)));
    if (!split) return Skip{Cause::kIndexNotInClass, subject_of(node.operand(1))};
    actions_.insert(at, rule_.constrain_operand(built, 0, *split->part));
    actions_.insert(at, rule_.constrain_operand(built, 1, *split->whole));
    return std::nullopt;
  }

  MaybeSkip constrain_sequence(const TypedNode& node, const RegisterClass& whole,
                               const NewInstruction& built, Cursor at) {
    for (unsigned i = 1; i < node.operand_count; i += 2) {
      const TypedNode& named = node.operand(i + 1);
      const SubRegisterIndex* index = classes_.index_named_by(named);
      if (index == nullptr) return Skip{Cause::kNotAnIndex, subject_of(named)};
      const auto split = classes_.split(whole, *index);
      if (!split) return Skip{Cause::kIndexNotInClass, subject_of(named)};
      actions_.insert(at, rule_.constrain_operand(built, i, *split->part));
    }
    return std::nullopt;
  }

  Draft& draft_;
  const TypedNode& source_;
  const Target& target_;
  const Patterns& patterns_;
  const Counterparts& counterparts_;
  ClassFinder& classes_;
  gisel::RuleBuilder& rule_;
  gisel::RuleActions& actions_;
};

}  // namespace

MaybeSkip import_result(Draft& draft, const Pattern& pattern) {
  draft.rule.erase_root();
  ResultImport result(draft, *pattern.source);
  return pattern.result->is_leaf() ? result.copy_of_leaf(*pattern.result)
                                   : result.outermost(pattern);
}

}  // namespace tablewright::selector
