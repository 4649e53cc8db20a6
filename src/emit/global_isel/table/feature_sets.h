// The subtarget predicates and hardware modes that rules ask for. Generated code has a bit for
// each, and a named set of bits for each combination that some rule needs.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace tablewright {
class CodeWriter;
struct Record;
}  // namespace tablewright

namespace tablewright::gisel {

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

}  // namespace tablewright::gisel
