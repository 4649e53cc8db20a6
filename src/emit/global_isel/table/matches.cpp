#include "emit/global_isel/table/matches.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "emit/global_isel/table/commands.h"
#include "emit/global_isel/table/rule.h"
#include "model/registers/register_classes.h"
#include "records/record.h"

namespace tablewright::gisel {
namespace {

using enum CheckKind;

/// A one-byte field holds the negative number of a remembered type.
constexpr int kMostRememberedTypes = 128;

bool has_kind(std::span<const Check> checks, CheckKind kind) {
  return std::ranges::find(checks, kind, &Check::kind) != checks.end();
}

/// Sorted, so that equal sets of flags give one step.
std::string mask_of(std::span<const std::string_view> flags) {
  std::vector<std::string_view> sorted(flags.begin(), flags.end());
  std::ranges::sort(sorted);
  return fmt::format("{}", fmt::join(sorted, " | "));
}

}  // namespace

template <typename... Rest>
Step OperandMatch::step(const Command& command, Rest... rest) {
  return rule_.steps().make(command, {instruction_, index_, rest...});
}

void OperandMatch::add(CheckKind kind, Step step, Step key) {
  if (is_closed()) return;
  checks_.push_back({kind, step, key == Step::kNone ? step : key});
}

bool OperandMatch::has(CheckKind kind) const { return has_kind(checks_, kind); }

void OperandMatch::set_name(std::string_view name) {
  name_ = rule_.steps().symbol(name);
  const auto first = std::ranges::find(rule_.named_operands_, name_, &OperandMatch::name_);
  if (first == rule_.named_operands_.end()) return rule_.named_operands_.push_back(this);
  const OperandMatch& other = **first;
  const Command& same = rule_.ignores_copies ? command::kSameButCopies : command::kSame;
  // Sharing goes by the name and the two indexes alone. Pinned by table_sharing.td.
  add(kSameOperand, step(same, other.instruction_, other.index_, name_),
      step(command::kKey, static_cast<int>(kSameOperand), other.index_, name_));
  is_repeat_ = !is_variadic_;
}

void OperandMatch::check_type(const LowLevelType& type) {
  if (is_closed()) return;
  const Symbol name = rule_.rules_.use_type(type);
  add(kType, instruction_ == 0 ? rule_.steps().make(command::kRootType, {index_, name})
                               : step(command::kType, name));
}

void OperandMatch::check_pointer(std::uint64_t bits) {
  add(kPointer, step(command::kPointer, static_cast<std::int64_t>(bits)));
}

void OperandMatch::check_register_bank(const RegisterClass& of) {
  const Symbol name = rule_.rules_.name_of(of);
  if (instruction_ != 0) return add(kRegisterBank, step(command::kBank, name));
  // All inferred classes count as one, and the first rule's stands for the others.
  const bool is_inferred = of.record == nullptr;
  add(kRegisterBank, rule_.steps().make(command::kRootBank, {index_, name}),
      is_inferred ? step(command::kKey, static_cast<int>(kRegisterBank)) : Step::kNone);
}

void OperandMatch::check_is_block() { add(kIsBlock, step(command::kIsBlock)); }

void OperandMatch::check_is_immediate() { add(kIsImmediate, step(command::kIsImmediate)); }

void OperandMatch::check_constant(std::int64_t value) {
  const bool is_small = std::in_range<std::int8_t>(value);
  add(kConstant, step(is_small ? command::kSmallConstant : command::kConstant, value));
}

void OperandMatch::check_literal(std::int64_t value) {
  add(kLiteral, step(command::kLiteral, value));
}

void OperandMatch::check_comparison(std::string_view predicate) {
  add(kComparison, step(command::kComparison, rule_.steps().symbol("CmpInst::", predicate)));
}

void OperandMatch::check_intrinsic(std::string_view enumerator) {
  add(kIntrinsic, step(command::kIntrinsic, rule_.steps().symbol("Intrinsic::", enumerator)));
}

void OperandMatch::check_immediate_predicate(std::string_view enumerator) {
  add(kImmediatePredicate, step(command::kImmediatePredicate, rule_.steps().symbol(enumerator)));
}

void OperandMatch::check_leaf_predicate(std::string_view enumerator) {
  add(kLeafPredicate, step(command::kLeafPredicate, rule_.steps().symbol(enumerator)),
      step(command::kKey, static_cast<int>(kLeafPredicate)));
}

void OperandMatch::check_complex_pattern(const Record& matcher, unsigned renderer) {
  renderer_ = renderer;
  add(kComplexPattern,
      step(command::kComplexPattern, renderer, rule_.steps().symbol("GICP_", matcher.name())));
}

InstructionMatch* OperandMatch::check_defined_by(std::string_view name, bool counts_operands) {
  if (is_closed()) return nullptr;
  const auto number = static_cast<unsigned>(rule_.instructions_.size());
  const Command& record = rule_.ignores_copies ? command::kDefinerButCopies : command::kDefiner;
  add(kDefinedBy, rule_.steps().make(record, {number, instruction_, index_}));
  InstructionMatch& definer =
      rule_.instructions_.emplace_back(rule_, number, rule_.steps().symbol(name), counts_operands);
  definer_ = &definer;
  return &definer;
}

void OperandMatch::remember(unsigned slot, std::string_view name) {
  add(kRememberOperand, step(command::kRememberOperand, slot, rule_.steps().symbol(name)));
}

RememberedType OperandMatch::remember_type() {
  if (type_ != RememberedType{}) return type_;
  const int count = ++rule_.remembered_type_count_;
  if (count > kMostRememberedTypes) {
    rule_.refuse("rule-too-large", fmt::format("this rule takes the types of more than {} operands",
                                               kMostRememberedTypes));
  }
  add(kRememberType, step(command::kRememberType, -count));
  return type_ = RememberedType{-count};
}

template <typename... Rest>
void InstructionMatch::add(CheckKind kind, const Command& command, Rest... rest) {
  const Step step = rule_.steps().make(command, {number_, rest...});
  checks_.push_back({kind, step, step});
}

bool InstructionMatch::has(CheckKind kind) const { return has_kind(checks_, kind); }

OperandMatch* InstructionMatch::find_operand(unsigned index) {
  const auto found = std::ranges::find(operands_, index, &OperandMatch::index);
  return found == operands_.end() ? nullptr : *found;
}

OperandMatch& InstructionMatch::add_operand(unsigned index, std::string_view name,
                                            bool is_variadic) {
  OperandMatch& operand = rule_.operands_.emplace_back(rule_, number_, index, is_variadic);
  operands_.push_back(&operand);
  if (!name.empty()) operand.set_name(name);
  return operand;
}

OperandMatch& InstructionMatch::add_register_operand(unsigned index,
                                                     const Record& physical_register) {
  OperandMatch& operand = add_operand(index, {});
  if (rule_.find_input_register(physical_register) == nullptr) {
    rule_.input_registers_.emplace_back(&physical_register, &operand);
  }
  return operand;
}

void InstructionMatch::check_opcode(const Instruction& opcode) {
  opcode_ = &opcode;
  add(kOpcode, command::kOpcode, rule_.rules_.name_of(opcode));
}

void InstructionMatch::check_either_opcode(const Instruction& usual, const Instruction& other) {
  opcode_ = &usual;
  has_other_opcode_ = true;
  add(kOpcode, command::kEitherOpcode, rule_.rules_.name_of(usual), rule_.rules_.name_of(other));
}

void InstructionMatch::check_operand_count(Count relation, unsigned count) {
  add(kOperandCount,
      relation == Count::kAtLeast ? command::kOperandsAtLeast : command::kOperandsAtMost, count);
}

void InstructionMatch::check_immediate_predicate(ImmediateType type, std::string_view enumerator) {
  constexpr std::array kByType{&command::kI64Predicate, &command::kAPIntPredicate,
                               &command::kAPFloatPredicate};
  add(kImmediatePredicate, *kByType[static_cast<int>(type)], rule_.steps().symbol(enumerator));
}

void InstructionMatch::check_code_predicate(std::string_view enumerator) {
  add(kCodePredicate, command::kCodePredicate, rule_.steps().symbol(enumerator));
}

void InstructionMatch::check_atomic_ordering(std::string_view ordering, Ordering relation) {
  constexpr std::array kByRelation{&command::kOrdering, &command::kOrderingOrStronger,
                                   &command::kOrderingWeaker};
  add(kAtomicOrdering, *kByRelation[static_cast<int>(relation)],
      rule_.steps().symbol("(uint8_t)AtomicOrdering::", ordering));
}

void InstructionMatch::check_memory_size(std::uint32_t bytes) {
  add(kMemorySize, command::kMemorySize, 0, bytes);
}

void InstructionMatch::check_memory_size_to_type(Size relation) {
  constexpr std::array kByRelation{&command::kMemoryAsType, &command::kMemoryBelowType};
  add(kMemorySizeToType, *kByRelation[static_cast<int>(relation)], 0, 0);
}

void InstructionMatch::check_address_spaces(std::span<const unsigned> allowed) {
  if (allowed.size() > UINT8_MAX) {
    rule_.refuse("rule-too-large",
                 fmt::format("a match table can test for 255 address spaces at once, and this "
                             "pattern lists {}",
                             allowed.size()));
  }
  std::vector<Argument> arguments{number_, 0, std::ssize(allowed)};
  arguments.insert(arguments.end(), allowed.begin(), allowed.end());
  const Step step = rule_.steps().make(command::kAddressSpaces, arguments);
  checks_.push_back({kAddressSpace, step, step});
}

void InstructionMatch::check_alignment(std::int64_t least_bytes) {
  if (least_bytes > UINT8_MAX) {
    rule_.refuse("rule-too-large",
                 fmt::format("a match table can test for an alignment below 256 bytes, and this "
                             "pattern asks for {}",
                             least_bytes));
  }
  add(kAlignment, command::kAlignment, 0, least_bytes);
}

void InstructionMatch::check_all_ones() { add(kSplat, command::kAllOnes); }

void InstructionMatch::check_all_zeros() { add(kSplat, command::kAllZeros); }

void InstructionMatch::check_no_use() { add(kNoUse, command::kNoUse); }

void InstructionMatch::check_one_use() { add(kOneUse, command::kOneUse); }

void InstructionMatch::check_flags_set(std::span<const std::string_view> flags) {
  if (!flags.empty()) add(kFlags, command::kFlagsSet, rule_.steps().symbol(mask_of(flags)));
}

void InstructionMatch::check_flags_clear(std::span<const std::string_view> flags) {
  if (!flags.empty()) add(kFlags, command::kFlagsClear, rule_.steps().symbol(mask_of(flags)));
}

}  // namespace tablewright::gisel
