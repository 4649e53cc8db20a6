// A model's "latency of an instruction" is that of its slowest write, which is often not what a
// snippet times. A chain waits at each link for the write of one output, less the `ReadAdvance` of
// the input that takes it: a load-and-add of 6 cycles that needs its register 5 cycles late takes
// 1 from register to register. Operands meet their reads and writes as they do in llvm-mca.
#pragma once

#include "latency/report/modelled_latency.h"
#include "latency/snippet.h"
#include "model/predicates/variant_resolver.h"

namespace tablewright {

class SourceFiles;

/// Remembers timings, so use one for many snippets, and on one thread.
class LatencyModel {
 public:
  /// Throws a `Failure` if the scheduling classes are malformed.
  LatencyModel(const Target& target, const Processor& processor);

  const Processor& processor() const { return processor_; }
  /// A malformed cost becomes the reason of the snippets that need it, and throws nothing.
  ModelledLatency of(const Snippet& snippet);

 private:
  const Processor& processor_;
  const SourceFiles& sources_;
  const SchedClasses& classes_;
  VariantResolver resolver_;
};

}  // namespace tablewright
