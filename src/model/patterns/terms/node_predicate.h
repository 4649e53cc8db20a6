#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"

namespace tablewright {

struct Record;
struct TypedNode;

/// What a record of class `PatFrags` asks of the node that it matches, besides its shape. There is
/// one for each fragment, so addresses can be compared.
struct NodePredicate {
  /// Each is a field of `PatFrags` with a value.
  enum class Test : std::uint8_t {
    kLoad,
    kStore,
    kAtomic,
    kUnindexed,
    kNonExtending,
    kAnyExtending,
    kSignExtending,
    kZeroExtending,
    /// `IsTruncStore` is 0, or 1.
    kNonTruncating,
    kTruncating,
    kMonotonic,
    kAcquire,
    kRelease,
    kAcquireRelease,
    kSequentiallyConsistent,
    /// `IsAtomicOrderingAcquireOrStronger` is 1, or 0.
    kAcquireOrStronger,
    kWeakerThanAcquire,
    /// `IsAtomicOrderingReleaseOrStronger` is 1, or 0.
    kReleaseOrStronger,
    kWeakerThanRelease,
    kNoUse,
    kOneUse,
  };

  /// What `immediate_code` sees as `Imm`.
  enum class Immediate : std::uint8_t { kInt64, kApInt, kApFloat };

  /// Throws a `Failure`.
  explicit NodePredicate(const Record& fragment);

  bool has(Test test) const { return (tests >> static_cast<unsigned>(test) & 1) != 0; }
  bool is_on_memory() const { return has(Test::kLoad) || has(Test::kStore) || has(Test::kAtomic); }
  /// Whether it is an `ImmLeaf` or the like.
  bool is_on_immediate() const { return !immediate_code.empty(); }
  bool binds_selection_dag() const {
    return !code.empty() || is_on_immediate() || is_on_memory() || has(Test::kNoUse) ||
           has(Test::kOneUse);
  }
  /// Such a one is on no node.
  bool is_always_true() const {
    return !binds_selection_dag() && global_isel_code.empty() && !global_isel_leaf_code;
  }

  /// "Predicate_simm12"
  std::string function_name() const;
  /// "int64_t", "const APInt &" or "const APFloat &".
  std::string_view immediate_type() const;
  /// "I64", "APInt" or "APFloat".
  std::string_view immediate_type_name() const;
  /// The body of a C++ function that tests `SDValue Op`, or until LLVM 20 `SDNode *Node`.
  /// Predicates with equal text can share one. It is built on each call, and throws a `Failure` if
  /// the fragment's fields do not go together.
  std::string selection_dag_code(Release release) const;

  const Record* record;
  std::string_view name;
  /// The names in its `Operands`.
  std::vector<std::string_view> operands;
  /// Its alternatives, inlined, with as much of their types as they say by themselves.
  std::span<const TypedNode* const> trees;

  std::uint32_t tests = 0;
  /// `MemoryVT` and `ScalarMemoryVT`, or null.
  const Record* memory_type;
  const Record* scalar_memory_type;
  /// Nothing for `?`.
  std::optional<std::vector<std::int64_t>> address_spaces;
  /// 0 for `?`.
  std::int64_t least_alignment = 0;

  /// `PredicateCode`, `ImmediateCode` and `GISelPredicateCode`. Each may be empty.
  std::string_view code;
  std::string_view immediate_code;
  std::string_view global_isel_code;
  /// `GISelLeafPredicateCode`. Nothing for `?`.
  std::optional<std::string_view> global_isel_leaf_code;
  Immediate immediate = Immediate::kInt64;
  /// `PredicateCodeUsesOperands`.
  bool uses_operands;
};

}  // namespace tablewright
