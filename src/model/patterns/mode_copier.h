// A pattern whose types depend on the hardware mode is listed once for each mode, but with the same
// trees. Copies of those would be most of RISC-V's nodes, so each is made only while it is used.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <utility>

#include "base/arena.h"
#include "model/patterns/patterns.h"

namespace tablewright {

/// Use one for many patterns, and on one thread.
class ModeCopier {
 public:
  explicit ModeCopier(const TypeSetTable& sets) : sets_(sets) {}

  /// With the types of its `mode`, if it has one. The result lasts until the next call.
  const Pattern& operator()(const Pattern& listed);

 private:
  const TypedNode* in_mode(const TypedNode& tree, unsigned mode);
  const TypeSet* in_mode(const TypeSet& set, unsigned mode);

  const TypeSetTable& sets_;
  absl::flat_hash_map<std::pair<const TypeSet*, unsigned>, const TypeSet*> types_;
  Pattern copy_{};
  Arena arena_;
};

}  // namespace tablewright
