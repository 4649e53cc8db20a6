#include "model/patterns/known_types.h"

#include "model/patterns/drafts/inference.h"
#include "model/patterns/patterns.h"

namespace tablewright {

struct KnownTypes::State {
  explicit State(const TermTable& terms) : drafts(terms) {}

  DraftNode* without_types(const TypedNode& tree) {
    DraftNode* node =
        drafts.make(facts_of(*tree.term), tree.is_operator, tree.operand_count, tree.type_count);
    node->name = tree.name;
    node->number = tree.number;
    node->original = &tree;
    for (std::size_t i = 0; i < tree.operand_count; ++i) {
      node->operands()[i] = without_types(tree.operand(i));
    }
    return node;
  }

  Drafts drafts;
  Narrowing narrowing{drafts};
  NodeRules rules{drafts, narrowing, NodeRules::Trust::kOnlyCertain};
  DraftNode* root = nullptr;
};

KnownTypes::KnownTypes(const Patterns& patterns)
    : state_(std::make_unique<State>(patterns.terms())) {}

KnownTypes::~KnownTypes() = default;

KnownTypes::Place KnownTypes::start(const Pattern& pattern) {
  state_->drafts.start(*pattern.record);
  state_->narrowing.reset();
  state_->root = state_->without_types(*pattern.source);
  state_->rules.settle(*state_->root);
  return state_->root;
}

KnownTypes::Place KnownTypes::operand(Place place, std::size_t i) { return place->operands()[i]; }

bool KnownTypes::check(Place place, unsigned value) {
  const TypeSet* actual = place->original->type_sets()[value];
  if (place->types()[value]->allows_same(*actual)) return false;
  state_->narrowing.assign({place, value}, actual, {TypeCause::Kind::kChecked});
  state_->rules.settle(*state_->root);
  return true;
}

}  // namespace tablewright
