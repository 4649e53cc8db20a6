#include "emit/global_isel/table/matches.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "emit/global_isel/table/commands.h"
#include "emit/global_isel/table/rule.h"
#include "model/instructions/instruction.h"
#include "model/registers/register_classes.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {
namespace {

using enum CheckKind;

/// Rules share the check that two operands are the same only if they give them one name.
constexpr Releases kNamesPartComparisons = until(kLlvm22);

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

void OperandMatch::add(CheckKind kind, Step step, Reliance reliance) {
  if (is_closed() || std::ranges::find(checks_, step, &Check::step) != checks_.end()) return;
  checks_.push_back({kind, step, reliance});
}

bool OperandMatch::has(CheckKind kind) const { return has_kind(checks_, kind); }

void OperandMatch::set_name(std::string_view name) {
  name_ = rule_.steps().symbol(name);
  const auto first = std::ranges::find(rule_.named_operands_, name_, &OperandMatch::name_);
  if (first == rule_.named_operands_.end()) return rule_.named_operands_.push_back(this);
  check_same_as(**first);
  is_repeat_ = !is_variadic_;
}

void OperandMatch::check_same_as(const OperandMatch& other) {
  const Command& same = rule_.ignores_copies ? command::kSameButCopies : command::kSame;
  const Symbol name =
      kNamesPartComparisons.has(rule_.rules_.target.release()) ? other.name_ : Symbol::kNone;
  add(kSameOperand, step(same, other.instruction_, other.index_, name),
      other.instruction_ != 0 ? Reliance::kInnerRecords : Reliance::kNone);
}

void OperandMatch::check_type_shape(LowLevelType type) {
  type.content = LowLevelType::Content::kAny;
  add_type_check(kTypeShape, type);
}

void OperandMatch::add_type_check(CheckKind kind, const LowLevelType& type) {
  if (is_closed()) return;
  if (type.kind == LowLevelType::Kind::kPointer) {
    rule_.fit(&FieldWidths::pointer_address_space, type.address_space, "address space");
    rule_.fit(&FieldWidths::pointer_size, type.lane_bits, "size of a pointer");
  }
  const Symbol name = rule_.rules_.use_type(type);
  add(kind, instruction_ == 0 ? rule_.steps().make(command::kRootType, {index_, name})
                              : step(command::kType, name));
}

void OperandMatch::check_pointer(std::uint64_t bits) {
  add(kPointer, step(command::kPointer, static_cast<std::int64_t>(bits)));
}

void OperandMatch::check_register_bank(const RegisterClass& of) {
  const Symbol name = rule_.rules_.name_of(of);
  add(kRegisterBank, instruction_ == 0 ? rule_.steps().make(command::kRootBank, {index_, name})
                                       : step(command::kBank, name));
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

void OperandMatch::check_intrinsic(const Intrinsic& intrinsic) {
  add(kIntrinsic, step(command::kIntrinsic, rule_.name_of(intrinsic)));
}

void OperandMatch::check_immediate_predicate(std::string_view enumerator) {
  add(kImmediatePredicate, step(command::kImmediatePredicate, rule_.steps().symbol(enumerator)));
}

void OperandMatch::check_leaf_predicate(std::string_view enumerator) {
  add(kLeafPredicate, step(command::kLeafPredicate, rule_.steps().symbol(enumerator)));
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

void OperandMatch::remember(const CodePredicate& reader, unsigned slot, std::string_view name) {
  rule_.fit(&FieldWidths::rule_remembered_operands, slot + 1,
            "number of operands for one C++ predicate");
  const Step store = step(command::kRememberOperand, slot, rule_.steps().symbol(name));
  if (!has(kRememberOperand)) add(kRememberOperand, store);
  reader.instruction->predicate_inputs_.push_back({reader.step, store});
}

RememberedType OperandMatch::remember_type() {
  if (type_ != RememberedType{}) return type_;
  const int count = ++rule_.remembered_type_count_;
  rule_.fit(&FieldWidths::rule_remembered_types, count, "number of GITypeOf operands");
  add(kRememberType, step(command::kRememberType, -count));
  return type_ = RememberedType{-count};
}

template <typename... Rest>
void InstructionMatch::add(CheckKind kind, const Command& command, Rest... rest) {
  checks_.push_back({kind, rule_.steps().make(command, {number_, rest...})});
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
  if (std::ranges::count(rule_.input_registers_, &physical_register, &InputRegister::record) == 0) {
    rule_.input_registers_.push_back({&physical_register, &operand});
  }
  return operand;
}

void InstructionMatch::check_opcode(const Instruction& opcode) {
  rule_.fit(&FieldWidths::rule_opcode, opcode.opcode, "matched opcode");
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

CodePredicate InstructionMatch::check_code_predicate(std::string_view enumerator,
                                                     Reliance reliance) {
  add(kCodePredicate, command::kCodePredicate, rule_.steps().symbol(enumerator));
  checks_.back().reliance = reliance;
  return {this, checks_.back().step};
}

void InstructionMatch::check_atomic_ordering(std::string_view ordering, Ordering relation) {
  constexpr std::array kByRelation{&command::kOrdering, &command::kOrderingOrStronger,
                                   &command::kOrderingWeaker};
  add(kAtomicOrdering, *kByRelation[static_cast<int>(relation)],
      rule_.steps().symbol("(uint8_t)AtomicOrdering::", ordering));
}

void InstructionMatch::check_memory_size(std::int64_t bytes) {
  rule_.fit(&FieldWidths::rule_memory_size, bytes, "size in memory");
  add(kMemorySize, command::kMemorySize, 0, bytes);
}

void InstructionMatch::check_memory_size_to_type(Size relation) {
  constexpr std::array kByRelation{&command::kMemoryAsType, &command::kMemoryBelowType};
  add(kMemorySizeToType, *kByRelation[static_cast<int>(relation)], 0, 0);
}

void InstructionMatch::check_address_spaces(std::span<const std::int64_t> allowed) {
  rule_.fit(&FieldWidths::rule_byte, std::ssize(allowed), "number of address spaces");
  std::vector<Argument> arguments{number_, 0, std::ssize(allowed)};
  for (const std::int64_t space : allowed) {
    rule_.fit(&FieldWidths::rule_address_space, space, "address space");
    arguments.emplace_back(space);
  }
  checks_.push_back({kAddressSpace, rule_.steps().make(command::kAddressSpaces, arguments)});
}

void InstructionMatch::check_alignment(std::int64_t least_bytes) {
  rule_.fit(&FieldWidths::rule_byte, least_bytes, "alignment");
  add(kAlignment, command::kAlignment, 0, least_bytes);
}

void InstructionMatch::check_all_ones() { add(kSplat, command::kAllOnes); }

void InstructionMatch::check_all_zeros() { add(kSplat, command::kAllZeros); }

void InstructionMatch::check_no_use() { add(kNoUse, command::kNoUse); }

void InstructionMatch::check_one_use() { add(kOneUse, command::kOneUse); }

void InstructionMatch::check_flags_set(std::span<const std::string_view> flags) {
  if (!flags.empty()) add(kFlags, command::kFlagsSet, rule_.rules_.mask(mask_of(flags)));
}

void InstructionMatch::check_flags_clear(std::span<const std::string_view> flags) {
  if (!flags.empty()) add(kFlags, command::kFlagsClear, rule_.rules_.mask(mask_of(flags)));
}

void InstructionMatch::drop_repeated_checks(std::size_t first) {
  for (auto* check = checks_.begin() + first; check != checks_.end();) {
    const bool is_new = std::ranges::find(checks_, check->step, &Check::step) == check;
    check = is_new ? check + 1 : checks_.erase(check);
  }
}

}  // namespace tablewright::gisel
