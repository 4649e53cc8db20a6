// `(add x, y)` also matches `(add y, x)`, and `(add (add x, y), z)` each other way to sum the
// three. LLVM's matchers try no other orders by themselves, so each order becomes a pattern of its
// own.
#pragma once

#include <absl/container/inlined_vector.h>

#include <string_view>
#include <vector>

#include "model/patterns/drafts/node_store.h"

namespace tablewright {

/// Tells whether two trees match the same, whatever they call the values. A name counts only if it
/// is on several leaves of the tree that this is made from, where it asks for equal values.
class Likeness {
 public:
  explicit Likeness(const TypedNode& source);

  /// `variant` is one of `source`.
  bool operator()(const TypedNode& variant, const TypedNode& other) const;

 private:
  void add_names(const TypedNode& node, absl::InlinedVector<std::string_view, 16>& seen);

  absl::InlinedVector<std::string_view, 4> repeated_;
};

/// Each order that LLVM can give the source, without two alike. Empty if that is only its own.
/// Throws a `Failure` at the owner of the drafts if there are too many.
std::vector<const TypedNode*> variants_of(const TypedNode& source, const Drafts& drafts,
                                          NodeStore& store);

}  // namespace tablewright
