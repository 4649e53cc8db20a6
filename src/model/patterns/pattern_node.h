// A selection pattern as it is written: `(add GPR:$a, (i32 (load addr:$b)))`, and the questions
// that need no more. Nothing is copied out of the dag; a `PatternNode` is a view of one level of
// it.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "records/record_set.h"

namespace tablewright {

/// What a record is to a pattern.
enum class PatternRole : std::uint8_t {
  kSdNode,
  /// Of class `PatFrags`.
  kFragment,
  kIntrinsic,
  kComplexPattern,
  kInstruction,
  /// Of class `SDNodeXForm`.
  kTransform,
  kValueType,
  /// Only ever a leaf, such as a register class.
  kOther,
};

struct PatternNode {
  /// Without the casts around it.
  ValueRef value;
  /// Without `$`. May be empty.
  std::string_view name;
  /// The operator, or the leaf itself. Null for `?` and for a number.
  const Record* record = nullptr;
  PatternRole role = PatternRole::kOther;
  /// The type that a cast gives it, or null.
  const Record* cast = nullptr;
  /// Nothing if it is written without parentheses.
  std::optional<Dag> operands = {};

  /// `imm` is short for `(imm)`, and so is no leaf.
  bool is_leaf() const {
    return !operands && role != PatternRole::kSdNode && role != PatternRole::kFragment;
  }
  std::size_t operand_count() const { return operands ? operands->size() : 0; }
};

/// Remembers the roles of records, so use one for many patterns, and on one thread.
class PatternReader {
 public:
  explicit PatternReader(const RecordSet& records);

  /// Throws a `Failure` at `owner`, the record in which it is written.
  PatternNode read(ValueRef value, std::string_view name, const Record& owner);
  /// The one type that a cast or a leaf's record leaves a node. Null if it would take inference.
  const Record* stated_type(const PatternNode& node) const;

 private:
  PatternRole role_of(const Record& record);

  std::vector<std::pair<const Class*, PatternRole>> classes_;
  const Class* register_class_;
  const Class* register_operand_;
  /// By `Record::index`.
  std::vector<std::optional<PatternRole>> roles_;
};

/// Sums up a pattern as if its fragments had been inlined, without inlining them.
///
/// A fragment may have several alternatives, and may use an argument twice, so the inlined trees of
/// one pattern can be exponentially many and large. But what a fragment adds up to depends only on
/// what its arguments add up to, and summaries are few. So a fragment is walked once for each list
/// of summaries that it is given, and a dag once in each such walk.
///
/// `Rules` has a type `Summary`, which Abseil can hash, and these functions:
///
///     Summary leaf(const PatternNode&);
///     Summary apply(const PatternNode&, std::span<const Summary> operands, const Record& owner);
///     Summary either(std::span<const Summary> alternatives);
template <typename Rules>
class PatternFold {
 public:
  using Summary = typename Rules::Summary;

  explicit PatternFold(PatternReader& reader) : reader_(reader) {}

  /// Throws a `Failure` at `owner`, or at a fragment that it uses.
  Summary operator()(ValueRef pattern, const Record& owner) {
    open_fragments_.clear();
    depth_ = 0;
    return fold(pattern, "", {owner, outside_fragments_});
  }

 private:
  /// By the handle of a dag.
  using Known = absl::flat_hash_map<std::uint32_t, Summary>;

  struct Scope {
    const Record& owner;
    Known& known;
    /// Of a fragment.
    std::optional<Dag> parameters = {};
    std::span<const Summary> arguments = {};
  };

  Summary fold(ValueRef value, std::string_view name, const Scope& scope) {
    const PatternNode node = reader_.read(value, name, scope.owner);
    if (node.is_leaf()) return fold_leaf(node, scope);
    const std::uint32_t handle = node.value.handle().raw();
    if (const auto found = scope.known.find(handle); found != scope.known.end()) {
      return found->second;
    }
    if (++depth_ > limits::kValueDepth) {
      fail(scope.owner.error("pattern-depth-limit",
                             "with its fragments, a pattern is more than {} levels deep at '{}'",
                             limits::kValueDepth, scope.owner.name()));
    }
    std::vector<Summary> operands;
    operands.reserve(node.operand_count());
    for (std::size_t i = 0; node.operands && i < node.operands->size(); ++i) {
      operands.push_back(fold(node.operands->argument(i), node.operands->name(i), scope));
    }
    Summary summary = node.role == PatternRole::kFragment
                          ? fold_fragment({node.record, std::move(operands)}, scope.owner)
                          : rules_.apply(node, operands, scope.owner);
    --depth_;
    return scope.known[handle] = std::move(summary);
  }

  Summary fold_leaf(const PatternNode& leaf, const Scope& scope) {
    const bool is_placeholder =
        leaf.value.is_unset() || (leaf.record != nullptr && leaf.record->name() == "node");
    if (!scope.parameters || !is_placeholder || leaf.name.empty()) return rules_.leaf(leaf);
    for (std::size_t i = 0; i < scope.arguments.size(); ++i) {
      if (scope.parameters->name(i) == leaf.name) return scope.arguments[i];
    }
    fail(scope.owner.error("unknown-fragment-operand",
                           "fragment '{}' uses '${}', which is not among its operands",
                           scope.owner.name(), leaf.name));
  }

  /// A fragment and its arguments.
  using Use = std::pair<const Record*, std::vector<Summary>>;

  Summary fold_fragment(Use use, const Record& user) {
    if (const auto found = uses_.find(use); found != uses_.end()) return found->second;
    const Record& fragment = *use.first;
    const Dag parameters = fragment.get_dag("Operands");
    if (parameters.size() != use.second.size()) {
      fail(user.error("fragment-operand-count",
                      "the number of operands of fragment '{}' is {}, but '{}' gives {}",
                      fragment.name(), parameters.size(), user.name(), use.second.size())
               .note(fragment.where, "'{}' is defined here", fragment.name()));
    }
    if (std::ranges::find(open_fragments_, &fragment) != open_fragments_.end()) {
      fail(fragment.error("recursive-fragment", "fragment '{}' contains itself", fragment.name()));
    }
    open_fragments_.push_back(&fragment);
    Known known;
    std::vector<Summary> alternatives;
    for (const ValueRef body : fragment.get_list("Fragments")) {
      alternatives.push_back(fold(body, "", {fragment, known, parameters, use.second}));
    }
    open_fragments_.pop_back();
    return uses_[std::move(use)] = rules_.either(alternatives);
  }

  PatternReader& reader_;
  Rules rules_;
  Known outside_fragments_;
  absl::flat_hash_map<Use, Summary> uses_;
  std::vector<const Record*> open_fragments_;
  std::size_t depth_ = 0;
};

/// A multiclass is given `null_frag` for an operator to do without a pattern. This finds it. Use
/// one on one thread.
class NullFragments {
 public:
  explicit NullFragments(const RecordSet& records) : record_(records.find_record("null_frag")) {}

  bool are_in(ValueRef pattern) {
    dags_seen_ = 0;
    return record_ != nullptr && search(pattern);
  }

 private:
  /// Shared dags can make a tree exponentially large, but a small one is quicker to walk than to
  /// remember.
  static constexpr std::size_t kSmallPattern = 64;

  bool search(ValueRef value) {
    const std::optional<Dag> dag = value.as_dag();
    if (!dag) return value.as_record() == record_;
    if (++dags_seen_ <= kSmallPattern) return search_parts(*dag);
    const std::uint32_t handle = value.handle().raw();
    if (const auto found = known_.find(handle); found != known_.end()) return found->second;
    const bool is_found = search_parts(*dag);
    return known_[handle] = is_found;
  }

  bool search_parts(const Dag& dag) {
    bool is_found = search(dag.op());
    for (std::size_t i = 0; i < dag.size() && !is_found; ++i) is_found = search(dag.argument(i));
    return is_found;
  }

  std::size_t dags_seen_ = 0;
  const Record* record_;
  /// By the handle of a dag.
  absl::flat_hash_map<std::uint32_t, bool> known_;
};

}  // namespace tablewright
