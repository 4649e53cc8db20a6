#include "model/patterns/fragments.h"

#include <algorithm>
#include <unordered_map>

#include "records/record_set.h"

namespace tablewright {
namespace {

/// The dag must be `(ops node:$a, ...)`, with the names of the placeholders in the trees.
void check_operands(const Drafts& drafts, const NodePredicate& fragment, const DraftTrees& trees) {
  const Dag list = fragment.record->get_dag("Operands");
  if (!list.has_op("ops") && !list.has_op("ins") && !list.has_op("outs")) {
    drafts.refuse("fragment-operands", "the list of operands must start with 'ops'");
  }
  std::vector<std::string_view> unlisted;
  const NamedNodes names(drafts, trees);
  for (const NamedNodes::Group& group : names.groups()) {
    const auto stands_in = [](const DraftNode* node) { return is_placeholder(node->kind()); };
    if (std::ranges::any_of(group.nodes, stands_in)) unlisted.push_back(group.name);
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Record* type = list.argument(i).as_record();
    if (type == nullptr || type->name() != "node" || list.name(i).empty()) {
      drafts.refuse("fragment-operands", "operand {} must have the form 'node:$name'", i);
    }
    if (std::erase(unlisted, list.name(i)) == 0) {
      drafts.refuse("fragment-operands", "'${}' is listed twice, or no alternative has 'node:${}'",
                    list.name(i), list.name(i));
    }
  }
  if (!unlisted.empty()) {
    drafts.refuse("unknown-fragment-operand", "'${}' is used, but is not among the operands",
                  unlisted.front());
  }
}

void keep_trees(Workbench& bench, NodePredicate& fragment, const DraftTrees& trees) {
  absl::InlinedVector<const TypedNode*, 4> frozen;
  for (const DraftNode* tree : trees) frozen.push_back(bench.store.freeze(*tree));
  fragment.trees = bench.store.arena.copy<const TypedNode*>(frozen);
}

void parse(Workbench& bench, NodePredicate& fragment, DraftParser::Side side) {
  DraftParser parser = bench.parser(side);
  DraftTrees trees;
  for (const ValueRef tree : fragment.record->get_list("Fragments")) {
    trees.push_back(parser.parse(tree));
  }
  check_operands(bench.drafts, fragment, trees);
  const TermFacts& transform = bench.drafts.terms[fragment.record->get_record("OperandTransform")];
  if (transform.transform != nullptr && !transform.transform->code.empty()) {
    for (DraftNode* tree : trees) tree->marks = bench.store.with_transform(tree->marks, &transform);
  }
  keep_trees(bench, fragment, trees);
}

void complete(Workbench& bench, NodePredicate& fragment) {
  DraftTrees written;
  for (const TypedNode* tree : fragment.trees) written.push_back(bench.inliner.thaw(*tree));
  DraftTrees trees = bench.inliner.expand(written);
  bench.narrowing.is_lenient = true;
  bench.inference.infer(trees);
  keep_trees(bench, fragment, trees);
}

/// A depth-first search through the fragments that fragments use.
class CycleFinder {
 public:
  void visit(const NodePredicate& fragment) {
    if (const auto known = is_open_.find(&fragment); known != is_open_.end()) {
      if (!known->second) return;
      fail(fragment.record->error("recursive-fragment", "fragment '{}' contains itself",
                                  fragment.name));
    }
    is_open_[&fragment] = true;
    for (const TypedNode* tree : fragment.trees) visit(*tree);
    is_open_[&fragment] = false;
  }

 private:
  /// Inlining refuses what lies deeper than this goes.
  void visit(const TypedNode& node) {
    if (depth_ > limits::kPatternDepth) return;
    ++depth_;
    if (const NodePredicate* used = facts_of(*node.term).fragment) visit(*used);
    for (const TypedNode* operand : node.operands()) visit(*operand);
    --depth_;
  }

  std::unordered_map<const NodePredicate*, bool> is_open_;
  std::size_t depth_ = 0;
};

}  // namespace

void read_fragments(const RecordSet& records, TermTable& terms, Workbench& bench,
                    DraftParser::Side side) {
  const Class* for_results = records.find_class("OutPatFrag");
  Diagnostics diagnostics;
  const auto for_each_fragment = [&](auto work) {
    for (NodePredicate& fragment : terms.fragments) {
      if (fragment.record->is_a(for_results) != (side == DraftParser::Side::kResult)) continue;
      if (diagnostics.is_full()) break;
      bench.start(*fragment.record);
      try {
        work(fragment);
      } catch (const Failure&) {
        bench.attempt_traced(*fragment.record, diagnostics, [&] { work(fragment); });
      }
    }
    diagnostics.fail_on_errors();
  };
  for_each_fragment([&](NodePredicate& fragment) { parse(bench, fragment, side); });
  CycleFinder cycles;
  for (const NodePredicate& fragment : terms.fragments) cycles.visit(fragment);
  // In order of name, as in the reference: one that is still as written is inlined all the same.
  for_each_fragment([&](NodePredicate& fragment) { complete(bench, fragment); });
}

}  // namespace tablewright
