#include "model/patterns/drafts/node_store.h"

#include <algorithm>
#include <bit>

namespace tablewright {
namespace {

/// Of addresses and small numbers, at a multiplication each.
class WordHash {
 public:
  void add(std::uint64_t word) { state_ = (std::rotl(state_, 23) ^ word) * 0x9e3779b97f4a7c15; }
  void add(const void* address) { add(reinterpret_cast<std::uintptr_t>(address)); }
  std::uint32_t value() const { return state_ >> 32; }

 private:
  std::uint64_t state_ = 0;
};

bool is_equal(const TypedNode& a, const TypedNode& b) {
  return a.term == b.term && a.is_operator == b.is_operator && is_same_name(a.name, b.name) &&
         a.number == b.number && a.marks == b.marks &&
         std::ranges::equal(a.operands(), b.operands()) &&
         std::ranges::equal(a.type_sets(), b.type_sets());
}

/// Fills in what follows from the rest of the node.
void summarise(TypedNode& node) {
  node.tree_properties = node.properties = facts_of(*node.term).properties;
  node.depends_on_mode = false;
  WordHash shape;
  shape.add(node.term);
  shape.add(node.number);
  for (const PredicateCall& call : node.predicates()) shape.add(call.predicate);
  for (const TypeSet* types : node.type_sets()) {
    shape.add(types->plain);
    node.depends_on_mode |= !types->is_uniform;
  }
  for (const TypedNode* operand : node.operands()) {
    shape.add(operand->shape);
    node.tree_properties |= operand->tree_properties;
    node.depends_on_mode |= operand->depends_on_mode;
  }
  node.shape = shape.value();
}

template <typename Item>
absl::InlinedVector<Item, 8> extended(std::span<const Item> items, const Item& last) {
  absl::InlinedVector<Item, 8> all(items.begin(), items.end());
  all.push_back(last);
  return all;
}

}  // namespace

const TypedNode* NodeStore::freeze(const DraftNode& tree) {
  absl::InlinedVector<const TypedNode*, 16> operands;
  for (const DraftNode* operand : tree.operands()) operands.push_back(freeze(*operand));
  return share({.term = tree.term,
                .name = tree.name,
                .number = tree.number,
                .marks = tree.marks,
                .first_operand = operands.data(),
                .first_type = tree.first_type,
                .operand_count = tree.operand_count,
                .type_count = tree.type_count,
                .is_operator = tree.is_operator});
}

const TypedNode* NodeStore::rebuild(const TypedNode& model,
                                    std::span<const TypedNode* const> operands) {
  TypedNode node = model;
  node.first_operand = operands.data();
  node.operand_count = operands.size();
  return share(node);
}

const TypedNode* NodeStore::share(const TypedNode& node) {
  WordHash hash;
  hash.add(node.term);
  hash.add(node.name.data());
  hash.add(node.number);
  hash.add(node.marks);
  for (const TypeSet* types : node.type_sets()) hash.add(types);
  for (const TypedNode* operand : node.operands()) hash.add(operand);
  Recent& recent = recent_[hash.value() % kRecentNodes];
  if (recent.hash != hash.value() || recent.node == nullptr || !is_equal(*recent.node, node)) {
    recent = {hash.value(), add(node)};
  }
  return recent.node;
}

const TypedNode* NodeStore::add(TypedNode node) {
  summarise(node);
  node.first_operand = arena.copy(node.operands()).data();
  node.first_type = arena.copy(node.type_sets()).data();
  return arena.make(node);
}

std::size_t NodeStore::SameMarks::operator()(const FragmentMarks* marks) const {
  WordHash hash;
  hash.add(marks->transform);
  hash.add(marks->flags);
  for (const PredicateCall& call : marks->calls) {
    hash.add(call.predicate);
    hash.add(call.scope);
  }
  for (const PredicateOperand& role : marks->roles) hash.add(role.scope);
  return hash.value();
}

bool NodeStore::SameMarks::operator()(const FragmentMarks* a, const FragmentMarks* b) const {
  return a->transform == b->transform && a->flags == b->flags &&
         std::ranges::equal(a->calls, b->calls) && std::ranges::equal(a->roles, b->roles);
}

const FragmentMarks* NodeStore::intern(const FragmentMarks& marks) {
  if (const auto known = marks_.find(&marks); known != marks_.end()) return *known;
  const FragmentMarks kept{arena.copy(marks.calls), arena.copy(marks.roles), marks.transform,
                           marks.flags};
  return *marks_.insert(arena.make(kept)).first;
}

const FragmentMarks* NodeStore::with_call(const FragmentMarks* marks, PredicateCall call) {
  return intern({extended(marks->calls, call), marks->roles, marks->transform, marks->flags});
}

const FragmentMarks* NodeStore::without_calls(const FragmentMarks* marks) {
  return marks->calls.empty() ? marks : intern({{}, marks->roles, marks->transform, marks->flags});
}

const FragmentMarks* NodeStore::with_role(const FragmentMarks* marks, PredicateOperand role) {
  return intern({marks->calls, extended(marks->roles, role), marks->transform, marks->flags});
}

const FragmentMarks* NodeStore::with_transform(const FragmentMarks* marks, const Term* transform) {
  return intern({marks->calls, marks->roles, transform, marks->flags});
}

const FragmentMarks* NodeStore::with_flags(const FragmentMarks* marks, const Record* flags) {
  return intern({marks->calls, marks->roles, marks->transform, flags});
}

}  // namespace tablewright
