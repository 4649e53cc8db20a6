// Finished nodes: how drafts become them, and how they are rebuilt from other operands.
#pragma once

#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <cstddef>
#include <span>
#include <vector>

#include "base/arena.h"
#include "model/patterns/drafts/draft_node.h"

namespace tablewright {

/// Owns finished nodes, and mostly gives the same for one that it has been given lately. It serves
/// one thread, though any may read its nodes.
class NodeStore {
 public:
  const TypedNode* freeze(const DraftNode& tree);
  /// One like `model` but for its operands.
  const TypedNode* rebuild(const TypedNode& model, std::span<const TypedNode* const> operands);

  const FragmentMarks* with_call(const FragmentMarks* marks, PredicateCall call);
  const FragmentMarks* without_calls(const FragmentMarks* marks);
  const FragmentMarks* with_role(const FragmentMarks* marks, PredicateOperand role);
  const FragmentMarks* with_transform(const FragmentMarks* marks, const Term* transform);
  const FragmentMarks* with_flags(const FragmentMarks* marks, const Record* flags);

  /// For whatever else must last as long as the nodes.
  Arena arena;

 private:
  struct SameMarks {
    std::size_t operator()(const FragmentMarks* marks) const;
    bool operator()(const FragmentMarks* a, const FragmentMarks* b) const;
  };

  struct Recent {
    std::uint32_t hash = 0;
    const TypedNode* node = nullptr;
  };
  /// Most repeats are in neighbouring patterns, and a table of all nodes would not fit the cache.
  static constexpr std::size_t kRecentNodes = 2048;

  const TypedNode* share(const TypedNode& node);
  const TypedNode* add(TypedNode node);
  const FragmentMarks* intern(const FragmentMarks& marks);

  /// By the low bits of a hash.
  std::vector<Recent> recent_ = std::vector<Recent>(kRecentNodes);
  absl::flat_hash_set<const FragmentMarks*, SameMarks, SameMarks> marks_;
};

/// Calls `visit` with each way to take one from each list. The last list varies fastest.
template <typename Node, typename Visit>
void for_each_choice(std::span<const std::span<Node const>> lists, Visit visit) {
  absl::InlinedVector<Node, 8> choice;
  for (const auto& list : lists) {
    if (list.empty()) return;
    choice.push_back(list.front());
  }
  absl::InlinedVector<std::size_t, 8> positions(lists.size());
  while (true) {
    visit(std::span<Node const>(choice));
    std::size_t i = lists.size();
    for (; i > 0 && ++positions[i - 1] == lists[i - 1].size(); --i) {
      positions[i - 1] = 0;
      choice[i - 1] = lists[i - 1].front();
    }
    if (i == 0) return;
    choice[i - 1] = lists[i - 1][positions[i - 1]];
  }
}

}  // namespace tablewright
