#include "model/patterns/mode_copier.h"

#include <span>

#include "model/hardware_modes.h"

namespace tablewright {

const Pattern& ModeCopier::operator()(const Pattern& listed) {
  copy_ = listed;
  if (!listed.mode) return copy_;
  arena_.clear();
  copy_.source = in_mode(*listed.source, *listed.mode);
  copy_.result = in_mode(*listed.result, *listed.mode);
  return copy_;
}

const TypedNode* ModeCopier::in_mode(const TypedNode& tree, unsigned mode) {
  if (!tree.depends_on_mode) return &tree;
  const std::span types = arena_.copy(tree.type_sets());
  for (const TypeSet*& set : types) {
    if (!set->is_uniform) set = in_mode(*set, mode);
  }
  const std::span operands = arena_.copy(tree.operands());
  for (const TypedNode*& operand : operands) {
    if (operand->depends_on_mode) operand = in_mode(*operand, mode);
  }
  TypedNode* node = arena_.make(tree);
  node->first_type = types.data();
  node->first_operand = operands.data();
  node->depends_on_mode = false;
  return node;
}

const TypeSet* ModeCopier::in_mode(const TypeSet& set, unsigned mode) {
  const TypeSet*& known = types_[{&set, mode}];
  if (known == nullptr) {
    known = sets_.intern({{kDefaultMode, types_in(set.entries, mode)}}, set.address_space);
  }
  return known;
}

}  // namespace tablewright
