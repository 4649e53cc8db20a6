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
  /// Classes in which every member's sub-register at an index is in this class. `ClassWholes` has
  /// the rest.
  std::vector<std::pair<IndexNumber, unsigned>> wholes;

  const RegisterSize& size() const { return basis->sizes.entries().front().second; }
};

/// Where a class with some artificial members is known, narrowed and weighed by the others alone.
constexpr Releases kOnlyRealMembersCount = after(kLlvm22);

/// Where the search takes the outermost indices first, skips those that they imply, and shortens
/// the names of what it finds. Earlier ones try every index, by number.
constexpr Releases kSearchFollowsCompositions = after(kLlvm20);

/// The written classes, and then those that a register allocator needs besides.
std::deque<ClassDraft> infer_classes(const Target& target);

}  // namespace tablewright
