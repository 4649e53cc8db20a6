// What an instruction needs of a processor. An instruction lists `Predicates`. Those that the
// assembler and the disassembler obey are conditions on subtarget features:
//
//     def HasWide : Predicate<"...">, AssemblerPredicate<(all_of FeatureWide, (not FeatureTiny))>;
//
// The others are C++ text for instruction selection, and count as true here.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/diagnostics.h"
#include "base/wide_word.h"
#include "model/field_key.h"

namespace tablewright {

class Target;

/// One bit for each feature, by `Feature::id`. `Features::enable` makes one.
using FeatureSet = WideWord;

/// A record of class `SubtargetFeature`.
struct Feature {
  /// Its place in `Features::all()`.
  unsigned id;
  const Record* record;
  /// Its `Name`, as `-mattr` takes it.
  std::string_view name;
  /// As written.
  std::vector<const Feature*> implies = {};
  /// Itself and all that it implies, however indirectly.
  FeatureSet closure = {};
};

/// An `AssemblerCondDag` as it is written: `(all_of X)` stays a node with one operand.
struct FeatureCondition {
  enum class Kind : std::uint8_t { kFeature, kNot, kAllOf, kAnyOf };

  Kind kind;
  /// Of a `kFeature`.
  const Feature* feature = nullptr;
  /// One for `kNot`, and one or more for `kAllOf` and `kAnyOf`.
  std::vector<FeatureCondition> operands = {};

  /// Implied features count only if they are in the set.
  bool holds(const FeatureSet& features) const;
  /// "wide and (fast or not tiny)"
  std::string text() const;
};

/// A record of class `Predicate`.
struct Predicate {
  const Record* record;
  /// Nothing unless it is an assembler predicate.
  std::optional<FeatureCondition> condition;
};

/// Predicates that must all hold.
struct Requirement {
  /// As written.
  std::vector<const Predicate*> predicates;

  /// Those of the assembler predicates.
  std::vector<const FeatureCondition*> conditions() const;
  bool holds(const FeatureSet& features) const;
  /// "wide and (fast or not tiny)". Empty if it needs no feature.
  std::string text() const;

  bool operator==(const Requirement&) const = default;
};

/// A part of `Target`: its subtarget features, and the predicates on them.
class Features {
 public:
  explicit Features(const Target& target);
  Features(const Features&) = delete;
  Features& operator=(const Features&) = delete;

  /// In natural order of their records' names.
  std::span<const Feature> all() const { return features_; }
  /// By `Name`. Null if there is none.
  const Feature* find(std::string_view name) const;
  /// Null for a record that is no feature.
  const Feature* find(const Record& record) const;

  /// Of a record of class `Predicate`. Throws a `Failure` if its condition is malformed.
  const Predicate& predicate(const Record& record) const;
  /// The `Predicates` of an instruction, an encoding or a hardware mode. Throws a `Failure`.
  Requirement requirement_of(const Record& record) const;

  /// These features and all that they imply.
  FeatureSet enable(std::span<const Feature* const> features) const;
  /// The members that no other member implies: what `-mattr` needs to name to give the set.
  std::vector<const Feature*> roots_of(const FeatureSet& features) const;

  /// A set under which all the requirements hold, or nothing if none exists. It has all that its
  /// members imply, and no part of it would do. Throws a `Failure` if the search is too long.
  std::optional<FeatureSet> satisfy(std::span<const Requirement> requirements) const;
  std::optional<FeatureSet> satisfy(const Requirement& requirement) const {
    return satisfy(std::span(&requirement, 1));
  }

 private:
  FeatureCondition read_condition(ValueRef value, const Record& predicate) const;

  std::vector<Feature> features_;
  std::unordered_map<const Record*, const Feature*> by_record_;
  std::unordered_map<const Record*, Predicate> predicates_;
  /// A malformed predicate is an error only to those who use it.
  std::unordered_map<const Record*, Diagnostic> faults_;
};

/// A part of `Target`: the assembler predicates, for each of which generated code keeps one bit.
class AssemblerPredicates {
 public:
  explicit AssemblerPredicates(const Target& target);

  struct Entry {
    const Record* record;
    const FeatureCondition* condition;
    /// Its place in `all()`.
    unsigned bit;
  };

  /// In natural order of name.
  std::span<const Entry> all() const { return entries_; }
  /// Those among the `Predicates` of an instruction or the like, as written.
  std::vector<const Entry*> required_by(const Record& record) const;
  /// The only field that `required_by` reads.
  static FieldKey list_field(const RecordSet& records) { return {records, "Predicates"}; }

 private:
  std::vector<Entry> entries_;
  std::unordered_map<const Record*, unsigned> bits_;
};

/// What turns a hardware mode on before LLVM 22, such as "+64bit".
std::optional<std::string_view> feature_string_of(const Record& mode);

}  // namespace tablewright
