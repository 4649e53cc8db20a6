#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/types/span.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>

#include "emit/dag_isel/matcher.h"
#include "model/patterns/patterns.h"

namespace tablewright::dag_isel {

/// Fills a matcher's tables of operands. Each function gives the index that a step holds, and those
/// that read a record may throw a `Failure`.
class Operands {
 public:
  Operands(const Target& target, Matcher& matcher);

  Step opcode_check(const TypedSdNode& node);
  std::uint32_t type(const TypeSet& types) {
    return types.is_uniform || !has_types_by_mode_ ? types.first->number : type_by_mode(types);
  }
  const Type& described(std::uint32_t type) const { return matcher_.types[type]; }
  std::uint32_t name(std::string_view text);
  std::uint32_t integer(std::int64_t value);
  /// The enumerator of a register, a register class or a sub-register index.
  std::uint32_t enumerator(const Record& record, TermKind kind);
  std::uint32_t list(std::span<const std::uint32_t> items);
  /// A small number from 1 for a `list` of the slots that this predicate takes.
  std::size_t predicate_slots(const NodePredicate& predicate, std::uint32_t list);
  std::uint32_t node(const MachineNode& node);

  /// `user` is the pattern.
  std::uint32_t condition(const PatternCondition& condition, const Record& user);
  std::uint32_t predicate(const NodePredicate& predicate);
  std::uint32_t complex_pattern(const TypedComplexPattern& pattern);
  std::uint32_t transform(const Term& transform);

 private:
  using NodeKey = std::tuple<const Instruction*, std::uint32_t, std::uint32_t, int, int>;

  std::uint32_t type_by_mode(const TypeSet& types);
  Constant read_enumerator(const Record& record, TermKind kind) const;

  const Target& target_;
  Matcher& matcher_;
  bool has_types_by_mode_;
  /// For what has one object in the model. Objects of different kinds never share an address.
  absl::flat_hash_map<const void*, std::uint32_t> by_address_;
  absl::flat_hash_map<const TypedSdNode*, Step> opcodes_;
  absl::flat_hash_map<std::string_view, std::uint32_t, std::hash<std::string_view>> names_;
  absl::flat_hash_map<std::string_view, std::uint32_t, std::hash<std::string_view>> conditions_;
  absl::flat_hash_map<std::int64_t, std::uint32_t> integers_;
  absl::flat_hash_map<absl::Span<const std::uint32_t>, std::uint32_t> lists_;
  absl::flat_hash_map<NodeKey, std::uint32_t> nodes_;
  /// By index in `Matcher::names`.
  absl::flat_hash_map<std::uint32_t, std::uint32_t> outlines_;
  absl::flat_hash_map<const NodePredicate*, absl::flat_hash_map<std::uint32_t, std::size_t>>
      predicate_slots_;
  absl::flat_hash_map<std::vector<Type::Choice>, std::uint32_t> types_by_mode_;
};

}  // namespace tablewright::dag_isel
