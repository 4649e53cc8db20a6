// An assembler gives each register one class, and then asks whether that is a sub-class of the one
// that it wants. For this to work, the class must be the intersection of all that hold the
// register, so such intersections are added to the target's classes.
#pragma once

#include <optional>
#include <vector>

#include "base/bit_set.h"

namespace tablewright {
class Target;
}

namespace tablewright::matcher {

struct RegisterSets {
  struct Set {
    unsigned size;
    /// The other sets that include it.
    BitSet supersets = {};
  };

  /// Each of `named_registers` gets a set to itself.
  RegisterSets(const Target& target, const BitSet& named_registers);

  /// All differ. They are in lexicographic order of their members' `Register::id`s.
  std::vector<Set> all;
  /// By `ClassId`.
  std::vector<unsigned> of_class;
  /// By register number: the smallest set that has it.
  std::vector<std::optional<unsigned>> of_register;
};

}  // namespace tablewright::matcher
