#pragma once

#include "model/registers/indices.h"

namespace tablewright {

/// A part of `Target`: the sub-register indices, with every composition that some register shows.
struct Compositions {
  explicit Compositions(const Target& target);

  IndexTable indices;
};

}  // namespace tablewright
