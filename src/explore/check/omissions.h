#pragma once

#include <cstddef>
#include <vector>

#include "explore/check/finding.h"

namespace tablewright {

class Target;

struct Omissions {
  /// Unset bits and unencoded operands. An omission is usually a class's, so the encodings that
  /// have the same one share a finding.
  std::vector<Finding> findings;
  /// How many encodings were looked at.
  std::size_t encoding_count = 0;
};

/// Looks at the encodings that a decoder sees, and at those that it would if they had a `Size`.
Omissions find_omissions(const Target& target);

}  // namespace tablewright
