#pragma once

#include <span>
#include <vector>

#include "model/patterns/drafts/narrowing.h"
#include "model/patterns/drafts/node_store.h"

namespace tablewright {

/// Replaces each use of a fragment by each of the fragment's alternatives.
class Inliner {
 public:
  Inliner(Drafts& drafts, Narrowing& narrowing, NodeStore& store)
      : drafts_(drafts), narrowing_(narrowing), store_(store) {}

  /// All the trees that these stand for, the leftmost fragment varying slowest. They share their
  /// leaves with the originals. Throws a `Failure` at the owner of the drafts.
  DraftTrees expand(std::span<DraftNode* const> trees);
  /// A draft of one of a fragment's trees.
  DraftNode* thaw(const TypedNode& tree, const DraftNode* use = nullptr,
                  std::span<DraftNode* const> arguments = {});

  /// Those made so far, in order. Whoever numbers them takes them out.
  std::vector<OperandScope*> new_scopes;

 private:
  /// Each of these leaves its trees on top of `stack_`.
  void push_trees(DraftNode& node);
  void push_operator(DraftNode& node);
  void push_fragment(DraftNode& use);
  void check_use(const DraftNode& use) const;
  void adopt(DraftNode& tree, DraftNode& use, const OperandScope* scope);
  void count_nodes(const DraftNode& tree);

  Drafts& drafts_;
  Narrowing& narrowing_;
  NodeStore& store_;
  std::vector<DraftNode*> stack_;
};

/// Whether the leaf stands for an operand of the fragment that it is in.
inline bool is_placeholder(TermKind kind) {
  return kind == TermKind::kAnyNode || kind == TermKind::kUnset;
}

}  // namespace tablewright
