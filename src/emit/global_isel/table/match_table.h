// Rules put in order, grouped and measured: all that is left is to print them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tablewright::gisel {

class RuleSet;
struct TableBlock;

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
  std::uint64_t size() const { return size_; }
  /// Room enough for what `print` adds, unless names are very long.
  std::size_t text_size() const { return text_size_; }
  /// Adds the elements of the array.
  void print(std::string& out) const;

 private:
  const RuleSet& rules_;
  /// The outermost ones, in order.
  std::vector<TableBlock> blocks_;
  std::uint64_t size_;
  std::size_t text_size_;
};

}  // namespace tablewright::gisel
