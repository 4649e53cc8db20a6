#pragma once

#include <absl/container/flat_hash_map.h>

#include <utility>

#include "model/patterns/drafts/node_store.h"

namespace tablewright {

/// Gives trees as they are in one hardware mode. Shared subtrees are copied once.
class ModeCopies {
 public:
  ModeCopies(const TypeSetTable& sets, NodeStore& store) : sets_(sets), store_(store) {}

  /// Adds each mode that some type in the tree has an entry for.
  static void add_modes(const TypedNode& tree, BitSet& modes);
  /// With one type for each value. Null if the mode leaves some value none.
  const TypedNode* in_mode(const TypedNode& tree, unsigned mode);

 private:
  const TypedNode* operand_in_mode(const TypedNode& operand, unsigned mode);
  const TypeSet* in_mode(const TypeSet& set, unsigned mode);

  const TypeSetTable& sets_;
  NodeStore& store_;
  absl::flat_hash_map<std::pair<const TypedNode*, unsigned>, const TypedNode*> trees_;
  absl::flat_hash_map<std::pair<const TypeSet*, unsigned>, const TypeSet*> types_;
};

}  // namespace tablewright
