#include "emit/global_isel/table/rule.h"

#include <algorithm>
#include <cstdint>

#include "emit/global_isel/table/commands.h"
#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {
namespace {

/// Before, a step checks a rule's features.
constexpr Releases kTryChecksFeatures = after(kLlvm22);

}  // namespace

/// Turns a rule's tree of matches and its actions into one list of steps.
///
/// A plain table checks each instruction from left to right. An optimised one moves the checks that
/// tell rules apart most cheaply to the front, where neighbouring rules can share them:
///
///     features; opcode, operand count, intrinsic, types, the instruction's other checks;
///     each operand's other checks, and the instruction that defines it; C++ predicates;
///     whether folding is safe; complex patterns, which cost most; actions
///
/// Shared checks are made before any of the rule's own steps. So each of those that may be shared
/// says whether it reads what such a step has recorded, or has made sure of.
class RuleLayout {
 public:
  explicit RuleLayout(const RuleBuilder& rule)
      : rule_(rule), rules_(rule.rules_), optimize_(rules_.options.optimize) {
    add_features();
    steps_.insert(steps_.end(), rule.simple_predicates_.begin(), rule.simple_predicates_.end());
    add_instruction(rule.instructions_.front());
    limit_sharing();
    for (const RuleAction& action : rule.actions) {
      if (action.precondition != Step::kNone) steps_.push_back(action.precondition);
    }
    if (rule.instructions_.size() > 1) {
      add(command::kSafeToFold, {std::ssize(rule.instructions_) - 1});
    }
    if (optimize_) add_complex_patterns();
    add_actions();
  }

  std::span<const Step> steps() const { return steps_; }
  std::span<const SharedCheck> shareable() const { return shareable_; }
  Symbol guard() const { return guard_; }
  bool counts_root_operands() const { return counts_root_operands_; }

 private:
  using enum CheckKind;

  void add_features() {
    if (rule_.features_.empty() && rule_.mode_ == FeatureSets::kNoMode) return;
    const Symbol set = rules_.steps.symbol(rules_.features.use(rule_.features_, rule_.mode_));
    if (kTryChecksFeatures.has(rules_.target.release())) {
      guard_ = set;
    } else {
      add(command::kFeatures, {set});
    }
  }

  void add_instruction(const InstructionMatch& instruction) {
    const unsigned number = instruction.number();
    if (optimize_) {
      add_early_checks(instruction);
    } else {
      add_operand_count(instruction);
    }
    // A C++ predicate runs after the operands' checks, but is shared before them. Until its
    // position is known, its entry is only a placeholder.
    const std::size_t first_entry = shareable_.size();
    const auto checks = std::span(instruction.checks_).subspan(optimize_ ? 1 : 0);
    for (const Check& check : checks) {
      add_check(check, number);
      if (check.kind == kCodePredicate) steps_.pop_back();
    }
    for (const OperandMatch* operand : instruction.operands_) {
      if (!is_redundant(instruction, *operand)) add_operand(*operand);
    }
    for (std::size_t i = 0; i < checks.size(); ++i) {
      if (checks[i].kind != kCodePredicate) continue;
      add_predicate_inputs(instruction, checks[i].step);
      if (number == 0) shareable_[first_entry + i].position = steps_.size();
      steps_.push_back(checks[i].step);
    }
  }

  void add_operand_count(const InstructionMatch& instruction) {
    if (!instruction.counts_operands_ || instruction.is_variadic() ||
        instruction.has(kOperandCount)) {
      return;
    }
    const Step step = rules_.steps.make(command::kOperandCount,
                                        {instruction.number(), std::ssize(instruction.operands_)});
    add_check({kOperandCount, step}, instruction.number());
    counts_root_operands_ |= instruction.number() == 0;
  }

  /// The bounds of a variadic operand come after the types of the operands before it. If the opcode
  /// does not promise those operands, their types need the lower bound first.
  void add_lower_bound(const InstructionMatch& instruction) {
    const std::size_t promised = instruction.opcode_->operands->operands.size();
    const auto may_be_missing = [&](const OperandMatch* it) {
      return it->index() >= promised && (it->has(kType) || it->has(kIntrinsic));
    };
    if (std::ranges::none_of(instruction.operands_, may_be_missing)) return;
    add_check(*std::ranges::find(instruction.checks_, kOperandCount, &Check::kind),
              instruction.number());
  }

  void add_early_checks(const InstructionMatch& instruction) {
    add_check(instruction.checks_.front(), instruction.number());
    // Otherwise the opcode settles the count.
    if (instruction.opcode_->operands->is_variadic) add_operand_count(instruction);
    if (instruction.has(kOperandCount)) add_lower_bound(instruction);
    for (const CheckKind kind : {kIntrinsic, kType}) {
      for (const OperandMatch* operand : instruction.operands_) {
        if (kind == kType && is_redundant(instruction, *operand)) continue;
        for (const Check& check : operand->checks_) {
          if (kind == kType ? is_on_type(check.kind) : check.kind == kind)
            add_check(check, instruction.number());
        }
      }
    }
  }

  void add_operand(const OperandMatch& operand) {
    for (const Check& check : operand.checks_) {
      const bool is_moved =
          check.kind == kIntrinsic || is_on_type(check.kind) || check.kind == kComplexPattern;
      if (optimize_ && is_moved) continue;
      add_check(check, operand.instruction());
      if (check.kind == kDefinedBy) add_instruction(*operand.definer_);
    }
  }

  void add_check(const Check& check, unsigned instruction) {
    if (instruction == 0 && check.kind != kDefinedBy) {
      shareable_.push_back(
          {static_cast<std::uint32_t>(steps_.size()), check.step, check.kind, check.reliance});
    }
    if (check.kind == kRememberOperand) note_store(check.step);
    steps_.push_back(check.step);
  }

  /// All predicates have the same few slots, so one further in may have taken this one's.
  void add_predicate_inputs(const InstructionMatch& instruction, Step predicate) {
    for (const auto& [reader, store] : instruction.predicate_inputs_) {
      if (reader != predicate || std::ranges::find(stores_, store) != stores_.end()) continue;
      note_store(store);
      steps_.push_back(store);
    }
  }

  void note_store(Step store) {
    const auto slot = static_cast<std::size_t>(rules_.steps.argument(store, 2));
    if (slot >= stores_.size()) stores_.resize(slot + 1);
    overwrites_stores_ |= stores_[slot] != Step::kNone;
    stores_[slot] = store;
    stores_from_root_ |= rules_.steps.argument(store, 0) == 0;
  }

  void limit_sharing() {
    if (stores_.empty()) return;
    for (SharedCheck& check : shareable_) {
      if (check.kind != kCodePredicate) continue;
      check.reliance = stores_from_root_ ? Reliance::kRootRecords : Reliance::kInnerRecords;
    }
    // The next rule of a group would find the shared store overwritten.
    if (!overwrites_stores_) return;
    shareable_.erase(std::ranges::find(shareable_, kRememberOperand, &SharedCheck::kind),
                     shareable_.end());
  }

  void add_complex_patterns() {
    for (const InstructionMatch& instruction : rule_.instructions_) {
      for (const OperandMatch* operand : instruction.operands_) {
        for (const Check& check : operand->checks_) {
          if (check.kind == kComplexPattern) steps_.push_back(check.step);
        }
      }
    }
  }

  void add_actions() {
    if (rule_.custom_action_ != Step::kNone) return steps_.push_back(rule_.custom_action_);
    for (const RuleAction& action : rule_.actions) {
      action.built != nullptr ? action.built->lay_out(steps_) : steps_.push_back(action.step);
    }
    if (rules_.options.coverage) add(command::kCoverage, {rule_.number()});
    add(rule_.erases_root_ && !rule_.mutates_root_ ? command::kEraseRootAndDone : command::kDone);
  }

  void add(const Command& command, std::initializer_list<Argument> arguments = {}) {
    steps_.push_back(rules_.steps.make(command, arguments));
  }

  /// An inner instruction's only result was checked as the operand that led to it.
  bool is_redundant(const InstructionMatch& instruction, const OperandMatch& operand) const {
    return optimize_ && instruction.number() != 0 && !instruction.has_several_results_ &&
           &operand == instruction.operands_.front();
  }

  const RuleBuilder& rule_;
  RuleSet& rules_;
  bool optimize_;
  StepList steps_;
  absl::InlinedVector<SharedCheck, 48> shareable_;
  Symbol guard_ = Symbol::kNone;
  bool counts_root_operands_ = false;
  /// For each of `State.RecordedOperands`, the last step so far that stores to it.
  std::vector<Step> stores_;
  bool stores_from_root_ = false;
  bool overwrites_stores_ = false;
};

RuleBuilder::RuleBuilder(RuleSet& rules, const Record& source, std::string_view root_name)
    : rules_(rules), rule_{.source = &source, .number = rules.next_number_++} {
  instructions_.emplace_back(*this, 0, steps().symbol(root_name), true);
}

void RuleBuilder::describe(std::string_view text) { rule_.description = steps().symbol(text); }

void RuleBuilder::require_feature(const Record& predicate) {
  if (rules_.features.declare(predicate)) features_.push_back(&predicate);
}

void RuleBuilder::require_mode(std::string_view condition) {
  mode_ = rules_.features.declare_mode(condition);
}

void RuleBuilder::require_simple_predicate(std::string_view enumerator) {
  simple_predicates_.push_back(
      steps().make(command::kSimplePredicate, {steps().symbol(enumerator)}));
}

InstructionMatch* RuleBuilder::find_instruction(std::string_view name) {
  for (InstructionMatch& instruction : instructions_) {
    if (steps().text(instruction.name_) == name) return &instruction;
  }
  return nullptr;
}

OperandMatch* RuleBuilder::find_operand(std::string_view name) {
  for (OperandMatch* operand : named_operands_) {
    if (steps().text(operand->name()) == name) return operand;
  }
  return nullptr;
}

NewInstruction& RuleBuilder::new_instruction(const Instruction& instruction, bool accesses_memory) {
  fit(&FieldWidths::rule_word, instruction.opcode, "new opcode");
  return new_instructions_.emplace_back(*this, new_instructions_.size(), instruction,
                                        accesses_memory);
}

RuleAction RuleBuilder::make_temporary(Temporary temporary, const TypeChoice& type) {
  return {steps().make(command::kMakeTemporary,
                       {static_cast<std::uint32_t>(temporary), rules_.argument_for(type)})};
}

RuleAction RuleBuilder::build_constant(Temporary temporary, std::int64_t value) {
  return {steps().make(command::kBuildConstant, {static_cast<std::uint32_t>(temporary), value})};
}

RuleAction RuleBuilder::constrain_operands(const NewInstruction& instruction) {
  if (instruction.number() == 0) return {steps().make(command::kConstrainRoot, {})};
  return {steps().make(command::kConstrain, {instruction.number()})};
}

RuleAction RuleBuilder::constrain_operand(const NewInstruction& instruction, unsigned operand,
                                          const RegisterClass& to) {
  return {steps().make(command::kConstrainOperand,
                       {instruction.number(), operand, rules_.name_of(to)})};
}

RuleAction RuleBuilder::replace_register(const OperandMatch& old, const OperandMatch& with) {
  const std::initializer_list<Argument> both{old.instruction(), old.index(), with.instruction(),
                                             with.index()};
  return {steps().make(command::kReplace, both), steps().make(command::kCanReplace, both)};
}

RuleAction RuleBuilder::replace_register(const OperandMatch& old, Temporary with) {
  return {steps().make(command::kReplaceByTemporary,
                       {old.instruction(), old.index(), static_cast<std::uint32_t>(with)})};
}

void RuleBuilder::set_custom_action(std::string_view enumerator) {
  custom_action_ = steps().make(command::kCustomActionAndDone, {steps().symbol(enumerator)});
}

void RuleBuilder::refuse(std::string_view code, std::string message) {
  if (!fault_) fault_.emplace(code, std::move(message));
}

Symbol RuleBuilder::name_of(const Intrinsic& intrinsic) {
  auto& [number, name] = rules_.intrinsics_[&intrinsic];
  if (name == Symbol::kNone) {
    number = rules_.target.part<IntrinsicNumbers>().number_of(*intrinsic.name.record);
    name = steps().symbol("Intrinsic::", intrinsic.name.enumerator);
  }
  fit(&FieldWidths::rule_word, number, "intrinsic's number");
  return name;
}

void RuleBuilder::finish() {
  const auto renderers = std::ranges::count_if(
      operands_, [](const OperandMatch& each) { return each.has(CheckKind::kComplexPattern); });
  fit(&FieldWidths::rule_word, renderers, "number of complex patterns");
  fit(&FieldWidths::rule_byte, std::ssize(instructions_), "number of matched instructions");
  if (excess_) excess_->width->fit(excess_->value, *rule_.source, excess_->what);
  for (const InstructionMatch& instruction : instructions_) {
    if (instruction.opcode_ != nullptr) continue;
    refuse("unmatched-instruction",
           fmt::format("this rule reaches '${}' twice, and a match table can reach an instruction "
                       "through only one of its results",
                       steps().text(instruction.name_)));
  }
  if (fault_) fail(rule_.source->error(fault_->first, "{}", fault_->second));

  const RuleLayout layout(*this);
  rule_.steps = rules_.arena_.copy(layout.steps());
  rule_.shareable = rules_.arena_.copy(layout.shareable());
  rule_.guard = layout.guard();
  rule_.shape = &rules_.shapes_.of(root());
  rule_.counts_operands = layout.counts_root_operands();
  rules_.rules_.push_back(rule_);
  rules_.renderer_count_ = std::max(rules_.renderer_count_, static_cast<unsigned>(renderers));
}

}  // namespace tablewright::gisel
