#pragma once

#include <vector>

#include "explore/check/finding.h"

namespace tablewright {

class Target;

/// The conflicts and the overlaps. An encoding has at most one finding of each kind, against the
/// first that is defined before it, so that a hundred copies do not make five thousand findings.
std::vector<Finding> find_ambiguities(const Target& target);

}  // namespace tablewright
