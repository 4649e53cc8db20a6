#pragma once

#include <span>
#include <vector>

#include "model/subtarget/features.h"

namespace tablewright {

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

 private:
  std::vector<Entry> entries_;
  std::unordered_map<const Record*, unsigned> bits_;
};

}  // namespace tablewright
