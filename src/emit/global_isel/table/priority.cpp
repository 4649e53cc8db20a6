#include "emit/global_isel/table/priority.h"

#include <algorithm>
#include <compare>

#include "base/repeatable_sorts.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/instructions/instruction.h"

namespace tablewright::gisel {
namespace {

using enum CheckKind;
/// Less is tried first.
using Order = std::strong_ordering;

/// Of instructions that are otherwise alike, the one with more checks of its own is tried first.
constexpr Releases kMoreChecksWinTies = after(kLlvm22);

std::vector<CheckKind> kinds_of(std::span<const Check> checks) {
  std::vector<CheckKind> kinds;
  for (const Check& check : checks) kinds.push_back(check.kind);
  return kinds;
}

Order compare(const Shape& a, const Shape& b, Release release);

/// An inner instruction covers more than a number does, but `G_CONSTANT` accepts more.
bool yields_to(const Shape::Operand& operand, CheckKind own, CheckKind other) {
  return own == kDefinedBy && operand.definer->is_constant &&
         (other == kConstant || other == kLiteral);
}

Order compare(const Shape::Operand& a, const Shape::Operand& b, Release release) {
  if (a.checks.size() != b.checks.size()) return b.checks.size() <=> a.checks.size();
  for (std::size_t i = 0; i < a.checks.size(); ++i) {
    const CheckKind left = a.checks[i];
    const CheckKind right = b.checks[i];
    if (yields_to(a, left, right)) return Order::greater;
    if (yields_to(b, right, left)) return Order::less;
    if (left != right) return left <=> right;
    if (left != kDefinedBy) continue;
    if (const Order order = a.definer->is_constant <=> b.definer->is_constant; order != 0) {
      return order;
    }
    if (const Order order = compare(*a.definer, *b.definer, release); order != 0) return order;
  }
  return Order::equal;
}

Order compare(const Shape& a, const Shape& b, Release release) {
  if (&a == &b) return Order::equal;
  if (a.operands.size() != b.operands.size()) return b.operands.size() <=> a.operands.size();
  if (a.opcode != b.opcode) return a.opcode->name <=> b.opcode->name;
  const auto [left, right] = std::ranges::mismatch(a.checks, b.checks);
  if (left != a.checks.end() && right != b.checks.end()) return *left <=> *right;
  for (std::size_t i = 0; i < a.operands.size(); ++i) {
    if (const Order order = compare(a.operands[i], b.operands[i], release); order != 0)
      return order;
  }
  return kMoreChecksWinTies.has(release) ? b.checks.size() <=> a.checks.size() : Order::equal;
}

struct Ranked {
  int score;
  const Shape* shape;
  const Rule* rule;
};

/// `compare` passes over the checks that only the longer list has, so this is not transitive
/// (table_order.td).
bool precedes(const Ranked& a, const Ranked& b, Release release) {
  return a.score != b.score ? a.score > b.score : compare(*a.shape, *b.shape, release) < 0;
}

}  // namespace

void Shapes::describe(const InstructionMatch& instruction, std::string& key) {
  const auto add_checks = [&](std::span<const Check> checks) {
    for (const Check& check : checks) key += static_cast<char>(check.kind);
    key += ';';
  };
  // The opcode's step stands for the one or two opcodes.
  const Step opcode = instruction.checks_.front().step;
  key.append(reinterpret_cast<const char*>(&opcode), sizeof(opcode));
  add_checks(instruction.checks_);
  for (const OperandMatch* operand : instruction.operands_) {
    add_checks(operand->checks_);
    if (operand->definer_ != nullptr) describe(*operand->definer_, key);
  }
  key += ')';
}

Shape Shapes::make(const InstructionMatch& instruction) {
  const bool is_constant =
      !instruction.has_other_opcode_ && instruction.opcode_->name == "G_CONSTANT";
  Shape shape{instruction.opcode_, is_constant, kinds_of(instruction.checks_), {}};
  for (const OperandMatch* operand : instruction.operands_) {
    const Shape* definer = operand->definer_ != nullptr ? &of(*operand->definer_) : nullptr;
    shape.operands.push_back({kinds_of(operand->checks_), definer});
  }
  return shape;
}

const Shape& Shapes::of(const InstructionMatch& instruction) {
  key_.clear();
  describe(instruction, key_);
  if (const auto known = by_key_.find(key_); known != by_key_.end()) return known->second;
  // `make` comes back here for inner instructions.
  std::string key = key_;
  return by_key_.emplace(std::move(key), make(instruction)).first->second;
}

std::vector<const Rule*> by_priority(std::span<const Rule> rules, Release release) {
  std::vector<Ranked> ranked;
  for (const Rule& rule : rules) ranked.push_back({rule.score, rule.shape, &rule});
  merge_sort(ranked, [=](const Ranked& a, const Ranked& b) { return precedes(a, b, release); });
  std::vector<const Rule*> sorted;
  for (const Ranked& each : ranked) sorted.push_back(each.rule);
  return sorted;
}

}  // namespace tablewright::gisel
