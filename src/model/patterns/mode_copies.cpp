#include "model/patterns/mode_copies.h"

namespace tablewright {

void ModeCopies::add_modes(const TypedNode& tree, BitSet& modes) {
  if (!tree.depends_on_mode) return modes.insert(kDefaultMode);
  for (const TypeSet* set : tree.type_sets()) {
    for (const TypeSet::Entry& entry : set->entries) modes.insert(entry.mode);
  }
  for (const TypedNode* operand : tree.operands()) add_modes(*operand, modes);
}

const TypedNode* ModeCopies::in_mode(const TypedNode& tree, unsigned mode) {
  if (!tree.depends_on_mode) return &tree;
  absl::InlinedVector<const TypeSet*, 4> types;
  for (const TypeSet* set : tree.type_sets()) {
    types.push_back(set->is_uniform ? set : in_mode(*set, mode));
    if (!types.back()->is_possible) return nullptr;
  }
  absl::InlinedVector<const TypedNode*, 16> operands;
  for (const TypedNode* operand : tree.operands()) {
    operands.push_back(operand->depends_on_mode ? operand_in_mode(*operand, mode) : operand);
    if (operands.back() == nullptr) return nullptr;
  }
  return store_.rebuild(tree, operands, types);
}

/// Roots seldom come twice, so only what is below them is remembered.
const TypedNode* ModeCopies::operand_in_mode(const TypedNode& operand, unsigned mode) {
  if (const auto known = trees_.find({&operand, mode}); known != trees_.end()) return known->second;
  const TypedNode* copy = in_mode(operand, mode);
  return trees_[{&operand, mode}] = copy;
}

const TypeSet* ModeCopies::in_mode(const TypeSet& set, unsigned mode) {
  const TypeSet*& known = types_[{&set, mode}];
  if (known == nullptr) {
    known = sets_.intern({{kDefaultMode, types_in(set.entries, mode)}}, set.address_space);
  }
  return known;
}

}  // namespace tablewright
