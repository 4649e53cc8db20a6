// Rules put in order, grouped and measured: all that is left is to print them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace tablewright::gisel {

class RuleSet;

class MatchTable {
 public:
  /// The set must outlive it, and gain no more rules or types. Throws a `Failure` if the table's
  /// fields are too narrow for so many types, sets of features or bytes.
  explicit MatchTable(const RuleSet& rules);
  MatchTable(const MatchTable&) = delete;
  MatchTable& operator=(const MatchTable&) = delete;
  ~MatchTable();

  const RuleSet& rules() const { return rules_; }
  /// In bytes, once compiled.
  std::uint64_t size() const;
  /// Room enough for what `print` adds, unless names are very long.
  std::size_t text_size() const;
  /// Adds the elements of the array.
  void print(std::string& out) const;

 private:
  struct Plan;

  const RuleSet& rules_;
  std::unique_ptr<const Plan> plan_;
};

}  // namespace tablewright::gisel
