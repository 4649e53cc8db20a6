#pragma once

#include <deque>
#include <string>
#include <vector>

#include "base/release.h"
#include "model/registers/indices.h"
#include "model/registers/written_classes.h"

namespace tablewright {

/// A class while classes are inferred. Drafts refer to each other by their places in the list.
struct ClassDraft {
  std::string name;
  BitSet members;
  /// The written class whose sizes it has: itself, unless it is inferred.
  const ClassAsWritten* basis;
  bool inferred;
  bool artificial;
  /// By ascending index, the class of those members that have it.
  std::vector<std::pair<IndexNumber, unsigned>> with_index;
  /// By index, the classes in which every member's sub-register at that index is in this class.
  /// Empty until there is one.
  std::vector<BitSet> wholes;
  /// The indices for which there are any.
  BitSet whole_indices;

  const RegisterSize& size() const { return basis->sizes.entries().front().second; }
};

/// Where a class with some artificial members is known, narrowed and weighed by the others alone.
constexpr Releases kOnlyRealMembersCount = after(kLlvm22);

/// The written classes, and then those that a register allocator needs besides.
std::deque<ClassDraft> infer_classes(const Target& target);

}  // namespace tablewright
