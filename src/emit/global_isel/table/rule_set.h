// The finished rules of one table, and all that they share. It belongs to one thread.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "command/action.h"
#include "emit/global_isel/table/matches.h"
#include "emit/global_isel/table/priority.h"
#include "model/field_widths.h"

namespace tablewright {
class CodeWriter;
class Target;
}  // namespace tablewright

namespace tablewright::gisel {

/// A check on the root, which a rule can share with its neighbours.
struct SharedCheck {
  /// In `Rule::steps`.
  std::uint32_t position;
  Step step;
  CheckKind kind;
  Reliance reliance;
};

/// A rule as it stands in the table when it shares nothing.
struct Rule {
  const Record* source = nullptr;
  Symbol description = Symbol::kNone;
  /// The set of features that it needs, if no step checks them.
  Symbol guard = Symbol::kNone;
  unsigned number = 0;
  int score = 0;
  /// Whether it checks for the exact number of its root's operands.
  bool counts_operands = false;
  /// Of its root.
  const Shape* shape = nullptr;
  std::span<const Step> steps = {};
  /// In the order in which they may be taken out of it.
  std::span<const SharedCheck> shareable = {};
};

/// The subtarget predicates and hardware modes that rules ask for. Generated code has a bit for
/// each, and a named set of bits for each combination that some rule needs.
class FeatureSets {
 public:
  using Predicates = absl::InlinedVector<const Record*, 6>;
  static constexpr int kNoMode = -1;

  /// Gives a `Predicate` the next bit, unless it has one. False if it always holds.
  bool declare(const Record& predicate);
  /// The number of the mode that has this C++ condition.
  int declare_mode(std::string_view condition);
  /// The enumerator of a set of declared predicates, which generated code will then have. It is
  /// valid until the next call.
  std::string_view use(const Predicates& predicates, int mode);

  std::size_t set_count() const { return sets_.size(); }
  std::size_t bit_count() const { return features_.size() + modes_.size(); }
  /// The bits, the methods of `class_name` that compute them, and the sets.
  void print(std::string_view target, std::string_view class_name, CodeWriter& out) const;

 private:
  struct Feature {
    std::string_view name;
    unsigned bit;
    std::string_view condition;
    bool is_per_function;
  };
  using Set = std::pair<Predicates, int>;

  void print_bits(CodeWriter& out) const;
  void print_tests(bool per_function, CodeWriter& out) const;
  void print_sets(CodeWriter& out) const;

  /// By `Record::id`.
  std::map<std::uint32_t, Feature> features_;
  absl::flat_hash_map<const Record*, bool> can_fail_;
  std::map<std::string, int, std::less<>> modes_;
  /// `print_sets` puts them in order.
  absl::flat_hash_map<Set, std::string> sets_;
  absl::flat_hash_set<std::string> set_names_{"GIFBS_Invalid"};
};

/// Both generators have it.
inline constexpr Flag kExtendedTypes{.name = "gisel-extended-llt",
                                     .help = "Tell integers from floats in a match table's types",
                                     .kind = Flag::kSwitch,
                                     .releases = after(kLlvm22)};

struct TableOptions {
  /// Whether checks are reordered, shared between rules, and turned into switches.
  bool optimize = true;
  /// Whether each rule records that it was applied.
  bool coverage = false;
  /// Whether types tell integers from floats.
  bool extended_types = false;
};

class RuleSet {
 public:
  RuleSet(const Target& of, const TableOptions& chosen);
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;

  /// In the order of their completion.
  std::span<const Rule> all() const { return rules_; }
  /// Those that generated code will have, in its order.
  std::vector<LowLevelType> types() const;
  /// Adds to them, and gives the type's enumerator. Builders call it for the types that they use.
  Symbol use_type(const LowLevelType& type);
  /// What stands for a type in a step.
  Argument argument_for(const TypeChoice& type);
  /// The number in generated code of each of `types`, by its enumerator.
  std::unordered_map<Symbol, unsigned> type_numbers() const;
  /// The most complex patterns in any one rule.
  unsigned renderer_count() const { return renderer_count_; }

  /// Throws a `Failure` at the target if the table cannot hold so many of something.
  void fit(FieldWidth FieldWidths::* field, std::size_t count, std::string_view what) const;

  /// C++ enumerators, each worked out once.
  Symbol name_of(const Instruction& instruction);
  Symbol name_of(const RegisterClass& register_class);
  Symbol name_of_register(const Record& physical_register);
  /// C++ for a field of several bytes, in which `|` may join flags.
  Symbol mask(std::string_view flags);

  const Target& target;
  const FieldWidths& widths;
  const TableOptions options;
  Steps steps;
  FeatureSets features;

 private:
  friend class RuleBuilder;

  std::vector<Rule> rules_;
  unsigned next_number_ = 0;
  unsigned renderer_count_ = 0;
  absl::flat_hash_map<LowLevelType, Symbol> types_;
  absl::flat_hash_map<const void*, Symbol> names_;
  /// The number and the enumerator of each.
  absl::flat_hash_map<const Intrinsic*, std::pair<unsigned, Symbol>> intrinsics_;
  Shapes shapes_;
  /// Holds the rules' lists.
  Arena arena_;
};

}  // namespace tablewright::gisel
