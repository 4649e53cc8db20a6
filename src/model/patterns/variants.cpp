#include "model/patterns/variants.h"

#include <algorithm>
#include <array>

namespace tablewright {
namespace {

using NodeProperty::kAssociative;
using NodeProperty::kCommutative;
using Nodes = std::span<const TypedNode* const>;
using Variants = std::vector<const TypedNode*>;

bool is_constant_node(const TypedNode* node) {
  return node->kind() == TermKind::kNumber || node->kind() == TermKind::kAllOnes ||
         node->kind() == TermKind::kAllZeros ||
         facts_of(*node->term).special == TermFacts::Special::kImmediate;
}

/// The number of an intrinsic stays where it is.
std::size_t first_movable(const TypedNode& node) { return node.term->intrinsic != nullptr ? 1 : 0; }

bool misplaces_constant(const TypedNode& node, Nodes operands) {
  return node.has(kCommutative) && !operands.empty() && !is_constant_node(operands.back()) &&
         std::ranges::any_of(operands.subspan(first_movable(node)), is_constant_node);
}

bool may_vary(const TypedNode& node) {
  return (node.tree_has(kCommutative) || node.tree_has(kAssociative)) &&
         node.term->complex == nullptr;
}

/// The operands of a run of one associative operator. A node that has a name or a predicate must
/// stay whole.
void gather_terms(const TypedNode& node, const Term* op, Variants& terms) {
  if (node.term != op || node.operand_count != 2 || !node.name.empty() ||
      !node.predicates().empty() || node.transform() != nullptr) {
    return terms.push_back(&node);
  }
  for (const TypedNode* operand : node.operands()) gather_terms(*operand, op, terms);
}

class VariantMaker {
 public:
  VariantMaker(const TypedNode& source, const Drafts& drafts, NodeStore& store)
      : drafts_(drafts), store_(store), is_alike_(source) {}

  Variants of(const TypedNode& node) {
    if (!may_vary(node)) return {&node};
    if (node.has(kAssociative)) {
      Variants terms;
      gather_terms(node, node.term, terms);
      // Longer runs would have too many orders, and are only commuted.
      if (terms.size() == 3) return regroup(node, {of(*terms[0]), of(*terms[1]), of(*terms[2])});
    }
    std::vector<Variants> operands;
    for (const TypedNode* operand : node.operands()) operands.push_back(of(*operand));
    std::vector<Nodes> lists(operands.begin(), operands.end());
    const Variants usual = commute(node, lists, Constants::kLast);
    // A third operand cannot move, so the constant may have no way to be last.
    return usual.empty() ? commute(node, lists, Constants::kAnywhere) : usual;
  }

 private:
  /// LLVM moves constants to the right of a commutative operator before it selects.
  enum class Constants : std::uint8_t { kLast, kAnywhere };

  Variants commute(const TypedNode& node, std::vector<Nodes> lists, Constants constants) {
    Variants all;
    combine(node, lists, all, constants);
    if (may_swap(node)) {
      std::swap(lists[first_movable(node)], lists[first_movable(node) + 1]);
      combine(node, lists, all, constants);
    }
    return all;
  }

  /// A physical register is tied to its place.
  static bool may_swap(const TypedNode& node) {
    const std::size_t first = first_movable(node);
    return node.has(kCommutative) && node.operand_count >= first + 2 &&
           node.operand(first).kind() != TermKind::kRegister &&
           node.operand(first + 1).kind() != TermKind::kRegister;
  }

  /// Each ordered pair of the three with the third after it, and then each with the third before.
  /// An operator that is not commutative keeps them in their order.
  Variants regroup(const TypedNode& node, const std::array<Variants, 3>& terms) {
    constexpr std::array<std::array<std::size_t, 3>, 6> kOrders{
        {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};
    std::array<Variants, kOrders.size()> pairs;
    Variants all;
    if (!node.has(kCommutative)) {
      combine(node, std::array<Nodes, 2>{terms[0], terms[1]}, pairs[0]);
      combine(node, std::array<Nodes, 2>{pairs[0], terms[2]}, all);
      combine(node, std::array<Nodes, 2>{terms[1], terms[2]}, pairs[1]);
      combine(node, std::array<Nodes, 2>{terms[0], pairs[1]}, all);
      return all;
    }
    for (std::size_t i = 0; i < kOrders.size(); ++i) {
      const auto [first, second, third] = kOrders[i];
      combine(node, std::array<Nodes, 2>{terms[first], terms[second]}, pairs[i]);
      combine(node, std::array<Nodes, 2>{pairs[i], terms[third]}, all);
    }
    for (std::size_t i = 0; i < kOrders.size(); ++i) {
      combine(node, std::array<Nodes, 2>{terms[kOrders[i][2]], pairs[i]}, all);
    }
    return all;
  }

  /// Adds the node with each choice of operands, unless `all` has one like it.
  void combine(const TypedNode& node, std::span<const Nodes> lists, Variants& all,
               Constants constants = Constants::kLast) {
    std::size_t tried = 0;
    for_each_choice<const TypedNode*>(lists, [&](Nodes operands) {
      if (std::max(tried++, all.size()) == limits::kPatternVariants) {
        drafts_.refuse("pattern-variant-limit",
                       "commutative and associative operators allow more than {} orders",
                       limits::kPatternVariants);
      }
      if (constants == Constants::kLast && misplaces_constant(node, operands)) return;
      const TypedNode* variant = store_.rebuild(node, operands);
      const auto is_alike = [&](const TypedNode* known) { return is_alike_(*variant, *known); };
      if (std::ranges::none_of(all, is_alike)) all.push_back(variant);
    });
  }

  const Drafts& drafts_;
  NodeStore& store_;
  Likeness is_alike_;
};

}  // namespace

Likeness::Likeness(const TypedNode& source) {
  absl::InlinedVector<std::string_view, 16> seen;
  add_names(source, seen);
}

void Likeness::add_names(const TypedNode& node, absl::InlinedVector<std::string_view, 16>& seen) {
  for (const TypedNode* operand : node.operands()) add_names(*operand, seen);
  if (node.is_operator || node.name.empty() || node.record() == nullptr) return;
  const auto is_it = [&](std::string_view name) { return is_same_name(name, node.name); };
  if (std::ranges::none_of(seen, is_it)) {
    seen.push_back(node.name);
  } else if (std::ranges::none_of(repeated_, is_it)) {
    repeated_.push_back(node.name);
  }
}

bool Likeness::operator()(const TypedNode& variant, const TypedNode& other) const {
  if (&variant == &other) return true;
  if (variant.shape != other.shape || variant.term != other.term ||
      variant.is_operator != other.is_operator || variant.number != other.number ||
      variant.transform() != other.transform() ||
      !std::ranges::equal(variant.predicates(), other.predicates()) ||
      !std::ranges::equal(variant.type_sets(), other.type_sets(), {}, &TypeSet::plain,
                          &TypeSet::plain)) {
    return false;
  }
  if (variant.is_operator) {
    return std::ranges::equal(
        variant.operands(), other.operands(),
        [&](const TypedNode* a, const TypedNode* b) { return (*this)(*a, *b); });
  }
  const auto is_its_name = [&](std::string_view name) { return is_same_name(name, variant.name); };
  return is_its_name(other.name) || std::ranges::none_of(repeated_, is_its_name);
}

std::vector<const TypedNode*> variants_of(const TypedNode& source, const Drafts& drafts,
                                          NodeStore& store) {
  if (!may_vary(source)) return {};
  Variants all = VariantMaker(source, drafts, store).of(source);
  if (all.size() == 1 && Likeness(source)(*all.front(), source)) all.clear();
  return all;
}

}  // namespace tablewright
