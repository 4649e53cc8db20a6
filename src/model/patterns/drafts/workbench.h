#pragma once

#include "model/patterns/drafts/draft_parser.h"
#include "model/patterns/drafts/inference.h"
#include "model/patterns/drafts/inliner.h"

namespace tablewright {

/// All that one thread needs for working on patterns.
struct Workbench {
  Workbench(const TermTable& terms, NodeStore& nodes) : store(nodes), drafts(terms) {}
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  /// Frees the drafts of the record before.
  void start(const Record& owner) {
    drafts.start(owner);
    narrowing.reset();
  }

  /// Runs `work` on the record with tracing on, and reports the `Failure` that it may throw.
  template <typename Work>
  void attempt_traced(const Record& owner, Diagnostics& diagnostics, Work work) {
    start(owner);
    narrowing.is_tracing = true;
    diagnostics.attempt(work);
    narrowing.is_tracing = false;
  }

  DraftParser parser(DraftParser::Side side) { return {drafts, narrowing, side}; }

  NodeStore& store;
  Drafts drafts;
  Narrowing narrowing{drafts};
  TypeInference inference{drafts, narrowing};
  Inliner inliner{drafts, narrowing, store};
};

}  // namespace tablewright
