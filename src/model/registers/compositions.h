#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "model/registers/indices.h"

namespace tablewright {

/// A part of `Target`: the sub-register indices, with every composition that some register shows.
struct Compositions {
  explicit Compositions(const Target& target);

  IndexTable indices;
  /// About pairs of indices that compose differently in different registers.
  std::vector<Diagnostic> warnings;
};

}  // namespace tablewright
